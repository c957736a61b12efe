// Package document is one plain text, and what can be told of it before it is analysed.
// Its subpackages get documents from files: source finds them, and extract takes the text from each format.
package document

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"espalier/internal/base/digest"
)

// Document is one text. Blank lines part its paragraphs and headings.
type Document struct {
	// ID is the document's own id, or else its path.
	ID    string
	Title string
	URL   string
	Text  string
	// PageStarts holds the byte offset in Text of each page, where the format has pages.
	PageStarts []int
	// Marks holds the headings, defined terms, code spans and table cells, in the order of SortMarks.
	Marks []Mark
	// Unread says what of the document is not in Text, such as scanned pages.
	Unread string
	// PubMedFile is the file and line of PubMed's XML that a JSON record was made from, which orders a citation's versions.
	PubMedFile string
}

// TextHash is the same for texts that differ only in white space or a byte order mark.
func (d Document) TextHash() digest.Sum {
	hasher := digest.New()
	var kept [2048]byte
	count := 0
	for _, c := range []byte(strings.TrimPrefix(d.Text, "\uFEFF")) {
		kept[count] = c
		if c > ' ' {
			count++
		}
		if count == len(kept) {
			hasher.Bytes(kept[:])
			count = 0
		}
	}
	return hasher.Bytes(kept[:count]).Sum()
}

// Part is a stretch of a long document, which can be read on its own.
type Part struct {
	Document
	// Offset is the number of code points before it.
	Offset int
}

// Parts cuts a document into parts of at most size bytes, at the end of a paragraph where there is one.
func (d Document) Parts(size int) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for start, offset := 0, 0; ; {
			part := Part{Document: d, Offset: offset}
			part.Text = firstPart(d.Text[start:], size)
			part.PageStarts = slices.Clone(d.PageStarts)
			for i := range part.PageStarts {
				part.PageStarts[i] = max(part.PageStarts[i]-start, 0)
			}
			part.Marks = d.marksOfPart(start, start+len(part.Text))
			start += len(part.Text)
			if !yield(part) || start == len(d.Text) {
				return
			}
			offset += utf8.RuneCountInString(part.Text)
		}
	}
}

func firstPart(text string, size int) string {
	if len(text) <= size {
		return text
	}
	for _, end := range []string{"\n\n", "\n\r\n", ".\n", ".\r\n", ". ", "\n", " "} {
		if at := strings.LastIndex(text[size/2:size], end); at >= 0 {
			return text[:size/2+at+len(end)]
		}
	}
	for size > 1 && !utf8.RuneStart(text[size]) {
		size--
	}
	return text[:size]
}
