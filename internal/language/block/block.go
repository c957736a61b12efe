// Package block finds the layout of plain text: paragraphs, headings and list items.
// It tells a line break that the writer meant from one that only wraps a long line.
package block

import (
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/token"
)

// Span is a stretch of text that no sentence runs out of.
type Span struct {
	Start, End int
	Kind       language.Block
	// Guessed marks a heading that has only the shape of one.
	Guessed bool
}

// line is a line without the space around it.
type line struct {
	text  string
	start int
}

// Finder finds blocks. Its zero value is ready, and it keeps its memory between texts.
type Finder struct {
	lines []line
	spans []Span
}

// Find gives the blocks of a text, which are valid until the next call.
func (f *Finder) Find(text string) []Span {
	f.spans, f.lines = f.spans[:0], f.lines[:0]
	newline := byte('\n')
	if strings.IndexByte(text, '\n') < 0 {
		newline = '\r'
	}
	for start := 0; start < len(text); {
		length := strings.IndexByte(text[start:], newline)
		if length < 0 {
			length = len(text) - start
		}
		unindented := strings.TrimLeftFunc(text[start:start+length], token.IsSpace)
		if unindented == "" {
			f.flush()
		} else {
			f.lines = append(f.lines, line{strings.TrimRightFunc(unindented, token.IsSpace), start + length - len(unindented)})
		}
		start += length + 1
	}
	f.flush()
	return f.spans
}

// flush cuts the lines since the last blank one into blocks.
func (f *Finder) flush() {
	lines := f.lines
	f.lines = f.lines[:0]
	bareList := false
	for first := 0; first < len(lines); {
		text := lines[first].text
		kind := language.Prose
		bareList = isBareItem(text) && (bareList || startsBareList(lines, first))
		switch {
		case isMarkedHeading(text):
			kind = language.Heading
		case bareList || hasBullet(text) || hasNumber(text):
			kind = language.ListItem
		}
		last := first
		for !bareList && kind != language.Heading && last+1 < len(lines) && wraps(lines, first, last) {
			last++
		}
		guessed := kind == language.Prose && last == first && looksLikeHeading(text)
		if guessed {
			kind = language.Heading
		}
		f.spans = append(f.spans, Span{lines[first].start, lines[last].start + len(lines[last].text), kind, guessed})
		first = last + 1
	}
}
