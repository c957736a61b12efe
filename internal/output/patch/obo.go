package patch

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// tagOrder is that of the OBO 1.4 specification, which the OWL API writes.
var tagOrder = strings.Fields(`id is_anonymous name namespace alt_id def comment subset synonym xref builtin instance_of is_a
	intersection_of union_of equivalent_to disjoint_from relationship property_value is_obsolete replaced_by consider created_by
	creation_date`)

var textTags = map[string]string{
	change.LabelIRI: "name", rdf.OBOInOWLNamespace + "hasOBONamespace": "namespace",
	rdf.OBOInOWLNamespace + "created_by": "created_by", rdf.OBOInOWLNamespace + "creation_date": "creation_date",
}

type obo struct{ layout }

// clause is a line of a stanza.
type clause struct{ tag, text string }

func newOBO(file *source) obo { return obo{newLayout(file, file.Passages)} }

func (o obo) lacks(term *change.Term, s change.Statement) string {
	switch tag, _ := s.OBO(change.OBOID, nil); {
	case term.Individual && len(o.shelves[1]) == 0:
		return "the file has no individuals, and the OWL API stops reading OBO at the first"
	case tag == "":
		return "OBO has no way to say it"
	}
	return ""
}

func (o obo) insertions(entries []*entry) []insertion {
	var inside, between []insertion
	for _, e := range entries {
		clauses := o.newClauses(e)
		if old := o.blocks[e.IRI]; old != nil {
			for _, next := range clauses {
				inside = append(inside, insertion{o.placeIn(old, next), next.text + "\n"})
			}
			continue
		}
		stanza := "\n[Term]\nid: " + o.id(e.IRI) + "\n"
		if e.Individual {
			stanza = strings.Replace(stanza, "Term", "Instance", 1)
		}
		for _, next := range clauses {
			stanza += next.text + "\n"
		}
		at := len(o.text)
		if anchor := o.anchor(e); anchor != nil {
			at = o.nextLine(anchor.end())
		}
		between = append(between, insertion{at, stanza})
	}
	return append(inside, between...)
}

func (o obo) newClauses(e *entry) []clause {
	hasComments := strings.Contains(o.text, " ! ")
	var clauses []clause
	for _, l := range e.lines {
		tag, value := l.OBO(o.id, l.references)
		switch {
		case textTags[l.Property] != "" && l.Kind == "":
			tag, value = textTags[l.Property], change.OBOText(l.Literal.Text)
		case l.Target != nil && l.Target.Label != "" && hasComments && tag != "property_value":
			value += " ! " + change.OneLine(l.Target.Label)
		}
		// A backslash would join the next line to this one.
		if l.Kind != fact.Definition && strings.HasSuffix(value, `\`) {
			value += " "
		}
		clauses = append(clauses, clause{tag: tag, text: tag + ": " + value})
	}
	slices.SortStableFunc(clauses, compareClauses)
	return clauses
}

func compareClauses(a, b clause) int {
	byTag := slices.Index(tagOrder, a.tag) - slices.Index(tagOrder, b.tag)
	return cmp.Or(byTag, strings.Compare(strings.ToLower(a.text), strings.ToLower(b.text)))
}

// placeIn gives the start of the line that a clause goes before: after the last that it does not sort before.
func (o obo) placeIn(stanza *block, next clause) int {
	at := o.nextLine(stanza.start())
	for start := at; start < stanza.end(); start = o.nextLine(start) {
		text := strings.TrimSpace(o.text[start:o.nextLine(start)])
		tag, _, _ := strings.Cut(text, ":")
		if slices.Contains(tagOrder, tag) && compareClauses(clause{tag: tag, text: text}, next) <= 0 && !strings.HasSuffix(text, `\`) {
			at = o.nextLine(start)
		}
	}
	return at
}

// id gives the id that the file knows an IRI by.
func (o obo) id(iri string) string {
	if stanza := o.blocks[iri]; stanza != nil {
		for line := range strings.FieldsFuncSeq(o.text[stanza.start():stanza.end()], func(r rune) bool { return r == '\n' || r == '\r' }) {
			if value, found := strings.CutPrefix(strings.TrimSpace(line), "id:"); found {
				return strings.Fields(value)[0]
			}
		}
	}
	namespace := ontology.NamespaceOf(iri)
	local := iri[len(namespace):]
	if strings.HasPrefix(namespace, rdf.OBONamespace) && strings.HasSuffix(namespace, "#") && !o.spellsOut {
		return local
	}
	best := ""
	for prefix, declared := range o.Prefixes {
		if strings.HasPrefix(iri, declared) && strings.Contains(o.text, "idspace: "+prefix+" ") && (best == "" || prefix < best) {
			best = prefix
		}
	}
	if best == "" || o.spellsOut || strings.Contains(o.text, " "+iri+" ") {
		return change.OBOID(iri)
	}
	return best + ":" + strings.TrimPrefix(iri, o.Prefixes[best])
}
