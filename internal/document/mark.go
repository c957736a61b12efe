package document

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"espalier/internal/base/lazy"
)

// MarkKind says what a stretch of text was in its document's layout.
type MarkKind string

// The kinds of mark.
const (
	Heading MarkKind = "heading"
	// Term is what a glossary or a definition list defines.
	Term MarkKind = "term"
	Code MarkKind = "code"
	// Column is the head of a table's first column, and Row is a cell below it.
	Column MarkKind = "column"
	Row    MarkKind = "row"
	// Markup is what had to stay in the text for the sake of its offsets, and is not to be read.
	Markup MarkKind = "markup"
)

// Mark is a stretch of a document's text, in bytes.
type Mark struct {
	Start int      `json:"start"`
	End   int      `json:"end"`
	Kind  MarkKind `json:"kind"`
	// Level is a heading's depth. Only the order of levels has meaning.
	Level int `json:"level,omitempty"`
}

// SortMarks puts marks in the order that a Document holds them in: by start, and the outer first.
func SortMarks(marks []Mark) {
	inner := func(mark Mark) int {
		if mark.Kind == Code {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(marks, func(a, b Mark) int { return cmp.Or(a.Start-b.Start, b.End-a.End, inner(a)-inner(b)) })
}

// MarksWithin gives the marks that begin in a stretch of the text.
func (d Document) MarksWithin(start, end int) []Mark {
	from := sort.Search(len(d.Marks), func(i int) bool { return d.Marks[i].Start >= start })
	rest := d.Marks[from:]
	return rest[:sort.Search(len(rest), func(i int) bool { return rest[i].Start >= end })]
}

// MarkAt gives the kind of the outermost mark that covers exactly this stretch, or "".
func (d Document) MarkAt(start, end int) MarkKind {
	for _, mark := range d.MarksWithin(start, start+1) {
		if mark.End == end && mark.Kind != Markup {
			return mark.Kind
		}
	}
	return ""
}

// emphasis matches the tags that stay in text which was copied from a database: "(<i>Ipomoea batatas</i>)".
var emphasis = lazy.Pattern(`</?(?:i|b|u|em|strong)>`)

// Prose gives the text with spaces in place of its markup, and so with the same offsets.
func (d Document) Prose() string {
	if strings.Contains(d.Text, "</") {
		d.Text = emphasis().ReplaceAllStringFunc(d.Text, func(tag string) string { return strings.Repeat(" ", len(tag)) })
	}
	if !slices.ContainsFunc(d.Marks, func(mark Mark) bool { return mark.Kind == Markup }) {
		return d.Text
	}
	text, blanked := []byte(d.Text), 0
	for _, mark := range d.Marks {
		for at := max(mark.Start, blanked); mark.Kind == Markup && at < mark.End; at++ {
			if blanked = at + 1; text[at] != '\n' && text[at] != '\r' {
				text[at] = ' '
			}
		}
	}
	return string(text)
}

// marksOfPart gives the marks of a stretch, counted from its start. Of a mark that its edge cuts, only markup is kept.
func (d Document) marksOfPart(start, end int) []Mark {
	var marks []Mark
	for _, mark := range d.MarksWithin(0, end) {
		if whole := mark.Start >= start && mark.End <= end; whole || mark.Kind == Markup && mark.End > start {
			mark.Start, mark.End = max(mark.Start, start)-start, min(mark.End, end)-start
			marks = append(marks, mark)
		}
	}
	return marks
}
