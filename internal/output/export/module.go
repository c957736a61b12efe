package export

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
)

// module is the chosen facts, grouped by subject and sorted by IRI, so that a diff shows only what changed.
type module struct {
	ontology.Header
	result     *fact.Result
	iri        string
	terms      []*entry
	byIRI      map[string]*entry
	properties []relation
	names      *curies
}

// entry is a term that the module names, and the facts whose subject it is.
type entry struct {
	fact.Term
	facts []*fact.Fact
}

// relation is a property that the module uses.
type relation struct {
	iri, label string
	annotation bool
}

func (r relation) isNew() bool { return strings.HasPrefix(r.iri, ontology.RelationNamespace) }

func newModule(result *fact.Result, options Options) *module {
	if len(options.Filter.Statuses) == 0 {
		options.Filter.Statuses = []fact.Status{fact.Added}
	}
	m := &module{Header: options.Header, result: result, iri: options.Header.ModuleIRI(), byIRI: map[string]*entry{}}
	properties := map[string]relation{}
	for _, f := range options.Filter.Apply(result) {
		subject := m.enter(f.SubjectIRI, f.Subject)
		subject.facts = append(subject.facts, f)
		m.enter(f.ObjectIRI, f.Object)
		if f.Kind == fact.Relation {
			// One logical use makes an object property, since OWL lets a property be of one kind only.
			known, seen := properties[f.PredicateIRI]
			properties[f.PredicateIRI] = relation{f.PredicateIRI, f.Predicate, f.Annotation && (!seen || known.annotation)}
		}
	}
	m.properties = slices.SortedFunc(maps.Values(properties), func(a, b relation) int { return strings.Compare(a.iri, b.iri) })
	slices.SortFunc(m.terms, func(a, b *entry) int { return strings.Compare(a.IRI, b.IRI) })
	m.names = newCURIEs(m.Prefixes)
	for _, term := range m.terms {
		slices.SortFunc(term.facts, compareFacts)
		m.names.add(term.IRI)
	}
	for _, property := range m.properties {
		m.names.add(property.iri)
	}
	return m
}

func (m *module) enter(iri, label string) *entry {
	e, entered := m.byIRI[iri]
	if !entered {
		e = &entry{Term: fact.Term{IRI: iri, Label: label}}
		if i, found := slices.BinarySearchFunc(m.result.Terms, iri, func(t fact.Term, iri string) int { return strings.Compare(t.IRI, iri) }); found {
			e.Term = m.result.Terms[i]
		}
		e.Concept = e.Concept || e.New && m.SKOS
		e.Synonyms = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(e.Synonyms))), func(s string) bool { return s == e.Label })
		m.byIRI[iri], m.terms = e, append(m.terms, e)
	}
	return e
}

// compareFacts puts is-a facts before relations.
func compareFacts(a, b *fact.Fact) int {
	if isRelation := a.Kind == fact.Relation; isRelation != (b.Kind == fact.Relation) {
		if isRelation {
			return 1
		}
		return -1
	}
	return cmp.Or(strings.Compare(a.PredicateIRI, b.PredicateIRI), strings.Compare(a.ObjectIRI, b.ObjectIRI), strings.Compare(a.ID, b.ID))
}

// needsLabel is true of new terms, and of WordNet's, which no import supplies.
func (e *entry) needsLabel() bool {
	return e.New || strings.HasPrefix(e.IRI, ontology.WordNetNamespace)
}

// form is how OWL states a fact.
type form uint8

const (
	subclassOf form = iota
	instanceOf
	broader         // between SKOS concepts
	annotation      // a triple that makes no logical claim
	link            // a triple between individuals
	everyHasSome    // class to class
	everyHasValue   // class to individual
	instanceHasSome // individual to class
)

func (m *module) form(f *fact.Fact) form {
	subject, object := m.byIRI[f.SubjectIRI], m.byIRI[f.ObjectIRI]
	// To OWL, a concept is an individual.
	fromClass, toClass := !subject.Individual && !subject.Concept, !object.Individual && !object.Concept
	switch {
	case f.Kind != fact.Relation && object.Concept:
		return broader
	case f.Kind == fact.Instance || f.Kind == fact.Subclass && !fromClass:
		return instanceOf
	case f.Kind == fact.Subclass:
		return subclassOf
	case f.Annotation:
		return annotation
	case fromClass && toClass:
		return everyHasSome
	case fromClass:
		return everyHasValue
	case toClass:
		return instanceHasSome
	}
	return link
}
