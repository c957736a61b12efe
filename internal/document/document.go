// Package document turns files, folders and archives into a stream of plain-text documents.
package document

// Document is one text. Blank lines part its paragraphs and headings.
type Document struct {
	// ID is the document's own id, or else its path.
	ID    string
	Title string
	URL   string
	Text  string
	// PageStarts holds the byte offset in Text of each page, where the format has pages.
	PageStarts []int
}
