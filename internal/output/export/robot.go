package export

import (
	"bufio"
	"fmt"
	"maps"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/output/change"
)

const maxColumns = 16384

// The first columns of a template. The name is for people only.
const (
	idColumn = iota
	labelColumn
	typeColumn
	nameColumn
	noteColumn
)

// column is a kind of axiom. The columns of its annotations follow it.
type column struct{ name, rule string }

// template is a ROBOT template's two header rows, and where the columns of each rule begin.
type template struct {
	rowWriter
	names, rules []string
	columns      map[string]int
}

// writeROBOT gives each fact a row of its own, as the values of one cell would share their annotations.
// Each term and property has a row too: that makes its IRI a name that ROBOT knows in a class expression. Any other name,
// be it a label, a local name or a CURIE, it may take for another term in silence.
func writeROBOT(out *bufio.Writer, m *module) error {
	t := m.template()
	if len(t.names) > maxColumns {
		return &fault.Error{
			Message: fmt.Sprintf("these facts use so many relations that a template would have %d columns, and a spreadsheet holds %d",
				len(t.names), maxColumns),
			Remedy: "choose fewer with --class or --min-probability, or export as turtle",
		}
	}
	t.rowWriter = newRowWriter(out, ',')
	t.put(t.names)
	t.put(t.rules)
	for _, iri := range []string{confidenceProperty, evidenceProperty} {
		t.put(t.newRow(iri, "", owl+"AnnotationProperty"))
	}
	for _, property := range m.Properties {
		// ROBOT has a word of its own for a datatype property.
		row := t.newRow(property.IRI, property.Label, strings.Replace(propertyTypes[property.Kind], "Datatype", "Data", 1))
		if property.IsNew() {
			row[t.columns[annotationRule(change.LabelIRI, change.Literal{Language: "en"})]] = property.Label
		}
		t.put(row)
	}
	for _, term := range m.Terms {
		m.writeTermRows(t, term)
	}
	return t.finish()
}

func (t template) newRow(iri, name, kind string) []string {
	row := make([]string, len(t.names))
	row[idColumn], row[nameColumn], row[typeColumn] = iri, name, strings.Replace(kind, owl, "owl:", 1)
	return row
}

