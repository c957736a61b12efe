package patch

import (
	"slices"
	"strings"

	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// functional edits OWL's functional syntax, laid out as the OWL API does it: declarations first, then a block for each entity.
type functional struct{ *source }

const declaration = "Declaration"

func (functional) lacks(*change.Term, change.Statement) string { return "" }

func (f functional) textOfPassage(p rdf.Passage) string { return f.text[p.Start:p.End] }

// declared gives the name in a declaration.
func declared(axiom string) string {
	if !strings.HasPrefix(axiom, declaration) {
		return ""
	}
	return strings.Trim(axiom[strings.LastIndexByte(axiom, '(')+1:], ") \t\r\n")
}

func (f functional) insertions(entries []*entry) []insertion {
	spell := newSpeller(f.source, declared, change.Bracketed).withPrefixes().spell
	axioms := slices.DeleteFunc(slices.Clone(f.Passages), func(p rdf.Passage) bool { return declared(f.textOfPassage(p)) != "" })
	l := newLayout(f.source, axioms)
	var inside, between []insertion
	for _, iri := range undeclared(f.source, entries) {
		inside = append(inside, f.declare("AnnotationProperty", iri, spell))
	}
	for _, e := range entries {
		if e.New {
			inside = append(inside, f.declare(e.Kind(), e.IRI, spell))
		}
		written := f.axioms(e, spell)
		if old := l.blocks[e.IRI]; old != nil {
			for _, axiom := range written {
				inside = append(inside, insertion{f.placeIn(old, f.rankOf(axiom, e, spell), e, spell), f.indentAt(old.start()) + axiom + "\n"})
			}
			continue
		}
		at, indent := f.closing(), ""
		if anchor := l.anchor(e); anchor != nil {
			at, indent = f.after(anchor.end()), f.indentAt(anchor.start())
		}
		gap := l.gapBefore(e, spell)
		if !e.IsClass() {
			gap = strings.Replace(gap, "# Class:", "# Individual:", 1)
		}
		between = append(between, insertion{at, gap + indent + strings.Join(written, "\n"+indent) + "\n"})
	}
	return append(inside, between...)
}

// closing gives the place before the bracket that ends the ontology.
func (f functional) closing() int {
	if len(f.Passages) > 0 {
		return f.after(f.Passages[len(f.Passages)-1].End)
	}
	return strings.LastIndexByte(f.text, ')')
}

// declare puts a declaration after the last of its kind that sorts before it, or else after all of them.
func (f functional) declare(kind, iri string, spell func(string) string) insertion {
	var before, last *rdf.Passage
	for i, p := range f.Passages {
		if text := f.textOfPassage(p); declared(text) != "" {
			last = &f.Passages[i]
			if name := f.Name(p.Subject); strings.Contains(text, "("+kind+"(") && name < iri && (before == nil || name > f.Name(before.Subject)) {
				before = last
			}
		}
	}
	text := declaration + "(" + kind + "(" + spell(iri) + "))\n"
	for _, p := range []*rdf.Passage{before, last} {
		if p != nil {
			return insertion{f.after(p.End), f.indentAt(p.Start) + text}
		}
	}
	return insertion{f.closing(), text}
}

func (f functional) axioms(e *entry, spell func(string) string) []string {
	var axioms []string
	for _, l := range e.lines {
		var notes []string
		for _, reference := range l.references {
			literal := change.Literal{Text: reference, Datatype: l.Literal.Datatype}
			notes = append(notes, change.FunctionalAnnotation(spell(change.ReferenceIRI), literal.Functional(spell)))
		}
		if l.SynonymType != "" {
			notes = append(notes, change.FunctionalAnnotation(spell(change.SynonymTypeIRI), spell(l.SynonymType)))
		}
		if property := f.about(l.Property); l.Target != nil && (l.Form == change.Annotation || l.Form == change.Broader) &&
			slices.Contains(property, rdf.Pair{Predicate: rdf.Type, Object: rdf.ObjectProperty}) {
			l.Form = change.Link
		}
		axioms = append(axioms, l.Functional(e.IRI, spell, notes...))
	}
	if e.New && e.Concept {
		axioms = append(axioms, "ClassAssertion("+spell(rdf.SKOSNamespace+"Concept")+" "+spell(e.IRI)+")")
	}
	slices.SortStableFunc(axioms, func(a, b string) int { return strings.Compare(f.rankOf(a, e, spell), f.rankOf(b, e, spell)) })
	return axioms
}

// rankOf gives a text that sorts axioms as the OWL API does: annotations by their properties, then named parents before the rest.
func (f functional) rankOf(axiom string, e *entry, spell func(string) string) string {
	if !strings.HasPrefix(axiom, "AnnotationAssertion") {
		isParent := strings.HasPrefix(axiom, "SubClassOf") || strings.HasPrefix(axiom, "ClassAssertion")
		switch {
		case strings.HasPrefix(axiom, "EquivalentClasses"):
			return "1"
		case isParent && !strings.Contains(axiom, "ValuesFrom(") && !strings.Contains(axiom, " Object") && !strings.Contains(axiom, "HasValue("):
			return "2"
		case isParent:
			return "3"
		}
		return "4"
	}
	properties := f.predicates(f.about(e.IRI))
	for _, l := range e.lines {
		properties = append(properties, l.Property)
	}
	for _, property := range properties {
		if _, value, found := strings.Cut(axiom, spell(property)+" "+spell(e.IRI)+" "); found {
			return "0" + property + " " + value
		}
	}
	return "0"
}

// placeIn gives the start of the first line that sorts after an axiom, or else the end of the block.
func (f functional) placeIn(old *block, rank string, e *entry, spell func(string) string) int {
	for _, p := range old.passages {
		if f.opensLine(p.Start) && f.rankOf(f.textOfPassage(p), e, spell) > rank {
			return f.lineStart(p.Start)
		}
	}
	return f.after(old.end())
}
