package change

import (
	"cmp"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

// The IRIs that all writers need.
const (
	TypeIRI    = fact.InstanceIRI
	LabelIRI   = rdf.RDFSNamespace + "label"
	BroaderIRI = rdf.SKOSNamespace + "broader"
	// ReferenceIRI and SynonymTypeIRI annotate definitions and synonyms in OBO ontologies.
	ReferenceIRI   = rdf.OBOInOWLNamespace + "hasDbXref"
	SynonymTypeIRI = rdf.OBOInOWLNamespace + "hasSynonymType"
)

// Statement is a fact as OWL states it. A fact without an id has no probability and no evidence.
type Statement struct {
	*fact.Fact
	Form Form
	// Property is the triple's predicate, or the property that is restricted.
	Property string
	// Target is the object. It is nil if that is the Literal.
	Target  *Term
	Literal Literal
	// SynonymType is the IRI of OBO's type for this synonym, if it has one.
	SynonymType string
}

// Literal is a text with a language, the IRI of a datatype, or neither.
type Literal struct{ Text, Language, Datatype string }

// Form is a kind of axiom.
type Form uint8

// The forms.
const (
	SubclassOf      Form = iota
	InstanceOf           // a class assertion
	Broader              // between SKOS concepts
	Annotation           // a triple that makes no logical claim
	Link                 // a triple from an individual to another, or to a value
	EveryHasSome         // class to class
	EveryHasValue        // class to individual or value
	InstanceHasSome      // individual to class
)

// IsRestriction says whether the axiom's object is a restriction on the property.
func (f Form) IsRestriction() bool { return f >= EveryHasSome }

// Predicate gives that of the triple that begins at the subject.
func (s Statement) Predicate() string {
	switch s.Form {
	case EveryHasSome, EveryHasValue:
		return fact.SubclassIRI
	case InstanceHasSome:
		return TypeIRI
	}
	return s.Property
}

// Quantifier gives the IRI that links a restriction to its filler.
func (s Statement) Quantifier() string {
	if s.Form == EveryHasValue {
		return rdf.OWLNamespace + "hasValue"
	}
	return rdf.OWLNamespace + "someValuesFrom"
}

func (s *Set) statement(f *fact.Fact, kind ontology.PropertyKind) Statement {
	stated := Statement{Fact: f, Form: Annotation, Property: f.PredicateIRI, Target: s.byIRI[f.ObjectIRI]}
	fromClass, toClass := s.byIRI[f.SubjectIRI].IsClass(), stated.Target != nil && stated.Target.IsClass()
	if f.Kind == fact.Value {
		stated.Literal = Literal{Text: f.Object, Datatype: f.Datatype}
		if f.Datatype == rdf.RDFNamespace+"langString" {
			stated.Literal = Literal{Text: f.Object, Language: "en"}
		}
	}
	switch {
	case f.Kind == fact.Synonym || f.Kind == fact.Definition:
		wording := s.wordingOf(f)
		stated.Property, stated.Literal = wording.Property, Literal{Text: f.Object, Language: wording.Language}
		if f.Scope == fact.Abbreviation && wording == s.Habits.Synonym {
			stated.SynonymType = s.Habits.AbbreviationType
		}
	case f.Kind.Places() && stated.Target.Concept:
		stated.Form, stated.Property = Broader, BroaderIRI
	case f.Kind == fact.Instance || f.Kind == fact.Subclass && !fromClass:
		stated.Form, stated.Property = InstanceOf, TypeIRI
	case f.Kind == fact.Subclass:
		stated.Form, stated.Property = SubclassOf, fact.SubclassIRI
	case kind == ontology.AnnotationProperty:
	case fromClass && toClass:
		stated.Form = EveryHasSome
	case fromClass:
		stated.Form = EveryHasValue
	case toClass:
		stated.Form = InstanceHasSome
	default:
		stated.Form = Link
	}
	return stated
}

func (s *Set) wordingOf(f *fact.Fact) ontology.Wording {
	switch {
	case f.Kind == fact.Definition:
		return s.Habits.Definition
	case f.Scope == fact.Related:
		return s.Habits.RelatedSynonym
	case f.Scope == fact.Abbreviation:
		return s.Habits.Abbreviation
	}
	return s.Habits.Synonym
}

// Label gives the property and literal that name a term.
func (s *Set) Label(term *Term) (string, Literal) {
	property := s.Habits.Label.Property
	if term.Concept && !s.SKOS {
		property = rdf.SKOSNamespace + "prefLabel"
	}
	return property, Literal{Text: term.Label, Language: s.Habits.Label.Language}
}

// IsOBO says whether an ontology follows the ways of the OBO Foundry.
func IsOBO(header ontology.Header) bool {
	return len(header.Imports) > 0 && strings.HasPrefix(header.Imports[0], rdf.OBONamespace) && !header.SKOS ||
		header.Habits.Definition.Property == fact.DefinitionIRI || header.Habits.Synonym.Property == fact.ExactSynonymIRI
}

// HabitsOf chooses a wording for each kind of text that the ontology has none of.
func HabitsOf(header ontology.Header) ontology.Habits {
	habits := header.Habits
	label, synonym, related, definition := LabelIRI, rdf.SKOSNamespace+"altLabel", fact.RelatedSynonymIRI, rdf.SKOSNamespace+"definition"
	if header.SKOS {
		label, related = rdf.SKOSNamespace+"prefLabel", synonym
	} else if IsOBO(header) {
		synonym, definition = fact.ExactSynonymIRI, fact.DefinitionIRI
		if habits.Definition.Property == rdf.RDFSNamespace+"comment" {
			habits.Definition = ontology.Wording{}
		}
	}
	habits.Label = cmp.Or(habits.Label, ontology.Wording{Property: label, Language: "en"})
	like := func(property string) ontology.Wording {
		return ontology.Wording{Property: property, Language: habits.Label.Language}
	}
	habits.Synonym, habits.Definition = cmp.Or(habits.Synonym, like(synonym)), cmp.Or(habits.Definition, like(definition))
	habits.RelatedSynonym, habits.Abbreviation = cmp.Or(habits.RelatedSynonym, like(related)), cmp.Or(habits.Abbreviation, habits.Synonym)
	return habits
}
