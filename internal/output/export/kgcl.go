package export

import (
	"bufio"
	"strings"

	"espalier/internal/base/lazy"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

var kgclOpening = lazy.Pattern(`\A(?:create (?:node \S*:\S+ '|edge \S*:\S+ \S+ \S*:|\w+ synonym ')|add definition ')`)

// writeKGCL creates all nodes before it says anything of them. The language has no place for evidence, or for a comment.
func writeKGCL(out *bufio.Writer, m *module) error {
	for _, term := range m.Terms {
		if term.New && !isIndividual(term) {
			write(out, "create node ", m.kgclName(term.IRI), " ", m.kgclText(term.Label), "\n")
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
				write(out, "add definition ", m.kgclText(s.Literal.Text), " to ", subject, "\n")
			case s.Kind == fact.Synonym && s.Scope == fact.Related:
				write(out, "create related synonym ", m.kgclText(s.Literal.Text), " for ", subject, "\n")
			case s.Kind == fact.Synonym:
				write(out, "create exact synonym ", m.kgclText(s.Literal.Text), " for ", subject, "\n")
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
	m.tellChanged("KGCL cannot quote ', so ’ stands for it")
	m.tellHowToApply()
	return nil
}

// tellHowToApply gives OAK's command for an ontology that is not in OBO. KGCL cannot declare prefixes, and OAK makes other terms
// of those that it does not know.
func (m *module) tellHowToApply() {
	if m.warn == nil || len(m.Header.Files) == 0 || m.Header.Files[0].Syntax == load.OBO {
		return
	}
	command := "runoak"
	for _, d := range m.names.declarations() {
		command += " --prefix '" + kgclPrefix(d.prefix) + "=" + strings.ReplaceAll(d.namespace, "'", `'\''`) + "'"
	}
	m.warn("OAK cannot add terms to RDF, so write old.ofn with 'robot convert', and run: " +
		command + " -i old.ofn apply --changes-input new.kgcl -o new.ofn")
}

// kgclName is a CURIE, as KGCL's parser makes nothing of an IRI whose namespace it does not know.
func (m *module) kgclName(iri string) string {
	prefix, local := m.names.split(iri)
	return kgclPrefix(prefix) + ":" + local
}

func kgclPrefix(prefix string) string { return strings.ReplaceAll(prefix, "-", "_") }

// kgclRelation gives a relation that has a plain id in its OBO file, such as part_of, by that id.
func (m *module) kgclRelation(iri string) string {
	if namespace := ontology.NamespaceOf(iri); strings.HasPrefix(namespace, rdf.OBONamespace) && strings.HasSuffix(namespace, "#") {
		return m.kgclText(iri[len(namespace):])
	}
	return m.kgclName(iri)
}

// kgclText curls apostrophes, since the grammar has no escape for them, and no other quotes for a label.
func (m *module) kgclText(text string) string {
	if strings.Contains(text, "'") {
		m.changed = append(m.changed, change.OneLine(text))
	}
	return "'" + strings.ReplaceAll(change.OneLine(text), "'", "’") + "'"
}
