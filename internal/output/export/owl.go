package export

import (
	"iter"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

const (
	rdfType    = rdf.RDFNamespace + "type"
	subClassOf = rdf.RDFSNamespace + "subClassOf"
	rdfsLabel  = rdf.RDFSNamespace + "label"
	owl        = rdf.OWLNamespace
	skos       = rdf.SKOSNamespace

	confidenceProperty = ontology.VocabularyNamespace + "confidence"
	evidenceProperty   = ontology.VocabularyNamespace + "evidence"
	factProperty       = ontology.VocabularyNamespace + "fact"
	statusProperty     = ontology.VocabularyNamespace + "status"
	sourceProperty     = dcTerms + "source"
)

// resource is what the module says of one subject, for either RDF syntax to write.
type resource struct {
	subject value
	kind    string // the IRI of its first type, if any
	pairs   []pair
}

type pair struct {
	predicate string
	object    value
}

type value struct {
	kind valueKind
	text string
}

type valueKind uint8

const (
	iriValue   valueKind = iota
	blankValue           // with a label, or without one if nothing refers to it
	textValue
	englishValue
	decimalValue
)

func named(iri string) value { return value{iriValue, iri} }

func (r *resource) add(predicate string, kind valueKind, text string) {
	r.pairs = append(r.pairs, pair{predicate, value{kind, text}})
}

// owl gives the OWL module. It declares all that it uses, as tools drop undeclared annotations in silence.
func (m *module) owl() iter.Seq[[]resource] {
	for _, iri := range []string{rdfType, rdfsLabel, owl + "Class", confidenceProperty, sourceProperty, m.synonymProperty(), rdf.XSDNamespace + "decimal"} {
		m.names.add(iri)
	}
	header := resource{subject: named(m.iri), kind: owl + "Ontology"}
	for _, iri := range m.Imports {
		header.add(owl+"imports", iriValue, iri)
	}
	declarations := []resource{header}
	for _, iri := range []string{confidenceProperty, evidenceProperty, factProperty, statusProperty, sourceProperty, m.synonymProperty()} {
		declarations = append(declarations, resource{subject: named(iri), kind: owl + "AnnotationProperty"})
	}
	if slices.ContainsFunc(m.terms, func(e *entry) bool { return e.Concept }) {
		m.names.add(skos + "Concept")
		declarations = append(declarations, resource{subject: named(skos + "Concept"), kind: owl + "Class"},
			resource{subject: named(skos + "prefLabel"), kind: owl + "AnnotationProperty"})
		for _, name := range []string{"broader", "inScheme", "narrower"} {
			declarations = append(declarations, resource{subject: named(skos + name), kind: owl + "ObjectProperty"})
		}
	}
	return m.groups(declarations, m.describe)
}

// groups yields the given resources and the properties, then those of each term.
func (m *module) groups(first []resource, describe func(*entry) []resource) iter.Seq[[]resource] {
	for _, property := range m.properties {
		r := resource{subject: named(property.iri), kind: owl + "ObjectProperty"}
		if property.annotation {
			r.kind = owl + "AnnotationProperty"
		}
		if property.isNew() {
			r.add(rdfsLabel, englishValue, property.label)
		}
		first = append(first, r)
	}
	return func(yield func([]resource) bool) {
		more := yield(first)
		for i := 0; more && i < len(m.terms); i++ {
			more = yield(describe(m.terms[i]))
		}
	}
}

// synonymProperty follows the habit of the OBO Foundry for its ontologies.
func (m *module) synonymProperty() string {
	if len(m.Imports) > 0 && strings.HasPrefix(m.Imports[0], rdf.OBONamespace) && !m.SKOS {
		return rdf.OBOInOWLNamespace + "hasExactSynonym"
	}
	return skos + "altLabel"
}

func (m *module) describe(e *entry) []resource {
	term := m.declare(e)
	var others []resource
	for _, f := range e.facts {
		stated := pair{f.PredicateIRI, named(f.ObjectIRI)}
		switch form := m.form(f); form {
		case subclassOf:
			stated.predicate = subClassOf
		case instanceOf:
			stated.predicate = rdfType
		case broader:
			stated.predicate = skos + "broader"
			others = m.appendNarrower(others, f)
		case everyHasSome, everyHasValue, instanceHasSome:
			restriction := restrictionOf(f, form)
			others = append(others, restriction)
			if stated = (pair{subClassOf, restriction.subject}); form == instanceHasSome {
				stated.predicate = rdfType
			}
		}
		term.pairs = append(term.pairs, stated)
		others = append(others, m.annotatedAxiom(f, stated))
	}
	return append([]resource{term}, others...)
}

func (m *module) declare(e *entry) resource {
	if e.Concept {
		return m.declareConcept(e, e.needsLabel())
	}
	term := resource{subject: named(e.IRI), kind: owl + "Class"}
	if e.Individual {
		term.kind = owl + "NamedIndividual"
	}
	if e.needsLabel() {
		term.add(rdfsLabel, englishValue, e.Label)
	}
	for _, synonym := range e.Synonyms {
		term.add(m.synonymProperty(), englishValue, synonym)
	}
	return term
}

// restrictionOf names the blank node after the fact, so that the name is the same in every run.
func restrictionOf(f *fact.Fact, form form) resource {
	r := resource{subject: value{blankValue, f.ID}, kind: owl + "Restriction"}
	r.add(owl+"onProperty", iriValue, f.PredicateIRI)
	if form == everyHasValue {
		r.add(owl+"hasValue", iriValue, f.ObjectIRI)
	} else {
		r.add(owl+"someValuesFrom", iriValue, f.ObjectIRI)
	}
	return r
}

func (m *module) annotatedAxiom(f *fact.Fact, stated pair) resource {
	r := resource{subject: value{kind: blankValue}, kind: owl + "Axiom", pairs: []pair{
		{owl + "annotatedSource", named(f.SubjectIRI)},
		{owl + "annotatedProperty", named(stated.predicate)},
		{owl + "annotatedTarget", stated.object},
		{factProperty, value{textValue, f.ID}},
		{confidenceProperty, value{decimalValue, confidence(f)}},
	}}
	if f.Status != fact.Added {
		r.add(statusProperty, textValue, string(f.Status))
	}
	sentences, sources := allEvidence(m.result, f)
	for _, sentence := range sentences {
		r.add(evidenceProperty, textValue, sentence)
	}
	for _, source := range sources {
		if strings.HasPrefix(source, "https://") || strings.HasPrefix(source, "http://") {
			r.add(sourceProperty, iriValue, source)
		} else {
			r.add(sourceProperty, textValue, source)
		}
	}
	return r
}
