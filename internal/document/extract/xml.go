package extract

import (
	"strings"

	"espalier/internal/document"
	"espalier/internal/document/compose"
)

// role is what an element of XML or HTML means for the text, as a set of flags.
type role uint32

const (
	prose     role = 1 << iota // text counts only inside such an element
	block                      // a paragraph, heading or cell
	item                       // a list item
	bullet                     // makes the paragraph that it stands in a list item
	ignored                    // with all that it holds
	citation                   // a link to a reference or a note
	raised                     // a superscript
	aside                      // a note or a figure, which must not cut a sentence
	lineBreak                  // within a paragraph
	section                    // headings in it are a level deeper
	heading
	term
	code
	listing // a block of code, in which no span is marked
	table
	row
	cell
	formula  // within a line
	tex      // a formula's source, which counts if it has no other text
	greek    // set in the Symbol font
	ofHolder // the other flags are for the element whose properties this one is among
	title    // the first is the document's
	pmid
	pmcid
	doi
	publicationType
	retracted

	fields = title | pmid | pmcid | doi | publicationType
)

// vocabulary gives the role of an element. It may also set the element's level and text.
type vocabulary func(element *xmlElement, parent []byte) role

type openElement struct {
	name []byte
	own  role
	// within holds the roles of the element and of all around it.
	within role
	// start is the text's length when it began. level is that of a heading, or of the headings in it.
	start, level int
	// around is the text that an aside interrupts.
	around *compose.Text
}

// xmlWriter turns elements into text.
type xmlWriter struct {
	*compose.Text
	roleOf vocabulary
	stack  []openElement
	// fields holds the text of the first title and of the first id of each kind.
	fields        map[role]string
	field         compose.Text
	cited, source strings.Builder
	retracted     bool
	// rows and cells count those begun in the current table and row.
	rows, cells int
}

func newXMLWriter(roleOf vocabulary) *xmlWriter {
	return &xmlWriter{Text: &compose.Text{}, roleOf: roleOf, stack: []openElement{{level: 1}}, fields: map[role]string{}}
}

func fromXML(source string, roleOf vocabulary) (document.Document, error) {
	w := newXMLWriter(roleOf)
	if err := w.read([]byte(source)); err != nil {
		return document.Document{}, err
	}
	return w.document()
}

func (w *xmlWriter) enter(element *xmlElement) {
	parent := w.stack[len(w.stack)-1]
	opened := openElement{name: element.name, own: ignored, level: parent.level}
	if parent.within&ignored == 0 {
		opened.own = w.roleOf(element, parent.name)
	}
	if opened.own&ofHolder != 0 && len(w.stack) > 2 {
		w.lend(&w.stack[len(w.stack)-2], opened.own&^ofHolder, element.level)
		opened.own &= bullet
	}
	own := opened.own
	if own&aside != 0 && w.InBlock() {
		opened.around, w.Text = w.Text, &compose.Text{}
	}
	switch {
	case own&(item|bullet) != 0:
		w.SetItem(true)
	case own&block != 0:
		w.End()
	case own&lineBreak != 0:
		w.BreakLine()
	}
	switch {
	case element.level != 0:
		opened.level = element.level
	case own&section != 0:
		opened.level++
	case own&table != 0:
		w.rows = 0
	case own&row != 0:
		w.rows, w.cells = w.rows+1, 0
	case own&cell != 0:
		w.cells++
	}
	w.retracted = w.retracted || own&retracted != 0
	opened.within, opened.start = parent.within|own, w.Len()
	w.stack = append(w.stack, opened)
	if element.text != "" {
		w.characters(element.text)
	}
}

// lend gives the role of one of Word's properties to the run or the paragraph that has it.
func (w *xmlWriter) lend(holder *openElement, lent role, level int) {
	if name := string(holder.name); name == "r" || name == "p" {
		holder.own, holder.within, holder.level = holder.own|lent&^bullet, holder.within|lent&^bullet, level
	}
}

func (w *xmlWriter) leave() {
	if len(w.stack) == 1 {
		return
	}
	closed := w.stack[len(w.stack)-1]
	w.stack = w.stack[:len(w.stack)-1]
	own := closed.own
	if own&citation != 0 && w.cited.Len() > 0 {
		w.Cite(w.cited.String())
		w.cited.Reset()
	}
	if own&formula != 0 {
		if w.Len() == closed.start {
			w.Write(texToLine(w.source.String()))
		}
		w.source.Reset()
	}
	w.mark(closed)
	if own&(item|block) != 0 {
		w.SetItem(false)
	}
	if closed.around != nil {
		closed.around.Postpone(w.Text)
		w.Text = closed.around
	}
	if kind := own & fields; kind != 0 {
		value := w.field.String()
		if w.field = (compose.Text{}); kind == publicationType {
			w.retracted = w.retracted || IsRetractedType(value)
		} else if w.fields[kind] == "" {
			w.fields[kind] = value
		}
	}
}

func (w *xmlWriter) mark(closed openElement) {
	switch own := closed.own; {
	case own&heading != 0:
		w.Mark(closed.start, document.Heading, closed.level)
	case own&term != 0:
		w.Mark(closed.start, document.Term, 0)
	case own&code != 0 && closed.within&listing == 0:
		w.Mark(closed.start, document.Code, 0)
	case own&cell != 0 && w.cells == 1 && w.rows == 1:
		w.Mark(closed.start, document.Column, 0)
	case own&cell != 0 && w.cells == 1:
		w.Mark(closed.start, document.Row, 0)
	}
}

// wantsText says whether the text of the current element counts for anything.
func (w *xmlWriter) wantsText() bool {
	within := w.stack[len(w.stack)-1].within
	return within&ignored == 0 && within&(prose|fields) != 0
}

func (w *xmlWriter) characters(text string) {
	if !w.wantsText() {
		return
	}
	within := w.stack[len(w.stack)-1].within
	if within&greek != 0 {
		text = strings.Map(compose.FromSymbolFont, text)
	}
	if within&fields != 0 && within&(citation|tex|aside) == 0 {
		w.field.Write(text)
	}
	switch {
	case within&prose == 0:
	case within&citation != 0:
		w.cited.WriteString(text)
	case within&tex != 0:
		w.source.WriteString(text)
	case within&formula != 0: // MathML is often indented.
		w.Write(strings.TrimSpace(text))
	case within&raised != 0:
		w.Raise(text)
	default:
		w.Write(text)
	}
}

// closeAll ends the elements that a file left open.
func (w *xmlWriter) closeAll() {
	for len(w.stack) > 1 {
		w.leave()
	}
}

func (w *xmlWriter) document() (document.Document, error) {
	w.closeAll()
	doc := w.Document()
	doc.Title = w.fields[title]
	return paper(doc, document.Citation{PMID: w.fields[pmid], DOI: w.fields[doi], PMCID: w.fields[pmcid]}, w.retracted)
}
