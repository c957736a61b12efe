package patch

import (
	"slices"
	"strings"

	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

type turtle struct{ *source }

func (turtle) lacks(*change.Term, change.Statement) string { return "" }

func firstWord(text string) string {
	return text[:strings.IndexAny(text+" ", " \t\r\n")]
}

// turtleStyle is how a statement is laid out.
type turtleStyle struct {
	spell func(iri string) string
	// isA is "a" or rdf:type. first stands between the subject and its first predicate, and next before each further one.
	isA, first, next string
	// aligned says that predicates stand below the first, wherever that is.
	aligned bool
	// semicolon and end have any space before them.
	semicolon, end string
}

func (t turtle) styleOf(model *block, spell func(string) string) turtleStyle {
	style := turtleStyle{spell: spell, isA: "a", first: " ", next: "\n    ", semicolon: " ;", end: " ."}
	if model == nil {
		return style
	}
	p := model.passages[0]
	text := strings.ReplaceAll(t.text[p.Start:p.End], t.newline, "\n")
	subject := firstWord(text)
	if strings.Contains(text, "rdf:type ") && !t.spellsOut {
		style.isA = "rdf:type"
	}
	if strings.Count(text, " ;") < strings.Count(text, ";\n") {
		style.semicolon = ";"
	}
	head, rest, isLong := strings.Cut(text, "\n")
	if !isLong {
		style.next = " "
		return style
	}
	indent := rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))]
	style.next, style.aligned = "\n"+indent, len(indent) == len(subject)+1
	if strings.TrimSpace(head) == subject {
		style.first, style.aligned = style.next, false
	}
	if last := text[strings.LastIndexByte(text, '\n'):]; strings.TrimSpace(last) == "." {
		style.end = style.semicolon + last
	} else if !strings.HasSuffix(text, " .") {
		style.end = "."
	}
	return style
}

func (s turtleStyle) statement(subject string, pairs []string) string {
	if s.aligned {
		s.next = "\n" + strings.Repeat(" ", len(subject)+1)
	}
	return subject + s.first + strings.Join(pairs, s.semicolon+s.next) + s.end + "\n"
}

func (s turtleStyle) object(l line) string {
	if l.Target != nil {
		return s.spell(l.Target.IRI)
	}
	return l.Literal.Turtle(s.spell)
}

func (s turtleStyle) pair(predicate, object string) string {
	if predicate == change.TypeIRI {
		return s.isA + " " + object
	}
	return s.spell(predicate) + " " + object
}

func (s turtleStyle) line(l line) string {
	object := s.object(l)
	if l.Form.IsRestriction() {
		object = "[ " + strings.Join([]string{
			s.pair(change.TypeIRI, s.spell(rdf.OWLNamespace+"Restriction")),
			s.pair(rdf.OWLNamespace+"onProperty", s.spell(l.Property)), s.pair(l.Quantifier(), object),
		}, s.semicolon+" ") + " ]"
	}
	return s.pair(l.Predicate(), object)
}

// notes writes the annotations of an entry's axioms.
func (s turtleStyle) notes(e *entry) (text string) {
	s.aligned = false
	if len(s.next) > len("\n        ") {
		s.next = "\n   "
	}
	for _, l := range e.lines {
		if !l.hasNotes() {
			continue
		}
		pairs := []string{
			s.pair(change.TypeIRI, s.spell(rdf.OWLNamespace+"Axiom")), s.pair(rdf.OWLNamespace+"annotatedSource", s.spell(e.IRI)),
			s.pair(rdf.OWLNamespace+"annotatedProperty", s.spell(l.Property)), s.pair(rdf.OWLNamespace+"annotatedTarget", s.object(l)),
		}
		for _, reference := range l.references {
			pairs = append(pairs, s.pair(change.ReferenceIRI, change.Literal{Text: reference, Datatype: l.Literal.Datatype}.Turtle(s.spell)))
		}
		if l.SynonymType != "" {
			pairs = append(pairs, s.pair(change.SynonymTypeIRI, s.spell(l.SynonymType)))
		}
		text += "\n" + s.statement("[]", pairs)
	}
	return text
}

func (t turtle) insertions(entries []*entry) []insertion {
	spell := newSpeller(t.source, firstWord, change.Bracketed).withPrefixes().spell
	l := newLayout(t.source, t.Passages)
	var inside, between []insertion
	for _, e := range entries {
		old := l.blocks[e.IRI]
		model := old
		if old == nil {
			model = l.anchor(e)
		}
		style, at := t.styleOf(model, spell), len(t.text)
		if model != nil {
			at = t.after(model.end())
		}
		var pairs []string
		for _, kind := range e.types {
			pairs = append(pairs, style.pair(change.TypeIRI, spell(kind)))
		}
		for _, next := range l.inOrderOf(model, e.lines) {
			pairs = append(pairs, style.line(next))
		}
		if old == nil {
			between = append(between, insertion{at, l.gapBefore(e, spell) + style.statement(spell(e.IRI), pairs) + style.notes(e)})
			continue
		}
		if pauses := t.pauses(old.passages[0]); len(pauses) == 0 {
			inside = append(inside, insertion{at, style.statement(spell(e.IRI), pairs)})
		} else {
			for _, pair := range pairs {
				inside = append(inside, insertion{t.pauseFor(pair, pauses), style.next[1:] + pair + style.semicolon + "\n"})
			}
		}
		inside = append(inside, insertion{at, style.notes(e)})
	}
	for _, iri := range undeclared(t.source, entries) {
		between = append(between, insertion{len(t.text), "\n" + spell(iri) + " a " + spell(rdf.OWLNamespace+"AnnotationProperty") + " .\n"})
	}
	return slices.DeleteFunc(append(inside, between...), func(i insertion) bool { return i.lines == "" })
}

// pause is a line that a predicate's objects end on, with a semicolon, so that another predicate may follow it.
type pause struct {
	predicate string
	next      int
}

// pauses stops at a long string or a comment, which could hide anything.
func (t turtle) pauses(p rdf.Passage) []pause {
	var pauses []pause
	depth, predicate := 0, ""
	for start := p.Start; t.nextLine(start) < p.End; start = t.nextLine(start) {
		text := strings.TrimSpace(t.text[start:t.nextLine(start)])
		if predicate == "" {
			predicate = firstWord(text)
		}
		closer := byte(0)
		for i := 0; i < len(text); i++ {
			switch c := text[i]; {
			case c == '\\':
				i++
			case closer != 0 && c == closer:
				closer = 0
			case closer != 0:
			case c == '#' || strings.HasPrefix(text[i:], `"""`) || strings.HasPrefix(text[i:], "'''"):
				return pauses
			case c == '"' || c == '\'':
				closer = c
			case c == '<':
				closer = '>'
			default:
				depth += count(c == '[' || c == '(') - count(c == ']' || c == ')')
			}
		}
		if depth == 0 && strings.HasSuffix(text, ";") {
			pauses, predicate = append(pauses, pause{predicate, t.nextLine(start)}), ""
		}
	}
	return pauses
}

// pauseFor prefers the place after the last objects of the same predicate.
func (t turtle) pauseFor(pair string, pauses []pause) int {
	for _, p := range slices.Backward(pauses) {
		if p.predicate == firstWord(pair) {
			return p.next
		}
	}
	return pauses[len(pauses)-1].next
}
