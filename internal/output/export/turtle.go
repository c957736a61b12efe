package export

import (
	"bufio"
	"iter"
	"strings"

	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

type turtleWriter struct {
	*bufio.Writer
	names *curies
}

func writeTurtle(out *bufio.Writer, m *module, groups iter.Seq[[]resource]) error {
	w := turtleWriter{out, m.names}
	for _, d := range m.names.declarations() {
		write(out, "@prefix ", d.prefix, ": <", rdf.Escape(d.namespace), "> .\n")
	}
	for group := range groups {
		out.WriteByte('\n')
		for _, r := range group {
			w.resource(r)
		}
	}
	return nil
}

// resource ends every line alike, so that one more statement changes no other line.
func (w turtleWriter) resource(r resource) {
	w.value(r.subject)
	if r.kind != "" {
		w.WriteString(" a ")
		w.iri(r.kind)
		w.WriteString(" ;")
	}
	for _, p := range r.pairs {
		w.WriteString("\n    ")
		if p.predicate == change.TypeIRI {
			w.WriteByte('a')
		} else {
			w.iri(p.predicate)
		}
		w.WriteByte(' ')
		w.value(p.object)
		w.WriteString(" ;")
	}
	w.WriteString("\n    .\n")
}

func (w turtleWriter) value(v value) {
	switch {
	case v.kind == iriValue:
		w.iri(v.Text)
	case v.kind == blankValue && v.Text == "":
		w.WriteString("[]")
	case v.kind == blankValue:
		write(w.Writer, "_:", v.Text)
	case v.Datatype == decimal && isBareDecimal(v.Text):
		w.WriteString(v.Text)
	default:
		w.WriteString(v.Turtle(w.name))
	}
}

// isBareDecimal says whether Turtle reads a number without quotes as a decimal.
func isBareDecimal(text string) bool {
	whole, fraction, _ := strings.Cut(text, ".")
	return fraction != "" && strings.Trim(whole+fraction, "0123456789") == ""
}

func (w turtleWriter) iri(iri string) { w.WriteString(w.name(iri)) }

func (w turtleWriter) name(iri string) string {
	if prefix, local := w.names.split(iri); prefix != "" && change.IsPlainName(local) {
		return prefix + ":" + local
	}
	return change.Bracketed(iri)
}

// write leaves errors to the buffer, which keeps the first for Flush.
func write(out *bufio.Writer, parts ...string) {
	for _, part := range parts {
		out.WriteString(part)
	}
}
