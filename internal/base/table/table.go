// Package table reads CSV and TSV as people and spreadsheets save them, and writes TSV that spreadsheets open safely.
//
// It has its own scanner, as encoding/csv loses rows of a TSV whose quotes are plain characters. Of 55,112 sentences
// of Wikipedia, one a row, that gave 45,226, or 40,185 with LazyQuotes. This gives all.
package table

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/base/textfile"
)

const (
	// maxTitleRows is how far down the header may stand.
	maxTitleRows = 20
	// maxColumns is a spreadsheet's limit.
	maxColumns = 16384
	// maxLines is twenty times a spreadsheet's limit.
	maxLines = 20_000_000
	// maxSpareCells is how many more cells a table may have than bytes, when short rows are filled up.
	maxSpareCells = 1 << 24
)

// Table is a header and the rows below it. Empty rows are left out.
type Table struct {
	File string
	// Header holds the column names as they were written.
	Header    []string
	Separator byte
	Rows      []Row
}

// Row is one record, with as many cells as the header. Cells have no white space around them.
type Row struct {
	Line  int
	Cells []string
}

// Get gives the cell of a column, or "" for the column -1.
func (r Row) Get(column int) string {
	if column < 0 {
		return ""
	}
	return r.Cells[column]
}

// Column gives the index of the first of these names that the table has, or -1.
// Case does not count, and a space, a hyphen and an underscore are alike.
func (t *Table) Column(names ...string) int {
	for _, name := range names {
		index := slices.IndexFunc(t.Header, func(cell string) bool { return columnKey(cell) == columnKey(name) })
		if index >= 0 {
			return index
		}
	}
	return -1
}

func columnKey(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return strings.ContainsRune(" _-#\u00a0", r)
	}), " ")
}

// Read reads a table that has the required columns. "term|label" requires either of two.
func Read(path string, required ...string) (*Table, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text, required...)
}

// Parse is Read for a text in memory. The header is the first row that has the required columns, and it sets the separator.
func Parse(file, text string, required ...string) (*Table, error) {
	if len(text) > maxLines && max(strings.Count(text, "\n"), strings.Count(text, "\r")) > maxLines {
		return nil, &fault.Error{File: file, Message: "the table has over 20 million lines", Remedy: "split it"}
	}
	table, rows, err := findHeader(file, strings.TrimPrefix(text, textfile.BOM), required)
	if err != nil {
		return nil, err
	}
	width := len(table.Header)
	for rows.more() {
		row, closed := rows.next()
		if max(width, len(row.Cells)) > maxColumns || len(table.Rows)*width > len(text)+maxSpareCells {
			return nil, &fault.Error{
				File: file, Line: row.Line, Message: "the table has too many columns", Remedy: "delete those that are not needed",
			}
		}
		if !closed {
			return nil, &fault.Error{
				File: file, Line: row.Line, Message: "a quoted cell is not closed", Remedy: `end it with ", and write a " inside it as ""`,
			}
		}
		used := usedCells(row.Cells)
		if used > width {
			return nil, &fault.Error{
				File: file, Line: row.Line,
				Message: fmt.Sprintf("this row has %d cells, but the header has %d", used, width),
				Remedy:  fmt.Sprintf("put quotes around a cell that holds %q", rows.separator),
			}
		}
		// A table that was copied from Markdown ends in a fence.
		if used > 1 || used == 1 && row.Cells[0] != "```" {
			row.Cells = append(row.Cells[:used], make([]string, width-used)...)
			table.Rows = append(table.Rows, row)
		}
	}
	return table, nil
}

// findHeader tries each separator on the first rows. Of those that give the required columns, the widest wins.
func findHeader(file, text string, required []string) (*Table, *scanner, error) {
	var best *Table
	var rest *scanner
	var bestMissing []string
	bestLine := 0
	for _, separator := range []byte("\t,;|") {
		rows := &scanner{text: text, separator: separator, line: 1}
		for seen := 0; seen < maxTitleRows && rows.more(); {
			row, _ := rows.next()
			if usedCells(row.Cells) == 0 {
				continue
			}
			seen++
			table := &Table{File: file, Header: row.Cells, Separator: separator}
			missing := slices.DeleteFunc(slices.Clone(required), func(names string) bool {
				return table.Column(strings.Split(names, "|")...) >= 0
			})
			if best == nil || len(missing) < len(bestMissing) ||
				len(missing) == len(bestMissing) && row.Line <= bestLine && len(row.Cells) > len(best.Header) {
				after := *rows
				best, rest, bestMissing, bestLine = table, &after, missing, row.Line
			}
			if len(missing) == 0 {
				break
			}
		}
	}
	remedy := "the header needs the columns " + strings.ReplaceAll(strings.Join(required, ", "), "|", " or ")
	switch {
	case best == nil:
		return nil, nil, &fault.Error{File: file, Message: "the table is empty", Remedy: remedy}
	case len(bestMissing) > 0 && strings.Contains(text[:min(len(text), 64)], "\x00"):
		return nil, nil, &fault.Error{File: file, Message: "this is not a text table", Remedy: "save it as CSV in UTF-8"}
	case len(bestMissing) > 0:
		name, _, _ := strings.Cut(bestMissing[0], "|")
		message := fmt.Sprintf("no column %q among %.200q", name, strings.Join(best.Header, ", "))
		return nil, nil, &fault.Error{File: file, Line: bestLine, Message: message, Remedy: remedy}
	}
	return best, rest, nil
}

// usedCells counts the cells up to the last that is not empty.
func usedCells(cells []string) int {
	used := len(cells)
	for used > 0 && cells[used-1] == "" {
		used--
	}
	return used
}
