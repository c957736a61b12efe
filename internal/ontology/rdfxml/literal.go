package rdfxml

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"espalier/internal/ontology/xmlscan"
)

// canonical writes an element's content as exclusive canonical XML, without comments.
// Declared holds the namespaces that the markup so far has declared.
func (p *parser) canonical(out *strings.Builder, declared map[string]string) {
	for event := p.Next(); event != xmlscan.End; event = p.Next() {
		if event == xmlscan.Characters {
			writeEscaped(out, p.Content, "&<>\r")
			continue
		}
		tag := p.Name.String()
		out.WriteString("<" + tag)
		used := map[string]string{p.Name.Prefix: p.Name.Space}
		for _, attribute := range p.Attributes {
			if attribute.Prefix != "" {
				used[attribute.Prefix] = attribute.Space
			}
		}
		inner := maps.Clone(declared)
		for _, prefix := range slices.Sorted(maps.Keys(used)) {
			if inner[prefix] != used[prefix] {
				inner[prefix] = used[prefix]
				writeAttribute(out, strings.TrimSuffix("xmlns:"+prefix, ":"), used[prefix])
			}
		}
		slices.SortFunc(p.Attributes, func(a, b xmlscan.Attribute) int {
			return cmp.Or(strings.Compare(a.Space, b.Space), strings.Compare(a.Local, b.Local))
		})
		for _, attribute := range p.Attributes {
			writeAttribute(out, attribute.Name.String(), attribute.Value)
		}
		out.WriteString(">")
		p.canonical(out, inner)
		out.WriteString("</" + tag + ">")
	}
}

func writeAttribute(out *strings.Builder, name, value string) {
	out.WriteString(" " + name + `="`)
	writeEscaped(out, value, "&<\"\t\n\r")
	out.WriteString(`"`)
}

func writeEscaped(out *strings.Builder, text, special string) {
	escapes := [...]string{'&': "&amp;", '<': "&lt;", '>': "&gt;", '"': "&quot;", '\t': "&#x9;", '\n': "&#xA;", '\r': "&#xD;"}
	for i := range len(text) {
		if c := text[i]; strings.IndexByte(special, c) >= 0 {
			out.WriteString(escapes[c])
		} else {
			out.WriteByte(c)
		}
	}
}
