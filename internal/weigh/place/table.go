package place

import (
	"slices"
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
		if !slices.ContainsFunc([]rune(row.Get(term)), func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			return nil, &fault.Error{File: t.File, Line: row.Line, Message: "the row has no term", Remedy: "name one, or remove the row"}
		}
		name := strings.Join(strings.Fields(row.Get(term)), " ")
		requests[i] = Request{Name: name, Definition: row.Get(definition), Sentence: row.Get(sentence)}
	}
	return requests, nil
}
