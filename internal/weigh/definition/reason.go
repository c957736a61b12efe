package definition

import (
	"cmp"

	"espalier/internal/fact"
)

// howPut says, for each form that read/definition finds, what the sentence does.
var howPut = map[string]string{
	"is":       "says what the term is",
	"defined":  "says how the term is defined",
	"means":    "says what the term means",
	"apposed":  "explains the term in an aside",
	"called":   "describes something and calls it by the term",
	"named":    "describes something and calls it by the term",
	"reversed": "describes something and says that it is the term",
	"gloss":    "explains the term as a glossary does",
}

func reason(form string, rivals int, isOwn bool) *fact.Reason {
	summary := "The definition is cut from a sentence that " + cmp.Or(howPut[form], "defines the term")
	if rivals > 1 {
		summary += ", the best of those that do"
	}
	summary += "."
	if isOwn {
		summary += " The ontology gives the term none, so the wording was compared with the terms around it."
	}
	return &fact.Reason{Summary: summary}
}
