package export

import (
	"bufio"
	"strconv"

	"espalier/internal/fact"
	"espalier/internal/ontology"
)

// writeSSSOM maps each term to its parents, and to its WordNet sense. Relations are no mappings, so it leaves them out.
func writeSSSOM(out *bufio.Writer, m *module) error {
	m.names.add(ontology.WordNetNamespace)
	out.WriteString("#curie_map:\n")
	for _, d := range m.names.declarations() {
		write(out, "#  ", d.prefix, ": ", strconv.Quote(d.namespace), "\n")
	}
	write(out, "#mapping_set_id: ", strconv.Quote(m.iri+"/mappings"), "\n")
	out.WriteString("#license: https://w3id.org/sssom/license/unspecified\n#mapping_tool: Espalier\n")
	w := newRowWriter(out, '\t')
	w.row("subject_id", "subject_label", "predicate_id", "object_id", "object_label", "mapping_justification", "confidence", "comment")
	for _, term := range m.terms {
		subject := m.names.short(term.IRI)
		for _, f := range term.facts {
			if f.Kind != fact.Relation {
				w.row(subject, term.Label, "skos:broadMatch", m.names.short(f.ObjectIRI), f.Object, "semapv:UnspecifiedMatching", confidence(f), m.note(f))
			}
		}
		if sense := ontology.WordNetNamespace + term.Sense; term.Sense != "" && sense != term.IRI {
			w.row(subject, term.Label, "skos:closeMatch", m.names.short(sense), "", "semapv:LexicalMatching", "", "")
		}
	}
	return w.finish()
}
