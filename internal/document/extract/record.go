package extract

import (
	"bytes"
	"errors"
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
	PageStarts []int `json:"page_starts,omitempty"`
}

// label is a string, or any other JSON value as it was written, such as a number.
type label string

// UnmarshalJSON implements json.Unmarshaler.
func (l *label) UnmarshalJSON(value []byte) error {
	if value[0] == '"' || value[0] == 'n' {
		return json.Unmarshal(value, (*string)(l))
	}
	*l = label(value)
	return nil
}

// AppendRecord appends a document as one JSON object, with no line end.
func AppendRecord(to []byte, doc document.Document) []byte {
	fields := record{label(doc.ID), label(doc.Title), label(doc.URL), &doc.Text, doc.PageStarts}
	encoded, _ := json.MarshalWithOption(&fields, json.DisableHTMLEscape()) // Strings always encode.
	return append(to, encoded...)
}

func fromRecord(line []byte) (document.Document, error) {
	if !utf8.Valid(line) {
		line = []byte(textfile.Decode(line, ""))
	}
	var fields record
	err := json.Unmarshal(bytes.TrimPrefix(line, []byte(textfile.BOM)), &fields)
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped || err == nil && fields.Text == nil {
		return document.Document{}, errors.New(`no "text" string; a document is {"text": "..."}`)
	}
	if err != nil && strings.Contains(err.Error(), "max depth") {
		return document.Document{}, errors.New("JSON that is nested over 10,000 deep; keep only the id, title, URL and text")
	} else if err != nil {
		return document.Document{}, errors.New("not valid JSON; write one whole object a line")
	}
	return document.Document{
		ID: strings.TrimSpace(string(fields.ID)), Title: string(fields.Title), URL: string(fields.URL),
		Text: *fields.Text, PageStarts: fields.PageStarts,
	}, nil
}
