package export

import (
	"bufio"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
)

// writeKGCL creates all nodes before any edge. The language has no place for evidence.
func writeKGCL(out *bufio.Writer, m *module) error {
	for _, term := range m.terms {
		if term.New {
			write(out, "create node ", kgclName(term.IRI), " ", kgclText(term.Label), "\n")
		}
		for _, synonym := range term.Synonyms {
			write(out, "create exact synonym ", kgclText(synonym), " for ", kgclName(term.IRI), "\n")
		}
	}
	for _, term := range m.terms {
		for _, f := range term.facts {
			predicate := kgclName(f.PredicateIRI)
			if f.Kind != fact.Relation {
				predicate = isAPredicates[m.form(f)]
			}
			write(out, "create edge ", kgclName(f.SubjectIRI), " ", predicate, " ", kgclName(f.ObjectIRI), "\n")
		}
	}
	return nil
}

var isAPredicates = [...]string{subclassOf: "rdfs:subClassOf", instanceOf: "rdf:type", broader: "skos:broader"}

func kgclName(iri string) string {
	if id := oboID(iri); id != "" {
		return id
	}
	return "<" + iri + ">"
}

// oboID gives an id such as DOID:4, the only kind of CURIE that tools know without a declaration, or nothing.
func oboID(iri string) string {
	namespace := ontology.NamespaceOf(iri)
	if prefix := oboPrefix(namespace); prefix != "" && isPlainName(iri[len(namespace):]) {
		return prefix + ":" + iri[len(namespace):]
	}
	return ""
}

// kgclText curls apostrophes, since the grammar has no escape for them.
func kgclText(text string) string { return "'" + strings.ReplaceAll(oneLine(text), "'", "’") + "'" }
