// Package compose builds a document's plain text from the paragraphs, headings and marks that a format's reader meets.
package compose

import (
	"bytes"
	"unicode/utf8"

	"espalier/internal/document"
)

// Text is a text that is being built. Its zero value is ready.
type Text struct {
	text  []byte
	marks []document.Mark
	// open says that the current block has text; gap is the white space that its next word is owed.
	open bool
	gap  byte
	item bool
	// raised and citing wait for what follows them. held is the separators since the last citation.
	raised, held []byte
	citing       bool
	postponed    []*Text
}

// Write adds text to the current block, with each run of white space as one space.
func (t *Text) Write(text string) {
	if len(t.raised) > 0 && text != "" {
		t.settleRaised(text)
	}
	if t.citing {
		text = t.afterCitation(text)
	}
	t.put(text)
}

var ligatures = [...]string{"ff", "fi", "fl", "ffi", "ffl", "st", "st"}

func (t *Text) put(text string) {
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch r {
		case ' ', '\t', '\n', '\r', '\f', '\u00a0':
			if t.gap == 0 {
				t.gap = ' '
			}
		case '\u00ad', '\u200b', '\uFEFF': // These only say where a line may break.
		case '\u2061', '\u2062', '\u2063': // MathML's invisible operators.
		default:
			if !t.open {
				t.begin()
			} else if t.gap != 0 {
				t.text = append(t.text, t.gap)
			}
			if 'ﬀ' <= r && r <= 'ﬆ' {
				t.text = append(t.text, ligatures[r-'ﬀ']...)
			} else {
				t.text = utf8.AppendRune(t.text, r)
			}
			plain := text[size:][:plainLength(text[size:])]
			t.text, t.gap = append(t.text, plain...), 0
			size += len(plain)
		}
		text = text[size:]
	}
}

// plainLength says how much of a text's start can be copied as it is: words in ASCII, with single spaces before them.
func plainLength(text string) int {
	end := 0
	for i := range len(text) {
		if c := text[i]; c > ' ' && c < utf8.RuneSelf {
			end = i + 1
		} else if c != ' ' || end != i {
			break
		}
	}
	return end
}

func (t *Text) begin() {
	if t.item {
		t.text = append(t.text, "- "...)
	}
	t.open, t.item = true, false
}

// BreakLine ends a line within the block. A second in a row ends the block.
func (t *Text) BreakLine() {
	if t.Write(" "); t.gap == '\n' {
		t.End()
	}
	t.gap = '\n'
}

// End ends the current block, if it has any text.
func (t *Text) End() {
	t.Write(" ")
	if t.open {
		t.text = append(t.text, "\n\n"...)
	}
	t.open, t.gap, t.citing, t.held = false, 0, false, nil
	for _, aside := range t.postponed {
		for _, mark := range aside.marks {
			mark.Start, mark.End = mark.Start+len(t.text), mark.End+len(t.text)
			t.marks = append(t.marks, mark)
		}
		t.text = append(t.text, aside.text...)
	}
	t.postponed = nil
}

// SetItem ends the current block, and says whether the next one with text is a list item.
func (t *Text) SetItem(item bool) {
	t.End()
	t.item = item
}

// AwaitsItem says whether the next text begins a list item.
func (t *Text) AwaitsItem() bool { return t.item }

// InBlock says whether the current block has text.
func (t *Text) InBlock() bool { return t.open }

// Postpone puts a footnote or a figure after the block that it interrupts.
func (t *Text) Postpone(aside *Text) {
	aside.End()
	t.postponed = append(t.postponed, aside)
}

// Pad adds blank lines between blocks.
func (t *Text) Pad(lines int) { t.text = append(t.text, bytes.Repeat([]byte("\n"), lines)...) }

// Len is the length so far, in bytes.
func (t *Text) Len() int { return len(t.text) }

// Since gives what was written after an earlier Len.
func (t *Text) Since(start int) []byte { return t.text[min(start, len(t.text)):] }

// Mark marks what was written after an earlier Len.
func (t *Text) Mark(start int, kind document.MarkKind, level int) {
	marked := bytes.TrimPrefix(bytes.TrimLeft(t.Since(start), " \n"), []byte("- "))
	start = len(t.text) - len(marked)
	if length := len(bytes.TrimRight(marked, " \n")); length > 0 {
		t.marks = append(t.marks, document.Mark{Start: start, End: start + length, Kind: kind, Level: level})
	}
}

// Paragraph writes a whole block.
func (t *Text) Paragraph(text string) {
	t.End()
	t.Write(text)
	t.End()
}

// Heading writes a whole heading.
func (t *Text) Heading(text string, level int) {
	t.End()
	start := t.Len()
	t.Paragraph(text)
	t.Mark(start, document.Heading, level)
}

// String ends the current block and gives the text.
func (t *Text) String() string {
	t.End()
	return string(bytes.TrimRight(t.text, "\n"))
}

// Document gives the text with its marks.
func (t *Text) Document() document.Document {
	doc := document.Document{Text: t.String()}
	for _, mark := range t.marks {
		// A bracket at a mark's end may have gone with its citation.
		if mark.End = min(mark.End, len(doc.Text)); mark.Start < mark.End {
			doc.Marks = append(doc.Marks, mark)
		}
	}
	document.SortMarks(doc.Marks)
	return doc
}
