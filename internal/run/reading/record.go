package reading

import (
	"cmp"
	"context"

	"espalier/internal/base/digest"
	"espalier/internal/document"
	"espalier/internal/document/source"
)

// Record is a document with what it says, as the store takes it and a line of a shard holds it.
type Record struct {
	ID    string `json:"id"`
	Title string `json:"title,omitempty"`
	URL   string `json:"url,omitempty"`
	// Source is where the document was read from.
	Source string `json:"source"`
	// Problem says why it could not be read.
	Problem string `json:"problem,omitempty"`
	// Unread says what was left out of a document that could be read.
	Unread      string     `json:"unread,omitempty"`
	TextHash    digest.Sum `json:"text_hash"`
	ReadingHash digest.Sum `json:"reading_hash"`
	Reading
}

// Describe decodes an entry, and gives its record and the document to read, which is nil if there is a problem.
func (s *Stage) Describe(ctx context.Context, entry source.Entry) (Record, *document.Document) {
	doc, err := entry.Decode(ctx)
	from := cmp.Or(doc.PubMedFile, entry.Name())
	if err != nil {
		return Record{ID: cmp.Or(doc.ID, entry.Name()), Source: from, Problem: err.Error()}, nil
	}
	record := Record{
		ID: doc.ID, Title: doc.Title, URL: doc.URL, Source: from, Unread: doc.Unread,
		TextHash: doc.TextHash(), ReadingHash: s.ReadingHash(doc),
	}
	return record, &doc
}
