package export

import (
	"bufio"
	"strings"

	"espalier/internal/base/lazy"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

var kgclOpening = lazy.Pattern(`\A(?:create (?:node \S*:\S+ '|edge \S*:\S+ \S+ \S*:|\w+ synonym ')|add definition ')`)

// writeKGCL creates all nodes before it says anything of them. The language has no place for evidence, or for a comment.
func writeKGCL(out *bufio.Writer, m *module) error {
	for _, term := range m.Terms {
		if term.New && !isIndividual(term) {
			write(out, "create node ", m.kgclName(term.IRI), " ", kgclText(term.Label), "\n")
		}
	}
	leftOut := 0
	for _, term := range m.Terms {
		subject := m.kgclName(term.IRI)
		for _, s := range term.Statements {
			switch {
			case isIndividual(term):
				leftOut++
			case s.Kind == fact.Definition:
				write(out, "add definition ", kgclText(s.Literal.Text), " to ", subject, "\n")
			case s.Kind == fact.Synonym && s.Scope == fact.Related:
				write(out, "create related synonym ", kgclText(s.Literal.Text), " for ", subject, "\n")
			case s.Kind == fact.Synonym:
				write(out, "create exact synonym ", kgclText(s.Literal.Text), " for ", subject, "\n")
			case s.Form == change.SubclassOf:
				write(out, "create edge ", subject, " rdfs:subClassOf ", m.kgclName(s.ObjectIRI), "\n")
			case s.Form == change.Broader:
				write(out, "create edge ", subject, " skos:broader ", m.kgclName(s.ObjectIRI), "\n")
			case s.Form == change.EveryHasSome:
				write(out, "create edge ", subject, " ", m.kgclRelation(s.Property), " ", m.kgclName(s.ObjectIRI), "\n")
			default:
				leftOut++
			}
		}
	}
	m.leftOut(leftOut, "KGCL cannot state individuals, values, or relations that make no logical claim")
	return nil
}

// kgclName is a CURIE, as KGCL's parser makes nothing of an IRI whose namespace it does not know. Its prefixes have no hyphen.
func (m *module) kgclName(iri string) string {
	prefix, local := m.names.split(iri)
	return strings.ReplaceAll(prefix, "-", "_") + ":" + local
}

// kgclRelation gives a relation that has a plain id in its OBO file, such as part_of, by that id.
func (m *module) kgclRelation(iri string) string {
	if namespace := ontology.NamespaceOf(iri); strings.HasPrefix(namespace, rdf.OBONamespace) && strings.HasSuffix(namespace, "#") {
		return kgclText(iri[len(namespace):])
	}
	return m.kgclName(iri)
}

// kgclText curls apostrophes, since the grammar has no escape for them.
func kgclText(text string) string {
	return "'" + strings.ReplaceAll(change.OneLine(text), "'", "’") + "'"
}
