package export

import (
	"iter"

	"espalier/internal/fact"
	"espalier/internal/output/change"
)

// skos gives the module as a thesaurus: every term is a concept, and evidence goes into editorial notes.
func (m *module) skos() iter.Seq[[]resource] {
	for _, iri := range []string{change.TypeIRI, change.LabelIRI, owl + "Class", skos + "Concept"} {
		m.names.add(iri)
	}
	var first []resource
	if !m.SKOS {
		m.Schemes = []string{m.iri + "/scheme"}
		first = []resource{{subject: named(m.Schemes[0]), kind: skos + "ConceptScheme"}}
	}
	return m.groups(append(first, m.declareProperties()...), m.describeConcept)
}

func (m *module) describeConcept(t *change.Term) []resource {
	concept := resource{subject: named(t.IRI), kind: skos + "Concept"}
	if t.New || !t.Concept {
		concept.add(skos+"prefLabel", english(t.Label))
		if m.scheme() != "" {
			concept.add(skos+"inScheme", named(m.scheme()))
		}
	}
	var others []resource
	for _, s := range t.Statements {
		switch {
		case s.Kind == fact.Synonym:
			concept.add(skos+"altLabel", english(s.Literal.Text))
		case s.Kind == fact.Definition:
			concept.add(skos+"definition", english(s.Literal.Text))
		case s.Kind.Places():
			concept.add(change.BroaderIRI, objectOf(s))
			others = m.appendNarrower(others, s)
		default:
			concept.add(s.Property, objectOf(s))
		}
		if s.ID != "" {
			concept.add(skos+"editorialNote", english(m.note(s.Fact)))
		}
	}
	return append([]resource{concept}, others...)
}

func (m *module) appendNarrower(resources []resource, s change.Statement) []resource {
	if !m.StatesNarrower {
		return resources
	}
	return append(resources, resource{subject: named(s.ObjectIRI), pairs: []pair{{skos + "narrower", named(s.SubjectIRI)}}})
}
