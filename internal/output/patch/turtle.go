package patch

import (
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

type turtle struct{ *source }

func (turtle) lacks(*change.Term, change.Statement) string { return "" }

func firstWord(text string) string {
	return text[:strings.IndexAny(text+" ", " \t\r\n")]
}

func (s turtleStyle) object(l line) string {
	if l.Target != nil {
		return s.spell(l.Target.IRI)
	}
	return l.Literal.Turtle(s.spell)
}

func (s turtleStyle) say(predicate, object string) saying {
	if predicate == change.TypeIRI {
		return saying{s.isA, object}
	}
	return saying{s.spell(predicate), object}
}

func (s turtleStyle) line(l line) saying {
	object := s.object(l)
	if l.Form.IsRestriction() {
		object = "[ " + strings.Join([]string{
			s.isA + " " + s.spell(rdf.OWLNamespace+"Restriction"),
			s.spell(rdf.OWLNamespace+"onProperty") + " " + s.spell(l.Property), s.spell(l.Quantifier()) + " " + object,
		}, s.semicolon()+" ") + " ]"
	}
	return s.say(l.Predicate(), object)
}

// notes writes the annotations of an entry's axioms.
func (s turtleStyle) notes(e *entry) (text string) {
	for _, l := range e.lines {
		if !l.hasNotes() {
			continue
		}
		sayings := []saying{
			s.say(change.TypeIRI, s.spell(rdf.OWLNamespace+"Axiom")), s.say(rdf.OWLNamespace+"annotatedSource", s.spell(e.IRI)),
			s.say(rdf.OWLNamespace+"annotatedProperty", s.spell(l.Property)), s.say(rdf.OWLNamespace+"annotatedTarget", s.object(l)),
		}
		for _, reference := range l.references {
			sayings = append(sayings, s.say(change.ReferenceIRI, change.Literal{Text: reference, Datatype: l.Literal.Datatype}.Turtle(s.spell)))
		}
		if l.SynonymType != "" {
			sayings = append(sayings, s.say(change.SynonymTypeIRI, s.spell(l.SynonymType)))
		}
		text += "\n" + s.statement("[]", sayings)
	}
	return text
}

func (t turtle) insertions(entries []*entry) []insertion {
	spell := newSpeller(t.source, firstWord, change.Bracketed).withPrefixes().spell
	l, usual := newLayout(t.source, t.Passages), orderOf(t.source)
	style := t.styleOf(slices.Concat(l.shelves[:]...), spell)
	after := func(b *block) int {
		if b == nil {
			return len(t.text)
		}
		return t.after(b.end())
	}
	var inside, between []insertion
	for _, e := range entries {
		var lines []line
		for _, kind := range e.types {
			lines = append(lines, linkLine(change.TypeIRI, kind))
		}
		lines = usual.sorted(append(lines, e.lines...))
		sayings := make([]saying, len(lines))
		for i, next := range lines {
			sayings[i] = style.line(next)
		}
		whole, old := style.statement(spell(e.IRI), sayings), l.blocks[e.IRI]
		if old == nil {
			between = append(between, insertion{after(l.anchor(e)), l.gapBefore(e, spell) + whole + style.notes(e)})
			continue
		}
		if predicates, pauses := t.pauses(old.passages[0], style); len(pauses) == 0 {
			inside = append(inside, insertion{after(old), whole})
		} else {
			for i, next := range sayings {
				p := nearest(pauses, usual.place(lines[i].Predicate(), predicates))
				inside = append(inside, insertion{p.at, p.indent + next.predicate + " " + next.object + style.semicolon() + "\n"})
			}
		}
		inside = append(inside, insertion{after(old), style.notes(e)})
	}
	for _, iri := range undeclared(t.source, entries) {
		gap := l.gapBefore(&entry{Term: &change.Term{Term: fact.Term{IRI: iri}}}, spell)
		declared := style.statement(spell(iri), []saying{style.say(change.TypeIRI, spell(rdf.OWLNamespace+"AnnotationProperty"))})
		between = append(between, insertion{after(l.declarationsEnd()), gap + declared})
	}
	return slices.DeleteFunc(append(inside, between...), func(i insertion) bool { return i.lines == "" })
}

// pause is the start of a line within a statement, where a further predicate can go before the one of that number.
type pause struct {
	slot, at int
	indent   string
}

// pauses also gives the statement's predicates. One that the file spells in an unusual way is left empty.
func (t turtle) pauses(p rdf.Passage, style turtleStyle) (predicates []string, pauses []pause) {
	iris := map[string]string{}
	for _, iri := range t.predicates(t.About(p.Subject)) {
		iris[style.say(iri, "").predicate] = iri
	}
	_, slots := t.slots(p)
	for i, s := range slots {
		predicates = append(predicates, iris[t.textAt(s.predicate)])
		if at := s.predicate.start; i > 0 && t.opensLine(at) {
			pauses = append(pauses, pause{i, t.lineStart(at), t.indentAt(at)})
		}
	}
	if n := len(slots); n > 0 && t.opensLine(p.End-1) && strings.HasPrefix(strings.TrimSpace(t.text[slots[n-1].end():p.End]), ";") {
		pauses = append(pauses, pause{n, t.lineStart(p.End - 1), t.indentAt(slots[n-1].predicate.start)})
	}
	return predicates, pauses
}

// nearest gives the first pause from a slot on, or else the last, as the line with the full stop must stay as it is.
func nearest(pauses []pause, slot int) pause {
	if at := slices.IndexFunc(pauses, func(p pause) bool { return p.slot >= slot }); at >= 0 {
		return pauses[at]
	}
	return pauses[len(pauses)-1]
}
