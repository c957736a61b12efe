package extract

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-json"

	"espalier/internal/base/textfile"
	"espalier/internal/document"
)

// record is a line of JSON Lines.
type record struct {
	ID    label   `json:"id,omitempty"`
	Title label   `json:"title,omitempty"`
	URL   label   `json:"url,omitempty"`
	Text  *string `json:"text"`
	// PageStarts counts bytes. It lets the text of a PDF pass through JSON Lines with its pages.
	PageStarts []int           `json:"page_starts,omitempty"`
	Marks      []document.Mark `json:"marks,omitempty"`
	Unread     string          `json:"unread,omitempty"`
	// PubMedFile and Withdrawn let a record replace, delete or retract others, wherever those are read.
	PubMedFile label `json:"pubmed_file,omitempty"`
	Withdrawn  label `json:"withdrawn,omitempty"`
}

// foreignRecord adds the fields that PubMed's tables, Europe PMC, Crossref and BioC write.
type foreignRecord struct {
	record
	PMID  label `json:"pmid"`
	DOI   label `json:"doi"`
	PMCID label `json:"pmcid"`
	// Source is "MED" where Europe PMC's id is a PMID, or that of a BioC collection.
	Source       label         `json:"source"`
	Abstract     label         `json:"abstract"`
	AbstractText label         `json:"abstractText"`
	Passages     []bioCPassage `json:"passages"`
}

// label is a string, or any other JSON value as it was written, such as a number.
type label string

// UnmarshalJSON implements json.Unmarshaler.
func (l *label) UnmarshalJSON(value []byte) error {
	if value[0] == '"' || value[0] == 'n' {
		return json.Unmarshal(value, (*string)(l))
	}
	// Crossref's title is a list.
	var list []string
	if value[0] == '[' && json.Unmarshal(value, &list) == nil && len(list) > 0 {
		value = []byte(list[0])
	}
	*l = label(value)
	return nil
}

// AppendRecord appends a document as one JSON object, with no line end.
func AppendRecord(to []byte, doc document.Document) []byte {
	fields := record{
		label(doc.ID), label(doc.Title), label(doc.URL), &doc.Text, doc.PageStarts, doc.Marks, doc.Unread, label(doc.PubMedFile), "",
	}
	return fields.appendTo(to)
}

var withdrawals = map[label]error{"retracted": document.ErrRetracted, "deleted": document.ErrDeleted}

// AppendWithdrawal appends a record with no text, if the cause is that a paper was retracted or its citation deleted.
func AppendWithdrawal(to []byte, doc document.Document, cause error) []byte {
	for name, withdrawal := range withdrawals {
		if errors.Is(cause, withdrawal) && doc.ID != "" {
			fields := record{ID: label(doc.ID), Text: new(string), PubMedFile: label(doc.PubMedFile), Withdrawn: name}
			return fields.appendTo(to)
		}
	}
	return to
}

func (r *record) appendTo(to []byte) []byte {
	encoded, _ := json.MarshalWithOption(r, json.DisableHTMLEscape()) // Strings always encode.
	return append(to, encoded...)
}

func fromRecord(line []byte) (document.Document, error) {
	if !utf8.Valid(line) {
		line = []byte(textfile.Decode(line, ""))
	}
	var fields foreignRecord
	err := json.Unmarshal(bytes.TrimPrefix(line, []byte(textfile.BOM)), &fields)
	if abstract := string(cmp.Or(fields.Abstract, fields.AbstractText)); fields.Text == nil && abstract != "" {
		fields.Text = &abstract
	} else if fields.Text == nil && err == nil && fields.Passages != nil {
		citation := document.Citation{PMID: string(fields.PMID), DOI: string(fields.DOI), PMCID: string(fields.PMCID)}
		return bioCDocument{fields.ID, citation, fields.Passages, string(fields.Source)}.document()
	}
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped || err == nil && fields.Text == nil {
		return document.Document{}, errors.New(`no "text" string; a document is {"text": "..."}`)
	}
	if err != nil && strings.Contains(err.Error(), "max depth") {
		return document.Document{}, errors.New("JSON that is nested over 10,000 deep; keep only the id, title, URL and text")
	} else if err != nil {
		return document.Document{}, errors.New("not valid JSON; write one whole object a line")
	}
	return fields.document()
}

func (r *foreignRecord) document() (doc document.Document, err error) {
	text := *r.Text
	outside := func(mark document.Mark) bool { return mark.Start < 0 || mark.End <= mark.Start || mark.End > len(text) }
	switch {
	case r.Marks != nil || r.PageStarts != nil: // It has been extracted already.
		doc = document.Document{Text: text, PageStarts: r.PageStarts, Marks: slices.DeleteFunc(r.Marks, outside)}
		document.SortMarks(doc.Marks)
	case !isMarkdown(text) && hasTags(text):
		doc = fromAbstract(text)
	default:
		doc = fromText(text)
	}
	doc.ID, doc.Title, doc.URL, doc.Unread = strings.TrimSpace(string(r.ID)), string(r.Title), string(r.URL), r.Unread
	if doc.PubMedFile = string(r.PubMedFile); withdrawals[r.Withdrawn] != nil {
		return document.Document{ID: doc.ID, PubMedFile: doc.PubMedFile}, withdrawals[r.Withdrawn]
	}
	if hasTags(doc.Title) {
		doc.Title = fromAbstract(doc.Title).Text
	}
	if r.Source == "MED" && r.PMID == "" {
		r.PMID = r.ID
	}
	if r.ID == r.PMID || r.ID == r.DOI && strings.HasPrefix(doc.ID, "10.") {
		doc.ID = ""
	}
	return paper(doc, document.Citation{PMID: string(r.PMID), DOI: string(r.DOI), PMCID: string(r.PMCID)}, false)
}
