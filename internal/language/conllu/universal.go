package conllu

import "espalier/internal/language"

// universalTag derives the universal part of speech from the Penn tag, the lemma and, if it is set, the relation.
func universalTag(token *language.Token) string {
	tag, dep := token.Tag, token.Dep
	switch {
	case tag.IsVerb() && (dep == language.DepAux || dep == language.DepAuxPass || token.Lemma == "be"):
		return "AUX"
	case tag.IsVerb():
		return "VERB"
	case tag == language.IN && dep == language.DepMark:
		return "SCONJ"
	case tag == language.RB && token.Lemma == "not":
		return "PART"
	case (tag == language.DT || tag == language.WDT) && dep != language.DepDet && dep != language.NoDep:
		return "PRON"
	}
	return universalTags[tag]
}

var universalTags = [language.TagCount]string{
	language.NoTag: "_", language.CC: "CCONJ", language.CD: "NUM", language.LS: "NUM", language.MD: "AUX", language.UH: "INTJ",
	language.DT: "DET", language.PDT: "DET", language.WDT: "DET", language.IN: "ADP", language.RP: "ADP",
	language.JJ: "ADJ", language.JJR: "ADJ", language.JJS: "ADJ", language.POS: "PART", language.TO: "PART",
	language.RB: "ADV", language.RBR: "ADV", language.RBS: "ADV", language.WRB: "ADV",
	language.NN: "NOUN", language.NNS: "NOUN", language.NNP: "PROPN", language.NNPS: "PROPN", language.ADD: "PROPN",
	language.EX: "PRON", language.PRP: "PRON", language.PRPS: "PRON", language.WP: "PRON", language.WPS: "PRON",
	language.FW: "X", language.AFX: "X", language.GW: "X", language.XX: "X", language.SYM: "SYM", language.Currency: "SYM",
	language.HYPH: "PUNCT", language.NFP: "PUNCT", language.Comma: "PUNCT", language.Period: "PUNCT", language.Colon: "PUNCT",
	language.OpenBracket: "PUNCT", language.CloseBracket: "PUNCT", language.OpenQuote: "PUNCT", language.CloseQuote: "PUNCT",
}
