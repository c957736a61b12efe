package export

import (
	"bufio"
	"strconv"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/output/change"
)

// writeSSSOM maps each term to its parents and its WordNet sense, and each synonym, as a literal, to its term.
func writeSSSOM(out *bufio.Writer, m *module) error {
	m.names.add(ontology.WordNetNamespace)
	out.WriteString("#curie_map:\n")
	for _, d := range m.names.declarations() {
		write(out, "#  ", d.prefix, ": ", strconv.Quote(d.namespace), "\n")
	}
	license := "https://w3id.org/sssom/license/unspecified"
	if change.IsWebAddress(m.License) {
		license = strconv.Quote(m.License)
	}
	write(out, "#mapping_set_id: ", strconv.Quote(m.iri+"/mappings"), "\n#license: ", license, "\n#mapping_tool: Espalier\n")
	w := newRowWriter(out, '\t')
	w.row("subject_id", "subject_label", "predicate_id", "object_id", "object_label", "mapping_justification", "confidence", "comment",
		"subject_type")
	const unspecified = "semapv:UnspecifiedMatching"
	leftOut := 0
	for _, term := range m.Terms {
		id := m.names.short(term.IRI)
		for _, s := range term.Statements {
			comment := ""
			if s.ID != "" {
				comment = m.note(s.Fact)
			}
			switch {
			case s.Kind.Places():
				w.row(id, term.Label, "skos:broadMatch", m.names.short(s.ObjectIRI), s.Object, unspecified, confidence(s.Fact), comment, "")
			case s.Kind == fact.Synonym && s.Scope == fact.Related:
				w.row("", s.Object, "skos:relatedMatch", id, term.Label, unspecified, confidence(s.Fact), comment, "rdfs literal")
			case s.Kind == fact.Synonym:
				w.row("", s.Object, "skos:exactMatch", id, term.Label, unspecified, confidence(s.Fact), comment, "rdfs literal")
			default:
				leftOut++
			}
		}
		if sense := ontology.WordNetNamespace + term.Sense; term.Sense != "" && sense != term.IRI {
			w.row(id, term.Label, "skos:closeMatch", m.names.short(sense), "", "semapv:LexicalMatching", "", "", "")
		}
	}
	m.leftOut(leftOut, "relations, definitions and values are no mappings")
	return w.finish()
}
