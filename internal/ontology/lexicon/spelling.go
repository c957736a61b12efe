package lexicon

import (
	"slices"
	"strings"

	"espalier/internal/base/memo"
	"espalier/internal/language/wordnet"
)

// britishSpellings holds letters that British and American spelling differ in.
var britishSpellings = [...][2]string{
	{"ae", "e"}, {"oe", "e"}, {"our", "or"}, {"ph", "f"}, {"isation", "ization"}, {"ise", "ize"}, {"ising", "izing"}, {"yse", "yze"},
	{"tre", "ter"}, {"bre", "ber"}, {"ogue", "og"}, {"ence", "ense"}, {"lling", "ling"}, {"lled", "led"}, {"mme", "m"}, {"oul", "ol"},
	{"inium", "inum"},
}

// britishStems are parts of words that have only the one meaning, so that they can be respelled in words that no dictionary has.
var britishStems = strings.NewReplacer(
	"haem", "hem", "aemi", "emi", "paed", "ped", "oesoph", "esoph", "oestr", "estr", "oedem", "edem", "coeliac", "celiac", "rrhoe", "rrhe",
	"pnoe", "pne", "aesth", "esth", "aetio", "etio", "gynaec", "gynec", "palaeo", "paleo", "archaeo", "archeo",
	"faec", "fec", "foet", "fet", "sulph", "sulf", "tumour", "tumor", "colour", "color", "behaviour", "behavior",
	"isation", "ization", "fibre", "fiber", "metre", "meter",
)

// mayBeBritish is the quick test for a word with any of these spellings.
func mayBeBritish(word string) bool {
	for i := 2; i < len(word); i++ {
		switch word[i-2 : i+1] {
		case "our", "ise", "yse", "tre", "bre", "gue", "mme", "oul", "niu", "lph":
			return true
		case "sat", "sin":
			if i > 2 && word[i-3] == 'i' {
				return true
			}
		case "nce", "lli", "lle":
			if len(word)-i <= len("ing") {
				return true
			}
		}
		if word[i-1] == 'e' && (word[i-2] == 'a' || word[i-2] == 'o') {
			return true
		}
	}
	return false
}

// american respells a word by its stems, or else where WordNet holds both spellings as one word.
func american(word string) string {
	if word == "grey" {
		return "gray"
	}
	if len(word) < len("fibre") || !mayBeBritish(word) {
		return word
	}
	return respelled(word)
}

var respelled = memo.Shared(func(word string) string {
	word = britishStems.Replace(word)
	for _, spelling := range britishSpellings {
		if !strings.Contains(word, spelling[0]) {
			continue
		}
		if other := strings.ReplaceAll(word, spelling[0], spelling[1]); areOneWord(word, other, spelling[0]) {
			return other
		}
	}
	return word
})

// areOneWord goes by nouns' senses. WordNet's verbs have none here, so they count only with endings that are a verb's.
func areOneWord(british, other, spelling string) bool {
	if senses := wordnet.Senses(other); len(senses) > 0 && slices.Contains(wordnet.Senses(british), senses[0]) {
		return true
	}
	switch spelling {
	case "ise", "ising", "yse":
		return len(wordnet.Bases(other, wordnet.Verb)) > 0 && !wordnet.Has(british, wordnet.Noun)
	case "lling", "lled":
		return len(british) >= len("labelled") && slices.ContainsFunc(wordnet.Bases(other, wordnet.Verb), func(verb string) bool {
			return slices.Contains(wordnet.Bases(british, wordnet.Verb), verb)
		})
	}
	return false
}

// uninverted puts an index's "asthma, allergic" or "leukemia, myeloid, acute" in the order of prose.
// It gives nothing for a name with no comma, or for a list, such as "hand, foot and mouth disease".
func uninverted(name string) string {
	parts := strings.Split(name, ", ")
	if len(parts) == 1 || strings.Contains(name, " and ") || strings.Contains(name, " or ") {
		return ""
	}
	// A type stays at the end: "diabetes mellitus, type 2".
	var ending string
	if last := parts[len(parts)-1]; len(parts) > 2 && strings.ContainsAny(last, "0123456789") {
		parts, ending = parts[:len(parts)-1], " "+last
	}
	slices.Reverse(parts)
	return strings.Join(parts, " ") + ending
}
