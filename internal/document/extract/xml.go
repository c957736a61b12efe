package extract

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"espalier/internal/document"
)

const maxXMLDepth = 512

// role is what an element means for the text, as a set of flags.
type role uint16

const (
	prose     role = 1 << iota // text counts only inside such an element
	block                      // a paragraph, heading or cell
	item                       // a list item
	bullet                     // makes the paragraph that it stands in a list item
	ignored                    // with all that it holds
	citation                   // dropped if it is only a number
	space                      // a tab
	lineBreak                  // within a paragraph
	hyphen                     // one that does not break
	title                      // the first is the document's
	pmid
	pmcid
	doi
)

// vocabulary gives the role of an element.
type vocabulary func(element xml.StartElement, parent string) role

type openElement struct {
	name string
	own  role
	// within holds the roles of the element and of all around it.
	within role
}

// xmlWriter turns XML into text.
type xmlWriter struct {
	blocks
	roleOf vocabulary
	stack  []openElement
	// fields holds the text of the first title and of the first id of each kind.
	fields  map[role]string
	field   blocks
	dropped bool
}

func fromXML(source string, roleOf vocabulary) (document.Document, error) {
	w := xmlWriter{roleOf: roleOf, fields: map[role]string{}}
	if err := w.read(strings.NewReader(source)); err != nil {
		return document.Document{}, err
	}
	return w.document(), nil
}

// read takes raw tokens, as an article cut from a set leaves the set's element open. It never reads a DTD.
func (w *xmlWriter) read(source io.Reader) error {
	decoder := xml.NewDecoder(source)
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	w.stack = []openElement{{}}
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("broken XML: %w", err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(w.stack) > maxXMLDepth {
				return fmt.Errorf("XML that is nested over %d deep", maxXMLDepth)
			}
			w.enter(token)
		case xml.EndElement:
			w.leave()
		case xml.CharData:
			w.characters(token)
		}
	}
}

func (w *xmlWriter) enter(element xml.StartElement) {
	parent := w.stack[len(w.stack)-1]
	own := ignored
	if parent.within&ignored == 0 {
		own = w.roleOf(element, parent.name)
	}
	w.stack = append(w.stack, openElement{element.Name.Local, own, parent.within | own})
	switch {
	case own&(item|bullet) != 0:
		w.setItem(true)
	case own&block != 0:
		w.end()
	case own&space != 0:
		w.write(" ")
	case own&lineBreak != 0:
		w.breakLine()
	case own&hyphen != 0:
		w.write("-")
	}
}

func (w *xmlWriter) leave() {
	if len(w.stack) == 1 {
		return
	}
	own := w.stack[len(w.stack)-1].own
	w.stack = w.stack[:len(w.stack)-1]
	if own&(item|block) != 0 {
		w.setItem(false)
	}
	if kind := own & (title | pmid | pmcid | doi); kind != 0 {
		if w.fields[kind] == "" {
			w.fields[kind] = w.field.String()
		}
		w.field = blocks{}
	}
}

func (w *xmlWriter) characters(text []byte) {
	within := w.stack[len(w.stack)-1].within
	if within&ignored != 0 {
		return
	}
	if within&(title|pmid|pmcid|doi) != 0 {
		w.field.write(string(text))
	}
	if within&citation != 0 && !strings.ContainsFunc(string(text), unicode.IsLetter) {
		w.write(droppedCitation)
		w.dropped = true
	} else if within&prose != 0 {
		w.write(string(text))
	}
}

// droppedCitation holds a citation's place until the brackets and commas around it are gone too.
const droppedCitation = "\x01"

var citationRun = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(` ?(?:[\[(] ?\x01[\x01 ,;–-]*[\])]|\x01(?:[ ,;–-]*\x01)*)`)
})

func (w *xmlWriter) document() document.Document {
	doc := document.Document{Title: w.fields[title], Text: w.String()}
	if w.dropped {
		doc.Text = citationRun().ReplaceAllString(doc.Text, "")
	}
	switch {
	case w.fields[pmcid] != "":
		doc.ID = "PMC" + strings.TrimPrefix(w.fields[pmcid], "PMC")
		doc.URL = "https://pmc.ncbi.nlm.nih.gov/articles/" + doc.ID + "/"
	case w.fields[pmid] != "":
		doc.ID, doc.URL = "PMID:"+w.fields[pmid], "https://pubmed.ncbi.nlm.nih.gov/"+w.fields[pmid]+"/"
	case w.fields[doi] != "":
		doc.ID, doc.URL = "doi:"+w.fields[doi], "https://doi.org/"+w.fields[doi]
	}
	return doc
}

func xmlAttribute(element xml.StartElement, name string) string {
	for _, attribute := range element.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}
