package export

import (
	"bufio"
	"fmt"
	"iter"

	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

type xmlWriter struct {
	*bufio.Writer
	names *curies
}

func writeRDFXML(out *bufio.Writer, m *module, groups iter.Seq[[]resource]) error {
	w := xmlWriter{out, m.names}
	out.WriteString("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<rdf:RDF")
	for _, d := range m.names.declarations() {
		write(out, "\n    xmlns:", d.prefix, `="`, w.iri(d.namespace), `"`)
	}
	out.WriteString(">\n")
	for group := range groups {
		out.WriteByte('\n')
		for _, r := range group {
			if err := w.resource(r); err != nil {
				return err
			}
		}
	}
	out.WriteString("</rdf:RDF>\n")
	return nil
}

func (w xmlWriter) resource(r resource) error {
	element := "rdf:Description"
	if r.kind != "" {
		element = w.names.short(r.kind)
	}
	write(w.Writer, "  <", element, w.reference("rdf:about", r.subject))
	if len(r.pairs) == 0 {
		w.WriteString("/>\n")
		return nil
	}
	w.WriteString(">\n")
	for _, p := range r.pairs {
		name, attributes, err := w.element(p.predicate)
		if err != nil {
			return err
		}
		if p.object.kind == literalValue {
			write(w.Writer, "    ", p.object.XML(name, attributes), "\n")
		} else {
			write(w.Writer, "    <", name, attributes, w.reference("rdf:resource", p.object), "/>\n")
		}
	}
	write(w.Writer, "  </", element, ">\n")
	return nil
}

func (w xmlWriter) reference(attribute string, v value) string {
	switch {
	case v.kind == iriValue:
		return " " + attribute + `="` + w.iri(v.Text) + `"`
	case v.Text != "":
		return ` rdf:nodeID="` + v.Text + `"`
	}
	return ""
}

func (w xmlWriter) iri(iri string) string { return change.EscapeXML(rdf.Escape(iri)) }

// element gives a predicate's XML name. One such as RO_0002200 needs a namespace of its own, as no name begins with a digit.
func (w xmlWriter) element(predicate string) (name, attributes string, err error) {
	if prefix, local := w.names.split(predicate); prefix != "" && rdf.IsXMLName(local) {
		return prefix + ":" + local, "", nil
	}
	for start := range predicate {
		if rdf.IsXMLName(predicate[start:]) {
			return predicate[start:], ` xmlns="` + w.iri(predicate[:start]) + `"`, nil
		}
	}
	return "", "", fmt.Errorf("RDF/XML has no way to write the property <%s>; export as turtle", predicate)
}
