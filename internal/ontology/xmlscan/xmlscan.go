// Package xmlscan reads the elements of an XML ontology.
// It expands the entities that the file itself declares, within a limit, and never reads another file.
//
// It copies no text, and so reads 3 MB of RDF/XML 11 times as fast as encoding/xml, which also refuses declared entities
// such as those of the W3C wine ontology. The lexer that documents use is as fast, but knows no namespaces or entities.
package xmlscan

import (
	"strings"

	"espalier/internal/ontology/rdf"
)

// Namespace is that of the prefix xml.
const Namespace = "http://www.w3.org/XML/1998/namespace"

// Event is what Next has read.
type Event uint8

// The events. An empty element gives a Start and an End.
const (
	Start Event = iota
	End
	Characters
)

// Name is the name of an element or attribute.
type Name struct{ Space, Prefix, Local string }

func (n Name) String() string { return strings.TrimPrefix(n.Prefix+":"+n.Local, ":") }

// Attribute is any but a namespace declaration.
type Attribute struct {
	Name
	Value string
}

// Reader reads one event at a time. Its fields hold until the next.
type Reader struct {
	rdf.Scanner
	Name       Name
	Attributes []Attribute
	Content    string

	graph      *rdf.Graph
	namespaces map[string]string
	shadowed   []binding
	open       []element
	empty      bool
	entities   map[string]*entity
	// allowance is how many more bytes entities may expand to.
	allowance int
}

type binding struct{ prefix, namespace string }

// element is an open element, and what its end restores.
type element struct {
	tag, base string
	shadowed  int
}

// NewReader reads up to the start of the root element. It declares the file's prefixes in the graph, and follows xml:base.
func NewReader(source rdf.Source, graph *rdf.Graph) *Reader {
	r := &Reader{
		Scanner: rdf.Scanner{Source: source}, graph: graph, namespaces: map[string]string{"xml": Namespace},
		entities: map[string]*entity{}, allowance: baseAllowance + allowancePerByte*len(source.Text),
	}
	if r.skipMarkup(); r.Take("<!DOCTYPE") {
		r.doctype()
		r.skipMarkup()
	}
	if !r.Take("<") {
		r.Expected("an XML element")
	}
	r.startTag()
	return r
}

// Finish checks that nothing follows the root element.
func (r *Reader) Finish() {
	if r.skipMarkup(); !r.AtEnd() {
		r.Expected("the end of the file")
	}
}

// Next reads a tag or a run of text. It may be called only while an element is open.
func (r *Reader) Next() Event {
	for !r.empty {
		if r.Peek() != '<' {
			length := strings.IndexByte(r.Rest(), '<')
			if length < 0 {
				r.Pos = len(r.Text)
				r.Expected("</" + r.open[len(r.open)-1].tag + ">")
			}
			r.Content = r.decode(r.Rest()[:length])
			r.Pos += length
			return Characters
		}
		switch r.At(r.Pos + 1) {
		case '/':
			r.endTag()
			return r.closeElement()
		case '!', '?':
			if r.Take("<![CDATA[") {
				r.Content = normalLineEnds(r.until("]]>"))
				return Characters
			}
			if !r.skipComment() {
				r.Expected("an element or a comment")
			}
		default:
			r.Pos++
			r.startTag()
			return Start
		}
	}
	return r.closeElement()
}

// Child moves to the next child of an element that holds no text, and is false at the element's end.
func (r *Reader) Child() bool {
	for {
		if !r.empty {
			r.skipSpace()
		}
		start := r.Pos
		if event := r.Next(); event != Characters {
			return event == Start
		}
		if strings.TrimSpace(r.Content) != "" {
			r.Pos = start
			r.Expected("an element")
		}
	}
}

// TextOrChild reads an element's text up to its end or its first child, and says whether it met a child.
func (r *Reader) TextOrChild() (text string, child bool) {
	var more []byte
	for {
		switch event := r.Next(); {
		case event != Characters && more != nil:
			return text + string(more), event == Start
		case event != Characters:
			return text, event == Start
		case text == "":
			text = r.Content
		default:
			more = append(more, r.Content...)
		}
	}
}

// Attribute gives the value of the attribute with this local name, or nothing.
func (r *Reader) Attribute(local string) string {
	for _, attribute := range r.Attributes {
		if attribute.Local == local {
			return attribute.Value
		}
	}
	return ""
}

func (r *Reader) skipSpace() {
	text, i := r.Text, r.Pos
	for i < len(text) && rdf.IsSpace(text[i]) {
		i++
	}
	r.Pos = i
}

func (r *Reader) skipComment() bool {
	switch {
	case r.Take("<!--"):
		r.until("-->")
	case r.Take("<?"):
		r.until("?>")
	default:
		return false
	}
	return true
}

func (r *Reader) skipMarkup() {
	for r.skipSpace(); r.skipComment(); {
		r.skipSpace()
	}
}

// until reads past the next closing mark, and gives what came before it.
func (r *Reader) until(mark string) string {
	length := strings.Index(r.Rest(), mark)
	if length < 0 {
		r.Fail("%s is missing after this; is the file complete?", mark)
	}
	text := r.Rest()[:length]
	r.Pos += length + len(mark)
	return text
}
