package extract

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"io"
	"unicode"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"
)

const (
	maxXMLDepth      = 512
	maxXMLAttributes = 10_000
)

// xmlElement is a start tag. Its names have no prefixes.
type xmlElement struct {
	name       []byte
	attributes []xmlAttribute
	// A vocabulary may set a heading's level, and the text that an empty element stands for.
	level int
	text  string
}

type xmlAttribute struct{ name, quoted []byte }

func (e *xmlElement) attribute(name string) string {
	for _, attribute := range e.attributes {
		if string(attribute.name) == name {
			return string(bytes.Trim(attribute.quoted, `"'`))
		}
	}
	return ""
}

// read does not match tags, as an article cut from a set leaves the set's element open. It never reads a DTD.
// The lexer copies nothing, which makes it nine times as fast as encoding/xml.
func (w *xmlWriter) read(source []byte) error {
	input := parse.NewInputBytes(source)
	lexer := xml.NewLexer(input)
	broken := func(problem string) error {
		return fmt.Errorf("broken XML on line %d: %s", 1+bytes.Count(source[:min(input.Offset(), len(source))], []byte("\n")), problem)
	}
	const strayBracket = `a "<" begins no tag; write it as &lt;`
	w.closeAll()
	var element xmlElement
	for whole := true; ; {
		kind, token := lexer.Next()
		switch kind {
		case xml.ErrorToken:
			if !errors.Is(lexer.Err(), io.EOF) {
				return broken("a NUL character")
			} else if !whole {
				return broken("it ends inside a tag")
			}
			return nil
		case xml.StartTagToken:
			if first, _ := utf8.DecodeRune(lexer.Text()); !unicode.IsLetter(first) && first != '_' {
				return broken(strayBracket)
			} else if len(w.stack) > maxXMLDepth {
				return fmt.Errorf("XML that is nested over %d deep; convert it to text", maxXMLDepth)
			}
			element = xmlElement{name: localName(lexer.Text()), attributes: element.attributes[:0]}
		case xml.AttributeToken:
			if bytes.IndexByte(lexer.Text(), '<') >= 0 {
				return broken(strayBracket)
			} else if len(element.attributes) == maxXMLAttributes {
				return broken(fmt.Sprintf("a tag has over %d attributes; convert it to text", maxXMLAttributes))
			}
			element.attributes = append(element.attributes, xmlAttribute{localName(lexer.Text()), lexer.AttrVal()})
		case xml.StartTagCloseToken:
			w.enter(&element)
		case xml.StartTagCloseVoidToken:
			w.enter(&element)
			w.leave()
		case xml.EndTagToken:
			w.leave()
		case xml.TextToken:
			if w.wantsText() {
				w.characters(unescape(string(lexer.Text())))
			}
		case xml.CDATAToken:
			w.characters(string(lexer.Text()))
		}
		whole = kind == xml.TextToken || bytes.HasSuffix(token, []byte(">"))
	}
}

// unescape knows HTML's names for characters too, as the DTDs that define them are not read.
var unescape = html.UnescapeString

func localName(name []byte) []byte { return name[1+bytes.IndexByte(name, ':'):] }