// put doubles backslashes, which ROBOT's CSV reader takes for escapes.
func (t template) put(cells []string) {
	escaped := make([]string, len(cells))
	for i, cell := range cells {
		escaped[i] = strings.ReplaceAll(cell, `\`, `\\`)
	}
	t.row(escaped...)
}

func (m *module) writeTermRows(t template, term *change.Term) {
	row := t.newRow(term.IRI, term.Label, typeOf(term))
	if term.NeedsLabel() {
		row[labelColumn] = term.Label
		if term.Concept && m.scheme() != "" {
			row[t.columns[m.conceptLink("inScheme")]] = m.scheme()
		}
	}
	t.put(row)
	for _, s := range term.Statements {
		row := t.newRow(term.IRI, fact.Statement(s.Subject, s.Fact.Predicate, s.Object), typeOf(term))
		kind, cell := m.robotAxiom(s)
		at := t.columns[kind.rule]
		if row[at] = cell; !isAnnotatable(kind.rule) {
			row[noteColumn] = m.note(s.Fact)
		} else {
			row[at+1] = confidence(s.Fact)
			row[at+2], row[at+3] = bestEvidence(m.Result, s.Fact)
			if m.citesOn(kind.rule) {
				row[at+4], row[at+5] = strings.Join(m.References(s), "|"), s.SynonymType
			}
		}
		t.put(row)
		if s.Form == change.Broader && m.StatesNarrower {
			row = t.newRow(s.ObjectIRI, s.Object, typeOf(s.Target))
			row[t.columns[m.conceptLink("narrower")]] = term.IRI
			t.put(row)
		}
	}
}

func (m *module) template() template {
	label := annotationRule(m.Habits.Label.Property, change.Literal{Language: m.Habits.Label.Language})
	t := template{
		names:   []string{"Id", "Label", "Type", "Name", "Note"},
		rules:   []string{"ID", strings.Replace(label, "A "+change.LabelIRI, "LABEL", 1), "TYPE", "", "A " + evidenceProperty},
		columns: map[string]int{label: labelColumn},
	}
	addBare := func(name, rule string) {
		if _, has := t.columns[rule]; !has {
			t.columns[rule] = len(t.names)
			t.names, t.rules = append(t.names, name), append(t.rules, rule)
		}
	}
	if slices.ContainsFunc(m.Properties, change.Property.IsNew) {
		addBare("Relation", annotationRule(change.LabelIRI, change.Literal{Language: "en"}))
	}
	if slices.ContainsFunc(m.Terms, func(t *change.Term) bool { return t.Concept }) {
		addBare("Scheme", m.conceptLink("inScheme"))
		addBare("Narrower", m.conceptLink("narrower"))
	}
	names := map[string]string{}
	for _, term := range m.Terms {
		for _, s := range term.Statements {
			kind, _ := m.robotAxiom(s)
			names[kind.rule] = kind.name
		}
	}
	for _, rule := range slices.Sorted(maps.Keys(names)) {
		name := names[rule]
		t.columns[rule] = len(t.names)
		t.names, t.rules = append(t.names, name), append(t.rules, rule)
		if isAnnotatable(rule) {
			t.names = append(t.names, name+" confidence", name+" evidence", name+" source")
			t.rules = append(t.rules, ">AT "+confidenceProperty+"^^xsd:decimal", ">A "+evidenceProperty, ">A "+sourceProperty)
		}
		if m.citesOn(rule) {
			t.names = append(t.names, name+" references", name+" type")
			t.rules = append(t.rules, ">A "+change.ReferenceIRI+" SPLIT=|", ">AI "+change.SynonymTypeIRI)
		}
	}
	return t
}

// citesOn says whether a rule is that of an OBO ontology's definitions or synonyms.
func (m *module) citesOn(rule string) bool {
	h := m.Habits
	return change.IsOBO(m.Header) && slices.ContainsFunc([]ontology.Wording{h.Definition, h.Synonym, h.RelatedSynonym, h.Abbreviation},
		func(w ontology.Wording) bool {
			return rule == annotationRule(w.Property, change.Literal{Language: w.Language})
		})
}

func (m *module) conceptLink(name string) string {
	if m.Habits.SKOSInOWL {
		return "I " + skos + name
	}
	return "AI " + skos + name
}

func annotationRule(property string, like change.Literal) string {
	switch {
	case like.Language != "":
		return "AL " + property + "@" + like.Language
	case like.Datatype != "":
		return "AT " + property + "^^" + like.Datatype
	}
	return "A " + property
}

// robotAxiom gives a statement's column and cell.
func (m *module) robotAxiom(s change.Statement) (column, string) {
	name, quoted := s.Fact.Predicate, func(iri string) string { return `"` + iri + `"` }
	filler := s.Literal.Functional(change.Bracketed)
	if s.Target != nil {
		filler = quoted(s.ObjectIRI)
	}
	if s.Kind == fact.Synonym && s.Property != m.Habits.Synonym.Property {
		name = string(s.Scope) + " synonym"
	}
	switch {
	case s.Form == change.SubclassOf:
		return column{"Parent", "SC %"}, s.ObjectIRI
	case s.Form == change.InstanceOf:
		return column{"Instance of", "TI %"}, s.ObjectIRI
	case s.Form == change.Broader:
		return column{"Broader", m.conceptLink("broader")}, s.ObjectIRI
	case s.Form == change.Annotation && s.Target == nil:
		return column{name, annotationRule(s.Property, s.Literal)}, s.Literal.Text
	case s.Form == change.Annotation:
		return column{name, "AI " + s.Property}, s.ObjectIRI
	case s.Form == change.Link && s.Target != nil:
		return column{name, "I " + s.Property}, s.ObjectIRI
	case s.Form == change.Link && s.Literal.Datatype == "":
		return column{name, "I " + s.Property}, s.Literal.Text
	case s.Form == change.Link:
		return column{name, "I " + s.Property}, s.Literal.Text + "^^" + s.Literal.Datatype
	}
	// ROBOT puts the cell in for the % by a regular expression, to which these two signs are special.
	filler = strings.NewReplacer(`\`, `\\`, "$", `\$`).Replace(filler)
	switch s.Form {
	case change.EveryHasSome:
		return column{name + " some", "SC " + quoted(s.Property) + " some %"}, filler
	case change.EveryHasValue:
		return column{name + " value", "SC " + quoted(s.Property) + " value %"}, filler
	}
	return column{"Instance that " + name + " some", "TI " + quoted(s.Property) + " some %"}, filler
}

// isAnnotatable is false of class assertions, whose annotations ROBOT drops in silence.
func isAnnotatable(rule string) bool { return !strings.HasPrefix(rule, "TI ") }
