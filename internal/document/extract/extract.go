// Package extract takes the plain text out of one document's bytes, with a file for each format.
// Blank lines part paragraphs, headings and list items, and a list item begins with "- ".
package extract

import (
	"context"
	"errors"
	"fmt"

	"espalier/internal/base/textfile"
	"espalier/internal/document"
	"espalier/internal/document/pdf"
)

// The limits on one document.
const (
	// MaxBytes bounds a file.
	MaxBytes = 256 << 20
	// maxZippedBytes bounds what the text of a Word file or a book expands to.
	maxZippedBytes = 128 << 20
	// The trees of HTML and Markdown take many times their size.
	maxHTMLBytes     = 32 << 20
	maxMarkdownBytes = 8 << 20
)

// Limit gives the most bytes that one document of a format may have.
func Limit(format Format) int {
	switch format {
	case HTML, LaTeX, ReST:
		return maxHTMLBytes
	case Markdown:
		return maxMarkdownBytes
	default:
		return MaxBytes
	}
}

// TooLarge is the error of a document that is over a limit.
func TooLarge(limit int) error {
	return fmt.Errorf("over %d MiB, the limit for one such document; split it", limit>>20)
}

// FromBytes gives the document in a download. The media type may be empty.
func FromBytes(ctx context.Context, data []byte, mediaType string) (document.Document, error) {
	return Document(ctx, Detect("", mediaType, data), data, mediaType)
}

// Document gives the text of one document, and its id, title and URL if it states them.
// An error says what is wrong with it, to follow its name.
func Document(ctx context.Context, format Format, data []byte, mediaType string) (doc document.Document, err error) {
	// A fault in a format's library costs one document, not the run.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("this %s could not be read: %v", format, cause)
		}
	}()
	switch format {
	case Text:
		return fromText(textfile.Decode(data, mediaType)), nil
	case Record:
		return fromRecord(data)
	case Markdown:
		return fromMarkdown(textfile.Decode(data, mediaType))
	case HTML:
		return fromHTML(textfile.Decode(data, mediaType))
	case JATS:
		return fromXML(textfile.Decode(data, mediaType), jatsRole)
	case PubMed:
		return fromXML(textfile.Decode(data, mediaType), pubMedRole)
	case Deletion:
		return document.Document{ID: "PMID:" + string(data)}, document.ErrDeleted
	case TEI:
		return withText(fromXML(textfile.Decode(data, mediaType), teiRole))
	case DocBook:
		return withText(fromXML(textfile.Decode(data, mediaType), docBookRole))
	case BioC:
		return fromBioC(textfile.Decode(data, mediaType))
	case Medline:
		return fromMedline(textfile.Decode(data, mediaType))
	case RIS:
		return fromRIS(textfile.Decode(data, mediaType))
	case BibTeX:
		return fromBibTeX(textfile.Decode(data, mediaType))
	case LaTeX:
		return withText(fromLaTeX(textfile.Decode(data, mediaType)))
	case ReST:
		return withText(fromReST(textfile.Decode(data, mediaType)), nil)
	case Mail:
		return withText(fromMail(data))
	case Word, EPUB, Zip:
		return fromZipped(data)
	case PDF:
		return pdf.Read(ctx, data)
	default:
		return doc, Unsupported(format)
	}
}

// withText refuses a document of which nothing was left, so that no run seems to have read it.
func withText(doc document.Document, err error) (document.Document, error) {
	if err == nil && doc.Text == "" {
		err = errors.New("no prose was found in it; convert it to text")
	}
	return doc, err
}

// Unsupported is the error of a format that is not read.
func Unsupported(format Format) error {
	switch format {
	case OldWord:
		return errors.New("an Office file of the old kind, or one with a password; save it as .docx, or as CSV")
	case RichText:
		return errors.New("RTF is not read; save it as .docx or as text")
	case OtherXML:
		return errors.New("XML that is not JATS, PubMed, BioC, TEI or DocBook; convert it to text")
	default:
		return errors.New("not a kind of document that espalier reads; convert it to text in UTF-8")
	}
}
