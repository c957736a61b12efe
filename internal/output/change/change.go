// Package change turns facts into what OWL would state of each term, in the ontology's own words. Exports and patches write that.
package change

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
)

// Set is some facts, grouped by subject and sorted by IRI, so that a diff shows only what changed.
type Set struct {
	ontology.Header
	Result *fact.Result
	// Terms holds all that the facts name.
	Terms      []*Term
	Properties []Property
	byIRI      map[string]*Term
}

// Term is a term, and what is stated of it: its definition, synonyms, parents, relations and values, in that order.
type Term struct {
	fact.Term
	Statements []Statement
}

// Property is the property of a relation or value.
type Property struct {
	IRI, Label string
	Kind       ontology.PropertyKind
}

// IsNew is true of a relation that the ontology has no property for.
func (p Property) IsNew() bool { return strings.HasPrefix(p.IRI, ontology.RelationNamespace) }

// NeedsLabel is true of new terms, and of WordNet's, which no import supplies.
func (t *Term) NeedsLabel() bool { return t.New || strings.HasPrefix(t.IRI, ontology.WordNetNamespace) }

// IsClass is false of individuals, and of concepts, which are individuals to OWL.
func (t *Term) IsClass() bool { return !t.Individual && !t.Concept }

// New groups some of a result's facts.
func New(result *fact.Result, facts []*fact.Fact, header ontology.Header) *Set {
	s := &Set{Header: header, Result: result, byIRI: map[string]*Term{}}
	s.Habits = HabitsOf(header)
	properties := map[string]Property{}
	for _, f := range facts {
		s.enter(f.SubjectIRI, f.Subject)
		if !f.Kind.HasText() {
			s.enter(f.ObjectIRI, f.Object)
		}
		if f.Kind == fact.Relation || f.Kind == fact.Value {
			// One logical use decides, since OWL lets a property be of one kind only.
			if known, seen := properties[f.PredicateIRI]; !seen || known.Kind == ontology.AnnotationProperty {
				properties[f.PredicateIRI] = Property{f.PredicateIRI, f.Predicate, s.kindOf(f)}
			}
		}
	}
	s.Properties = slices.SortedFunc(maps.Values(properties), func(a, b Property) int { return strings.Compare(a.IRI, b.IRI) })
	slices.SortFunc(s.Terms, func(a, b *Term) int { return strings.Compare(a.IRI, b.IRI) })
	for _, f := range slices.Concat(facts, s.ownTexts()) {
		subject := s.byIRI[f.SubjectIRI]
		subject.Statements = append(subject.Statements, s.statement(f, properties[f.PredicateIRI].Kind))
	}
	for _, term := range s.Terms {
		term.tidy()
	}
	return s
}

// Known gives a term of the result, whether or not the facts name it.
func (s *Set) Known(iri string) (fact.Term, bool) {
	i, found := slices.BinarySearchFunc(s.Result.Terms, iri, func(t fact.Term, iri string) int { return strings.Compare(t.IRI, iri) })
	if !found {
		return fact.Term{}, false
	}
	return s.Result.Terms[i], true
}

func (s *Set) enter(iri, label string) {
	if s.byIRI[iri] != nil {
		return
	}
	known, found := s.Known(iri)
	if !found {
		known = fact.Term{IRI: iri, Label: label}
	}
	known.Concept = known.Concept || known.New && s.SKOS
	term := &Term{Term: known}
	s.byIRI[iri], s.Terms = term, append(s.Terms, term)
}

func (s *Set) kindOf(f *fact.Fact) ontology.PropertyKind {
	switch _, plain := slices.BinarySearch(s.PlainProperties, f.PredicateIRI); {
	case f.Annotation || plain:
		return ontology.AnnotationProperty
	case f.Kind == fact.Value:
		return ontology.DataProperty
	}
	return ontology.ObjectProperty
}

// ownTexts makes facts, without ids, of the synonyms and definitions that came with a term. One that the result has a fact for
// is left to that fact, which may not be among the chosen.
func (s *Set) ownTexts() []*fact.Fact {
	type text struct{ subject, text string }
	proposed := map[text]bool{}
	for i := range s.Result.Facts {
		if f := &s.Result.Facts[i]; f.Kind.HasText() && s.byIRI[f.SubjectIRI] != nil {
			proposed[text{f.SubjectIRI, f.Object}] = true
		}
	}
	var facts []*fact.Fact
	for _, term := range s.Terms {
		add := func(kind fact.Kind, predicate, object string) {
			if object != "" && !proposed[text{term.IRI, object}] {
				facts = append(facts, &fact.Fact{
					Kind: kind, Subject: term.Label, SubjectIRI: term.IRI, Predicate: predicate, Object: object, Status: fact.Added,
				})
			}
		}
		for _, synonym := range term.Synonyms {
			add(fact.Synonym, fact.HasSynonym, synonym)
		}
		if term.New {
			add(fact.Definition, fact.HasDefinition, term.Definition)
		}
	}
	return facts
}

// tidy keeps the surest of the statements that say the same, as two do once their terms are merged.
func (t *Term) tidy() {
	t.Statements = slices.DeleteFunc(t.Statements, func(s Statement) bool { return s.Kind == fact.Synonym && s.Literal.Text == t.Label })
	slices.SortFunc(t.Statements, func(a, b Statement) int {
		return cmp.Or(compareContent(a, b), cmp.Compare(b.Probability, a.Probability), strings.Compare(a.ID, b.ID))
	})
	t.Statements = slices.CompactFunc(t.Statements, func(a, b Statement) bool { return compareContent(a, b) == 0 })
}

// compareContent takes all definitions for one, since a term has one.
func compareContent(a, b Statement) int {
	if order := placeOf(a.Kind) - placeOf(b.Kind); order != 0 || a.Kind == fact.Definition {
		return order
	}
	if a.Kind == fact.Synonym {
		return strings.Compare(a.Literal.Text, b.Literal.Text)
	}
	return cmp.Or(strings.Compare(a.Property, b.Property), strings.Compare(a.ObjectIRI, b.ObjectIRI),
		strings.Compare(a.Literal.Text, b.Literal.Text))
}

func placeOf(kind fact.Kind) int {
	switch kind {
	case fact.Definition:
		return 0
	case fact.Synonym:
		return 1
	case fact.Relation:
		return 3
	case fact.Value:
		return 4
	}
	return 2
}
