package source

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"espalier/internal/base/textfile"
	"espalier/internal/document"
	"espalier/internal/document/extract"
)

// Entry is the bytes of one document, or else why there are none.
type Entry struct {
	// Path is the file, followed by the member for an archive.
	Path string
	// Line is where the document begins in a file of many, or 0.
	Line   int
	Format extract.Format
	// MediaType and URL are what a web archive recorded.
	MediaType, URL string
	Data           []byte
	Err            error
	// Progress is how many bytes of the files have been read.
	Progress int64
}

// Name says where the entry is: "birds.jsonl:12", "papers.zip/kea.pdf".
func (e Entry) Name() string {
	if e.Line == 0 {
		return e.Path
	}
	return e.Path + ":" + strconv.Itoa(e.Line)
}

// Decode gives the entry's document, if it is readable and in English. The error does not repeat the entry's name.
func (e Entry) Decode(ctx context.Context) (document.Document, error) {
	if e.Err != nil {
		return document.Document{}, e.Err
	}
	doc, err := extract.Document(ctx, e.Format, e.Data, e.MediaType)
	if err != nil {
		return document.Document{ID: doc.ID, PubMedFile: doc.PubMedFile}, err
	}
	doc.URL = cmp.Or(e.URL, doc.URL)
	doc.ID = cmp.Or(doc.ID, e.URL)
	if doc.ID == "" && e.Path == textfile.Stdin && e.Line > 0 {
		// A line of standard input has no place that would be the same however a corpus is split.
		doc.ID = cmp.Or(doc.URL, "text-"+doc.TextHash().String()[:12])
	}
	doc.ID = cmp.Or(doc.ID, e.Name())
	if doc.IsForeign() {
		return doc, errors.New("not English; translate it, or leave it out")
	}
	return doc, nil
}
