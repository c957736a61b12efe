package export

import (
	"bufio"
	"iter"
	"strings"

	"espalier/internal/ontology/rdf"
)

type turtleWriter struct {
	*bufio.Writer
	names   *curies
	escaper *strings.Replacer
}

func writeTurtle(out *bufio.Writer, m *module, groups iter.Seq[[]resource]) error {
	w := turtleWriter{out, m.names, strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`)}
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
		if p.predicate == rdfType {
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
	switch v.kind {
	case iriValue:
		w.iri(v.text)
	case blankValue:
		if v.text == "" {
			w.WriteString("[]")
		} else {
			write(w.Writer, "_:", v.text)
		}
	case decimalValue:
		w.WriteString(v.text)
	case textValue:
		write(w.Writer, `"`, w.escaper.Replace(printable(v.text)), `"`)
	case englishValue:
		write(w.Writer, `"`, w.escaper.Replace(printable(v.text)), `"@en`)
	}
}

func (w turtleWriter) iri(iri string) {
	if prefix, local := w.names.split(iri); prefix != "" && isPlainName(local) {
		write(w.Writer, prefix, ":", local)
	} else {
		write(w.Writer, "<", rdf.Escape(iri), ">")
	}
}

// write leaves errors to the buffer, which keeps the first for Flush.
func write(out *bufio.Writer, parts ...string) {
	for _, part := range parts {
		out.WriteString(part)
	}
}
