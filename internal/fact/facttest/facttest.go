// Package facttest gives tests a small result about a zoo, with a fact of every kind and status.
package facttest

import (
	"slices"
	"strings"
	"unicode/utf8"

	"espalier/internal/fact"
)

// Markup is text that must stay text wherever it is shown.
const Markup = `<img src=x onerror="document.title='broken'">`

// IRI gives the IRI of the zoo's term of that label.
func IRI(label string) string {
	return "http://example.org/zoo#" + strings.ReplaceAll(label, " ", "_")
}

// ID gives the id of the zoo's fact.
func ID(subject, predicate, object string) string { return fact.NewID(subject, predicate, object) }

// Zoo makes the result anew.
func Zoo() *fact.Result {
	result := &fact.Result{
		Facts: []fact.Fact{
			isA(fact.Subclass, "snowy owl", "owl", 0.98, fact.Added, "Owls such as the snowy owl hunt by day.", "bird", "animal"),
			isA(fact.Instance, "Hedwig", "snowy owl", 0.95, fact.Added, "Hedwig is a snowy owl.", "owl", "bird", "animal"),
			isA(fact.Subclass, "owl", "bird", 0.93, fact.Known, "The owl is a bird. "+Markup, "animal"),
			relation("snowy owl", "preys on", "lemming", 0.91, fact.Added, "The snowy owl preys on the lemming."),
			isA(fact.Subclass, "kea", "bird", 0.85, fact.Added, "The kea and other birds live in the hills.", "animal"),
			isA(fact.Subclass, "bat", "bird", 0.62, fact.Candidate, "Birds including the bat fly at dusk.", "animal"),
			isA(fact.Subclass, "kakapo", "parrot", 0.51, fact.Candidate, "The kakapo is a parrot.", "bird", "animal"),
			relation("kea", "eats", "root", 0.3, fact.Candidate, "A kea eats a root."),
		},
		Terms: []fact.Term{
			term("animal", false), term("bird", false, "animal"), term("mammal", false, "animal"), term("owl", false, "bird"),
			term("parrot", false, "bird"), term("bat", false, "mammal"), term("lemming", false, "mammal"), term("root", true),
			term("snowy owl", true, "owl"), term("kea", true, "bird"), term("kakapo", true),
			{IRI: IRI("Hedwig"), Label: "Hedwig", Parents: []string{IRI("snowy owl")}, Individual: true, New: true},
		},
		Rules: []fact.Rule{{
			ID: "r1", Clause: "is_a(A, C) :- pattern(A, such_as), plain(A).", Words: "A plain statement lists it as an example.",
			Positives: 90, Negatives: 10, Mentions: 6,
		}},
		Notes: []string{"3 weak facts were dropped."},
	}
	result.Facts[0].Evidence[0].URL = "https://example.org/owls"
	result.Facts[2].Evidence[0].URL = "javascript:document.title='broken'"
	result.Facts[3].Reason.Support = []fact.Support{{
		Clause: "inheritance", Weight: 1.25, Subject: "owl", Predicate: "eats", Object: "lemming", Path: "snowy owl is an owl",
	}}
	result.Facts[5].Reason.Constraints = []string{"bat is a mammal, and no mammal is a bird."}
	slices.SortFunc(result.Terms, func(a, b fact.Term) int { return strings.Compare(a.IRI, b.IRI) })
	return result
}

func term(label string, isNew bool, parents ...string) fact.Term {
	t := fact.Term{IRI: IRI(label), Label: label, New: isNew}
	for _, parent := range parents {
		t.Parents = append(t.Parents, IRI(parent))
	}
	return t
}

func isA(kind fact.Kind, subject, object string, probability float64, status fact.Status, sentence string, ancestors ...string) fact.Fact {
	f := relation(subject, fact.IsA, object, probability, status, sentence)
	f.Kind, f.Ancestors, f.Annotation, f.Reason.Rules = kind, ancestors, false, []string{"r1"}
	f.PredicateIRI = "http://www.w3.org/2000/01/rdf-schema#subClassOf"
	if kind == fact.Instance {
		f.PredicateIRI = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
	}
	return f
}

// Text makes a synonym or a definition.
func Text(kind fact.Kind, subject, text string, probability float64, status fact.Status) fact.Fact {
	predicate, iri := fact.HasDefinition, fact.DefinitionIRI
	if kind == fact.Synonym {
		predicate, iri = fact.HasSynonym, fact.ExactSynonymIRI
	}
	f := relation(subject, predicate, text, probability, status, "The "+subject+": "+text)
	f.ID, f.Kind, f.PredicateIRI, f.ObjectIRI, f.Annotation = fact.NewTextID(subject, predicate, text), kind, iri, "", false
	if kind == fact.Synonym {
		f.Scope = fact.Exact
	}
	return f
}

func relation(subject, predicate, object string, probability float64, status fact.Status, sentence string) fact.Fact {
	span := func(name string) [2]int32 {
		start := strings.Index(strings.ToLower(sentence), strings.ToLower(name))
		return [2]int32{int32(start), int32(start + len(name))}
	}
	return fact.Fact{
		ID: ID(subject, predicate, object), Kind: fact.Relation, Subject: subject, Predicate: predicate, Object: object,
		SubjectIRI: IRI(subject), PredicateIRI: IRI(predicate), ObjectIRI: IRI(object), Annotation: true,
		Probability: probability, Status: status, Mentions: 1,
		Evidence: []fact.Evidence{{
			Document: "zoo.txt", End: utf8.RuneCountInString(sentence), Sentence: sentence, Subject: span(subject), Object: span(object),
		}},
		Reason: fact.Reason{Summary: "One sentence states it."},
	}
}
