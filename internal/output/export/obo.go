package export

import (
	"bufio"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// writeOBO gives the ontology's own terms a bare stanza in place of an import, which OBO readers would fetch from the network.
func writeOBO(out *bufio.Writer, m *module) error {
	out.WriteString("format-version: 1.4\n")
	if m.usesSynonymType() {
		write(out, "synonymtypedef: ", change.OBOID(m.Habits.AbbreviationType), " \"abbreviation\"\n")
	}
	write(out, "ontology: ", strings.TrimPrefix(m.iri, rdf.OBONamespace), "\n")
	if axioms := m.beyondOBO(); len(axioms) > 0 {
		write(out, `owl-axioms: Ontology(\n`)
		for _, axiom := range axioms {
			write(out, change.OBOText(axiom), `\n`)
		}
		out.WriteString(")\n")
	}
	for _, term := range m.Terms {
		if !isIndividual(term) {
			m.writeStanza(out, term)
		}
	}
	for _, property := range m.Properties {
		if property.Kind == ontology.DataProperty {
			continue
		}
		write(out, "\n[Typedef]\nid: ", change.OBOID(property.IRI))
		if property.IsNew() {
			write(out, "\nname: ", change.OBOText(property.Label), "\n")
		} else {
			write(out, " ! ", change.OBOText(property.Label), "\n")
		}
		if property.Kind == ontology.AnnotationProperty {
			out.WriteString("is_metadata_tag: true\n")
		}
	}
	return nil
}

// isIndividual is false of all concepts, which OBO has as terms.
func isIndividual(term *change.Term) bool { return term.Individual && !term.Concept }

func (m *module) usesSynonymType() bool {
	for _, term := range m.Terms {
		for _, s := range term.Statements {
			if s.SynonymType != "" {
				return true
			}
		}
	}
	return false
}

// fitsStanza is false of what a [Term] cannot say. The OWL API stops reading at an [Instance], so none is written.
func fitsStanza(term *change.Term, s change.Statement) bool {
	return !isIndividual(term) && s.Form != change.EveryHasValue && s.Form != change.InstanceHasSome &&
		s.Form != change.Link && s.Form != change.InstanceOf && s.Literal.IsBuiltIn()
}

// beyondOBO gives the axioms that go into the header, in functional syntax, as the OWL API puts them there.
func (m *module) beyondOBO() []string {
	var axioms []string
	for _, property := range m.Properties {
		if property.Kind == ontology.DataProperty {
			axioms = append(axioms, "Declaration(DataProperty("+change.Bracketed(property.IRI)+"))")
		}
	}
	for _, term := range m.Terms {
		if isIndividual(term) {
			axioms = append(axioms, "Declaration(NamedIndividual("+change.Bracketed(term.IRI)+"))")
			if property, label := m.Label(term); term.NeedsLabel() {
				naming := change.Statement{Form: change.Annotation, Property: property, Literal: label}
				axioms = append(axioms, naming.Functional(term.IRI, change.Bracketed))
			}
		}
		for _, s := range term.Statements {
			if fitsStanza(term, s) {
				continue
			}
			var notes []string
			for _, q := range m.qualifiers(s) {
				text := change.Literal{Text: q.value}.Functional(change.Bracketed)
				notes = append(notes, change.FunctionalAnnotation(change.Bracketed(rdf.OBOInOWLNamespace+q.name), text))
			}
			axioms = append(axioms, s.Functional(term.IRI, change.Bracketed, notes...))
		}
	}
	return axioms
}

type qualifier struct{ name, value string }

func (m *module) qualifiers(s change.Statement) []qualifier {
	if s.ID == "" {
		return nil
	}
	qualifiers := []qualifier{{"confidence", confidence(s.Fact)}}
	if sentence, source := bestEvidence(m.Result, s.Fact); sentence != "" {
		qualifiers = append(qualifiers, qualifier{"evidence", sentence}, qualifier{"source", source})
	}
	if s.Status != fact.Added {
		qualifiers = append(qualifiers, qualifier{"status", string(s.Status)})
	}
	return qualifiers
}

func (m *module) writeStanza(out *bufio.Writer, term *change.Term) {
	write(out, "\n[Term]\nid: ", change.OBOID(term.IRI))
	// A name that differs from the ontology's, if only by its language tag, would be a second label.
	if term.NeedsLabel() || change.IsOBO(m.Header) && m.Habits.Label.Language == "" {
		write(out, "\nname: ", change.OBOText(term.Label), "\n")
	} else {
		write(out, " ! ", change.OBOText(term.Label), "\n")
	}
	for _, s := range term.Statements {
		if !fitsStanza(term, s) {
			continue
		}
		var references []string
		if s.Kind.HasText() {
			references = m.References(s)
		}
		tag, value := s.OBO(change.OBOID, references)
		write(out, tag, ": ", value)
		var parts []string
		for _, q := range m.qualifiers(s) {
			parts = append(parts, q.name+"="+change.OBOQuoted(q.value))
		}
		if parts != nil {
			write(out, " {", strings.Join(parts, ", "), "}")
		}
		if s.Target != nil {
			write(out, " ! ", change.OBOText(s.Target.Label))
		}
		out.WriteByte('\n')
	}
}
