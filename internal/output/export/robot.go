package export

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/fact"
	"espalier/internal/ontology/rdf"
)

const maxColumns = 16384

// The first columns of a template.
const (
	idColumn = iota
	labelColumn
	typeColumn
	synonymColumn
	noteColumn
)

// template is a ROBOT template's two header rows, and where the columns of each kind of axiom begin.
type template struct {
	names, rules []string
	columns      map[string]int
}

// writeROBOT gives each fact a row of its own, as the values of one cell would share their annotations.
func writeROBOT(out *bufio.Writer, m *module) error {
	t := m.template()
	if len(t.names) > maxColumns {
		return &fault.Error{
			Message: fmt.Sprintf("these facts use so many relations that a template would have %d columns, and a spreadsheet holds %d", len(t.names), maxColumns),
			Remedy:  "choose fewer with --class or --min-probability, or export as turtle",
		}
	}
	w := newRowWriter(out, ',')
	w.row(t.names...)
	w.row(t.rules...)
	newRow := func(iri, label, kind string) []string {
		row := make([]string, len(t.names))
		row[idColumn], row[labelColumn], row[typeColumn] = robotName(iri), label, kind
		return row
	}
	for _, iri := range []string{confidenceProperty, evidenceProperty} {
		w.row(newRow(iri, "", "owl:AnnotationProperty")...)
	}
	for _, property := range m.properties {
		if property.isNew() {
			w.row(newRow(property.iri, property.label, "owl:AnnotationProperty")...)
		}
	}
	for _, term := range m.terms {
		kind := robotType(term)
		if term.needsLabel() {
			w.row(newRow(term.IRI, term.Label, kind)...)
		}
		for _, synonym := range term.Synonyms {
			row := newRow(term.IRI, "", kind)
			row[synonymColumn] = synonym
			w.row(row...)
		}
		for _, f := range term.facts {
			row := newRow(term.IRI, "", kind)
			_, rule, cell := m.robotAxiom(f)
			column := t.columns[rule]
			if row[column] = cell; isAnnotatable(rule) {
				row[column+1] = confidence(f)
				row[column+2], row[column+3] = bestEvidence(m.result, f)
			} else {
				row[noteColumn] = m.note(f)
			}
			w.row(row...)
		}
	}
	return w.finish()
}

func (m *module) template() template {
	t := template{
		names:   []string{"Id", "Label", "Type", "Synonym", "Note"},
		rules:   []string{"ID", "LABEL", "TYPE", "A " + m.synonymProperty(), "A " + evidenceProperty},
		columns: map[string]int{},
	}
	names := map[string]string{"SC %": "Parent"}
	for _, term := range m.terms {
		for _, f := range term.facts {
			name, rule, _ := m.robotAxiom(f)
			names[rule] = name
		}
	}
	for _, rule := range slices.Sorted(maps.Keys(names)) {
		t.columns[rule] = len(t.names)
		t.names, t.rules = append(t.names, names[rule]), append(t.rules, rule)
		if isAnnotatable(rule) {
			t.names = append(t.names, names[rule]+" confidence", names[rule]+" evidence", names[rule]+" source")
			t.rules = append(t.rules, ">AT "+confidenceProperty+"^^xsd:decimal", ">A "+evidenceProperty, ">A "+sourceProperty)
		}
	}
	return t
}

// robotAxiom gives the name and template string of a fact's column, and its cell.
func (m *module) robotAxiom(f *fact.Fact) (name, rule, cell string) {
	object, property := robotName(f.ObjectIRI), robotName(f.PredicateIRI)
	switch m.form(f) {
	case subclassOf:
		return "Parent", "SC %", object
	case instanceOf:
		return "Instance of", "TI %", object
	case broader:
		return "Broader", "AI " + skos + "broader", object
	case annotation:
		return f.Predicate, "AI " + property, object
	case everyHasSome:
		return f.Predicate + " some", "SC " + m.manchesterName(f.PredicateIRI) + " some %", m.manchesterName(f.ObjectIRI)
	case everyHasValue:
		return f.Predicate + " value", "SC " + m.manchesterName(f.PredicateIRI) + " value %", m.manchesterName(f.ObjectIRI)
	case instanceHasSome:
		return "Instance that " + f.Predicate + " some", "TI " + m.manchesterName(f.PredicateIRI) + " some %", m.manchesterName(f.ObjectIRI)
	}
	return f.Predicate, "I " + property, object
}

// isAnnotatable is false of class assertions, whose annotations ROBOT drops in silence.
func isAnnotatable(rule string) bool { return !strings.HasPrefix(rule, "TI ") }

func robotName(iri string) string { return cmp.Or(oboID(iri), iri) }

// manchesterName names a term inside a class expression, where ROBOT misreads a whole IRI in silence.
// It knows the template's terms by their labels, and those of its input by their OBO ids or local names.
func (m *module) manchesterName(iri string) string {
	_, name := rdf.Split(iri)
	if term := m.byIRI[iri]; term != nil && term.needsLabel() {
		name = term.Label
	} else if id := oboID(iri); id != "" {
		return id
	}
	// ROBOT's own quotes serve only a name with spaces and no apostrophe.
	if strings.ContainsAny(name, "'#*()[]{},^@<>=?") {
		return `"` + name + `"`
	}
	return name
}

func robotType(term *entry) string {
	switch {
	case term.Concept:
		return skos + "Concept"
	case term.Individual:
		return "owl:NamedIndividual"
	}
	return "owl:Class"
}
