package export

import (
	"fmt"
	"iter"

	"espalier/internal/fact"
)

// skos gives the module as a thesaurus: every term is a concept, and evidence goes into editorial notes.
func (m *module) skos() iter.Seq[[]resource] {
	for _, iri := range []string{rdfType, rdfsLabel, owl + "Class", skos + "Concept"} {
		m.names.add(iri)
	}
	var first []resource
	if !m.SKOS {
		m.Schemes = []string{m.iri + "/scheme"}
		first = []resource{{subject: named(m.Schemes[0]), kind: skos + "ConceptScheme"}}
	}
	return m.groups(first, func(e *entry) []resource {
		concept := m.declareConcept(e, e.New || !e.Concept)
		var others []resource
		for _, f := range e.facts {
			if f.Kind == fact.Relation {
				concept.add(f.PredicateIRI, iriValue, f.ObjectIRI)
			} else {
				concept.add(skos+"broader", iriValue, f.ObjectIRI)
				others = m.appendNarrower(others, f)
			}
			concept.add(skos+"editorialNote", englishValue, m.note(f))
		}
		return append([]resource{concept}, others...)
	})
}

func (m *module) declareConcept(e *entry, whole bool) resource {
	concept := resource{subject: named(e.IRI), kind: skos + "Concept"}
	if whole {
		concept.add(skos+"prefLabel", englishValue, e.Label)
	}
	for _, synonym := range e.Synonyms {
		concept.add(skos+"altLabel", englishValue, synonym)
	}
	// With several schemes, the curator must choose.
	if whole && len(m.Schemes) == 1 {
		concept.add(skos+"inScheme", iriValue, m.Schemes[0])
	}
	return concept
}

func (m *module) appendNarrower(resources []resource, f *fact.Fact) []resource {
	if !m.StatesNarrower {
		return resources
	}
	return append(resources, resource{subject: named(f.ObjectIRI), pairs: []pair{{skos + "narrower", named(f.SubjectIRI)}}})
}

// note puts a fact and its evidence in one text, for formats that cannot annotate a statement.
func (m *module) note(f *fact.Fact) string {
	sentence, source := bestEvidence(m.result, f)
	return fmt.Sprintf("%s (%s, confidence %s): %s [%s]", fact.Statement(f.Subject, f.Predicate, f.Object), f.Status, confidence(f), sentence, source)
}
