package patch

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"espalier/internal/base/fault"
	"espalier/internal/fact"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

type rdfXML struct {
	layout
	// prefixes holds, by namespace, what the root element declares: "owl:", or "" for its default.
	prefixes map[string]string
	spell    func(iri string) string
	// isASCII says that the file declares an encoding other than UTF-8.
	isASCII bool
}

func newRDFXML(file *source) (syntax, error) {
	if len(file.Passages) == 0 || file.Prefixes["rdf"] != rdf.RDFNamespace {
		return nil, &fault.Error{
			File: file.path, Message: "apply needs the terms to be described inside <rdf:RDF>", Remedy: "save the file anew with Protégé or ROBOT",
		}
	}
	head := file.text[:file.Passages[0].Start]
	x := rdfXML{layout: newLayout(file, file.Passages), prefixes: map[string]string{}}
	for _, prefix := range slices.Sorted(maps.Keys(file.Prefixes)) {
		if prefix != "" && strings.Contains(head, "xmlns:"+prefix+"=") {
			x.prefixes[file.Prefixes[prefix]] = prefix + ":"
		} else if prefix == "" && strings.Contains(head, "xmlns=") {
			x.prefixes[file.Prefixes[prefix]] = ""
		}
	}
	encoding := regexp.MustCompile(`^<\?xml[^>]*encoding=["']([^"']+)`).FindStringSubmatch(head)
	x.isASCII = encoding != nil && !strings.EqualFold(encoding[1], "UTF-8")
	name := regexp.MustCompile(`^<[^>]*?\srdf:(about|ID)="([^"]*)"`)
	x.spell = newSpeller(file, func(element string) string {
		switch found := name.FindStringSubmatch(element); {
		case found == nil:
			return ""
		case found[1] == "ID":
			return "#" + found[2]
		default:
			return found[2]
		}
	}, func(iri string) string { return change.EscapeXML(rdf.Escape(iri)) }).spell
	return x, nil
}

func (rdfXML) lacks(_ *change.Term, s change.Statement) string {
	if namespace, _ := splitXML(s.Predicate()); namespace == "" {
		return "RDF/XML has no way to write this property"
	}
	return ""
}

// splitXML cuts an IRI before the longest XML name that it ends in.
func splitXML(iri string) (namespace, local string) {
	for start := range iri {
		if rdf.IsXMLName(iri[start:]) {
			return iri[:start], iri[start:]
		}
	}
	return "", ""
}

// element gives the name for an IRI, and the attribute that declares its namespace if the file does not.
func (x rdfXML) element(iri string) (name, attributes string) {
	namespace, local := splitXML(iri)
	if prefix, declared := x.prefixes[namespace]; declared && !x.spellsOut {
		return prefix + local, ""
	}
	return local, ` xmlns="` + change.EscapeXML(namespace) + `"`
}

// nest writes an element around its children's lines, which it indents by a step.
func (x rdfXML) nest(iri, attributes, step string, children []string) []string {
	name, declaration := x.element(iri)
	lines := []string{"<" + name + declaration + attributes + ">"}
	for _, child := range children {
		lines = append(lines, step+child)
	}
	return append(lines, "</"+name+">")
}

func (x rdfXML) leaf(predicate string, l line) string {
	name, declaration := x.element(predicate)
	if l.Target != nil {
		return "<" + name + declaration + ` rdf:resource="` + x.spell(l.Target.IRI) + `"/>`
	}
	return l.Literal.XML(name, declaration)
}

func (x rdfXML) link(predicate, iri string) string {
	return x.leaf(predicate, linkLine(predicate, iri))
}

func (x rdfXML) property(l line, step string) []string {
	if !l.Form.IsRestriction() {
		return []string{x.leaf(l.Predicate(), l)}
	}
	parts := []string{x.link(rdf.OWLNamespace+"onProperty", l.Property), x.leaf(l.Quantifier(), l)}
	return x.nest(l.Predicate(), "", step, x.nest(rdf.OWLNamespace+"Restriction", "", step, parts))
}

