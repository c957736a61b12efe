package fact

import (
	"espalier/internal/language"
	"espalier/internal/ontology/lexicon"
)

// Link gives a predicate as a reader would say it before its object: "is an owl", "is among Comets".
func Link(predicate, object string) string {
	switch {
	case predicate != IsA:
		return predicate
	case language.IsCapitalised(object) && lexicon.IsPlural(object):
		return "is among"
	}
	return "is " + language.Article(object)
}

// Statement gives a fact's three parts as one line of English.
func Statement(subject, predicate, object string) string {
	return subject + " " + Link(predicate, object) + " " + object
}
