package token

import "strings"

// The closed sets of spellings that the treebanks' guidelines name.

// fusedAt gives the place between two words that are written as one, or 0.
func fusedAt(form string) int {
	switch form {
	case "im", "Im", "ive", "Ive", "alot":
		return 1
	case "dont", "Dont", "DONT", "cant", "Cant", "wont", "aint", "isnt", "hes":
		return 2
	case "cannot", "Cannot", "CANNOT", "gonna", "wanna", "gotta", "outta", "didnt", "wasnt", "arent", "youre", "shes":
		return 3
	case "doesnt", "havent", "thats", "Thats", "whats", "theyre":
		return 4
	case "couldnt", "wouldnt", "theres":
		return 5
	}
	return 0
}

// isBoundPrefix is true of prefixes that keep their hyphen, as in "non-avian".
func isBoundPrefix(run string) bool {
	if len(run) > 7 {
		return false
	}
	switch strings.ToLower(run) {
	case "e", "anti", "bi", "co", "counter", "cross", "de", "ex", "extra", "hyper", "inter", "intra", "macro", "micro",
		"mid", "mini", "mis", "multi", "neo", "non", "over", "pan", "para", "peri", "post", "pre", "pro", "pseudo", "psycho",
		"quasi", "re", "semi", "socio", "sub", "super", "trans", "tri", "ultra", "un", "uni", "vice":
		return true
	}
	return false
}

func isUnit(run string) bool {
	switch run {
	case "am", "pm", "AM", "PM", "a.m", "p.m", "k", "K", "m", "M", "MM", "b", "bn", "mm", "cm", "km", "nm", "ft", "mi", "mph",
		"g", "kg", "mg", "ml", "mL", "lb", "lbs", "oz", "kb", "KB", "mb", "MB", "gb", "GB", "Hz", "hr", "hrs", "min", "mins", "yr", "yrs":
		return true
	}
	return len(run) > 3 && isLower(run[0]) && isLower(run[1]) && isLower(run[len(run)-1]) && !strings.ContainsAny(run, "0123456789-")
}

// isAddressEnding is true of common top-level domains and file extensions.
func isAddressEnding(run string) bool {
	switch run {
	case "com", "Com", "org", "net", "edu", "gov", "info", "uk",
		"doc", "DOC", "docx", "xls", "XLS", "pdf", "txt", "htm", "html", "jpg", "gif", "png", "zip", "ppt":
		return true
	}
	return false
}

// IsAbbreviation is true of a word that takes a full stop in the middle of a sentence.
func IsAbbreviation(form string) bool {
	if len(form) == 1 {
		return isLetter(form[0])
	}
	if len(form) > 9 {
		return false
	}
	if dot := strings.IndexByte(form, '.'); dot > 0 {
		return dot <= 2 && isLetter(form[0]) && len(form)-strings.LastIndexByte(form, '.') <= 3
	}
	switch form {
	case "No", "Nos", "Sat", "Sun", "Wed", "Mar", "Fig", "Figs", "Gen", "Col", "Rep", "Ed", "Mon", "Va", "Pa", "La":
		return true
	}
	switch strings.ToLower(form) {
	case "mr", "mrs", "ms", "dr", "drs", "prof", "st", "mt", "ft", "jr", "sr",
		"lt", "sgt", "capt", "maj", "gov", "sen", "rev", "hon", "pres",
		"inc", "corp", "co", "ltd", "bros", "dept", "univ", "ave", "blvd", "rd", "calif", "fla",
		"jan", "feb", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec", "tue", "tues", "thu", "thur", "thurs", "fri",
		"etc", "vs", "al", "cf", "viz", "eg", "ie", "ca", "approx", "esp", "incl", "est", "ext", "attn", "tel", "ps",
		"vol", "vols", "pp", "ed", "eds", "eq", "ch", "sec", "oz", "lb", "lbs", "sq", "yrs", "mins",
		"sp", "spp", "ssp", "subsp", "var", "cv", "pv", "bv", "syn", "pl", "lit":
		return true
	}
	return false
}