// notes writes the annotations of an entry's axioms.
func (x rdfXML) notes(e *entry, step string) (lines []string) {
	for _, l := range e.lines {
		if !l.hasNotes() {
			continue
		}
		children := []string{
			x.link(rdf.OWLNamespace+"annotatedSource", e.IRI), x.link(rdf.OWLNamespace+"annotatedProperty", l.Property),
			x.leaf(rdf.OWLNamespace+"annotatedTarget", l),
		}
		for _, reference := range l.references {
			children = append(children, x.leaf(change.ReferenceIRI, textLine("", change.Literal{Text: reference, Datatype: l.Literal.Datatype})))
		}
		if l.SynonymType != "" {
			children = append(children, x.link(change.SynonymTypeIRI, l.SynonymType))
		}
		lines = append(lines, x.nest(rdf.OWLNamespace+"Axiom", "", step, children)...)
	}
	return lines
}

func (x rdfXML) indented(indent string, lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(indent)
		for _, r := range line {
			if x.isASCII && r > unicode.MaxASCII {
				fmt.Fprintf(&text, "&#%d;", r)
			} else {
				text.WriteRune(r)
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// children gives the predicates that open a line of an element, and the starts of those lines.
// A text or comment could look like one, so a second try takes none.
func (x rdfXML) children(p rdf.Passage, indent string) (predicates []string, starts []int) {
	all := x.predicates(x.About(p.Subject))
	for start := x.nextLine(p.Start); start < p.End && !x.spellsOut; start = x.nextLine(start) {
		for _, predicate := range all {
			name, _ := x.element(predicate)
			if rest, found := strings.CutPrefix(x.text[start:p.End], indent+"<"+name); found && strings.IndexAny(rest, " >/") == 0 {
				predicates, starts = append(predicates, predicate), append(starts, start)
			}
		}
	}
	return predicates, starts
}

func (x rdfXML) insertions(entries []*entry) []insertion {
	var inside, between []insertion
	usual := orderOf(x.source)
	last := &block{passages: x.Passages[len(x.Passages)-1:]}
	for _, e := range entries {
		old := x.blocks[e.IRI]
		model := old
		if old == nil {
			if model = x.anchor(e); model == nil {
				model = last
			}
		}
		first, at := model.passages[0], x.after(model.end())
		indent, step := x.indentAt(first.Start), "    "
		if second := x.nextLine(first.Start); second < first.End && len(x.indentAt(second)) > len(indent) {
			step = x.indentAt(second)[len(indent):]
		}
		kind, children := rdf.RDFNamespace+"Description", []string(nil)
		for i, iri := range e.types {
			if i == 0 && !strings.HasPrefix(x.text[first.Start:], "<rdf:Description") {
				kind = iri
			} else {
				children = append(children, x.link(change.TypeIRI, iri))
			}
		}
		lines := usual.sorted(e.lines)
		for _, l := range lines {
			children = append(children, x.property(l, step)...)
		}
		whole := x.indented(indent, append(x.nest(kind, ` rdf:about="`+x.spell(e.IRI)+`"`, step, children), x.notes(e, step)...))
		closing := x.lineStart(first.End)
		lastLine := strings.TrimSpace(x.text[closing:first.End])
		switch {
		case old == nil:
			between = append(between, insertion{at, x.gapBefore(e, rdf.Escape) + whole})
		case closing > first.Start && strings.Count(lastLine, "<") == 1 && strings.HasPrefix(lastLine, "</"):
			predicates, starts := x.children(first, indent+step)
			for _, l := range lines {
				place := append(starts, closing)[usual.place(l.Predicate(), predicates)]
				inside = append(inside, insertion{place, x.indented(indent+step, x.property(l, step))})
			}
			inside = append(inside, insertion{at, x.indented(indent, x.notes(e, step))})
		default:
			inside = append(inside, insertion{at, whole})
		}
	}
	for _, iri := range undeclared(x.source, entries) {
		name, declaration := x.element(rdf.OWLNamespace + "AnnotationProperty")
		element := "<" + name + declaration + ` rdf:about="` + x.spell(iri) + `"/>`
		before := cmp.Or(x.declarationsEnd(), last)
		gap := x.gapBefore(&entry{Term: &change.Term{Term: fact.Term{IRI: iri}}}, rdf.Escape)
		between = append(between, insertion{x.after(before.end()), gap + x.indented(x.indentAt(before.start()), []string{element})})
	}
	return slices.DeleteFunc(append(inside, between...), func(i insertion) bool { return i.lines == "" })
}
