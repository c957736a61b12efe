package xmlscan

import (
	"strings"

	"espalier/internal/ontology/rdf"
)

var endsName = [256]bool{
	' ': true, '\t': true, '\n': true, '\r': true, '>': true, '<': true, '/': true, '=': true, '"': true, '\'': true, '&': true,
}

// name reads a name, whose Space is still to be found.
func (r *Reader) name() (whole string, name Name) {
	text, start := r.Text, r.Pos
	end, colon := start, start-1
	for ; end < len(text) && !endsName[text[end]]; end++ {
		if text[end] == ':' {
			colon = end
		}
	}
	if end == colon+1 {
		r.Expected("a name")
	}
	r.Pos = end
	return text[start:end], Name{Prefix: text[start:max(start, colon)], Local: text[colon+1 : end]}
}

func (r *Reader) startTag() {
	r.Descend()
	var tag string
	tag, r.Name = r.name()
	r.open = append(r.open, element{tag, r.Base, len(r.shadowed)})
	r.Attributes = r.Attributes[:0]
	for r.skipSpace(); r.Peek() != '>' && r.Peek() != '/'; r.skipSpace() {
		r.attribute()
	}
	if r.empty = r.Take("/"); !r.Take(">") {
		r.Expected(`">"`)
	}
	r.Name.Space = r.namespace(r.Name.Prefix)
	for i := range r.Attributes {
		if attribute := &r.Attributes[i]; attribute.Prefix != "" {
			attribute.Space = r.namespace(attribute.Prefix)
		}
	}
}

func (r *Reader) attribute() {
	whole, name := r.name()
	if r.skipSpace(); !r.Take("=") {
		r.Expected(`"=" after the attribute ` + whole)
	}
	r.skipSpace()
	start := r.Pos
	value := r.quoted()
	if strings.IndexByte(value, '<') >= 0 {
		r.Pos = start
		r.Fail(`the value of %s holds "<"; close its quotes, or write &lt;`, whole)
	}
	if strings.IndexByte(value, '\n') >= 0 || strings.IndexByte(value, '\t') >= 0 || strings.IndexByte(value, '\r') >= 0 {
		value = strings.ReplaceAll(strings.ReplaceAll(normalLineEnds(value), "\n", " "), "\t", " ")
	}
	value = r.decode(value)
	switch {
	case whole == "xmlns":
		r.bind("", value)
	case name.Prefix == "xmlns":
		r.bind(name.Local, value)
	case whole == "xml:base":
		r.Base = r.Namespace(rdf.Resolve(r.Base, value))
	default:
		r.Attributes = append(r.Attributes, Attribute{name, value})
	}
}

func (r *Reader) quoted() string {
	if c := r.Peek(); c != '"' && c != '\'' {
		r.Expected("a value in quotes")
	}
	r.Pos++
	return r.until(r.Text[r.Pos-1 : r.Pos])
}

func (r *Reader) bind(prefix, namespace string) {
	r.shadowed = append(r.shadowed, binding{prefix, r.namespaces[prefix]})
	r.namespaces[prefix] = r.Namespace(namespace)
	if len(r.open) == 1 {
		r.graph.Declare(prefix, namespace)
	}
}

func (r *Reader) namespace(prefix string) string {
	namespace := r.namespaces[prefix]
	if namespace == "" && prefix != "" {
		r.Fail(`the prefix %q is not declared; add xmlns:%s="..." to the first element`, prefix, prefix)
	}
	return namespace
}

func (r *Reader) endTag() {
	start, tag := r.Pos, r.open[len(r.open)-1].tag
	r.Pos += len("</")
	matches := r.Take(tag)
	if r.skipSpace(); !matches || !r.Take(">") {
		r.Pos = start
		r.Expected("</" + tag + ">")
	}
}

func (r *Reader) closeElement() Event {
	closed := r.open[len(r.open)-1]
	r.open, r.Base, r.empty = r.open[:len(r.open)-1], closed.base, false
	for len(r.shadowed) > closed.shadowed {
		last := r.shadowed[len(r.shadowed)-1]
		r.namespaces[last.prefix], r.shadowed = last.namespace, r.shadowed[:len(r.shadowed)-1]
	}
	r.Ascend()
	return End
}
