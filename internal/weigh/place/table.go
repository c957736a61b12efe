package place

import (
	"strings"
	"unicode"

	"espalier/internal/base/fault"
	"espalier/internal/base/table"
)

// ReadRequests reads a table with the column term, and optionally definition and sentence.
func ReadRequests(path string) ([]Request, error) {
	t, err := table.Read(path, "term")
	if err != nil {
		return nil, err
	}
	if len(t.Rows) == 0 {
		return nil, &fault.Error{File: t.File, Message: "the table has no terms", Remedy: "write one a row, below the header"}
	}
	term, definition, sentence := t.Column("term"), t.Column("definition"), t.Column("sentence")
	requests := make([]Request, len(t.Rows))
	for i, row := range t.Rows {
		var isNamed bool
		if requests[i], isNamed = NewRequest(row.Get(term), row.Get(definition), row.Get(sentence)); !isNamed {
			return nil, &fault.Error{File: t.File, Line: row.Line, Message: "the row has no term", Remedy: "name one, or remove the row"}
		}
	}
	return requests, nil
}

// NewRequest takes a name as it was typed, and says whether it has a letter or a digit.
func NewRequest(name, definition, sentence string) (request Request, isNamed bool) {
	isNamed = strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	return Request{Name: strings.Join(strings.Fields(name), " "), Definition: definition, Sentence: sentence}, isNamed
}
