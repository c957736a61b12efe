package export

import (
	"encoding/csv"
	"io"

	"espalier/internal/base/table"
	"espalier/internal/output/change"
)

// rowWriter writes quoted tables whose cells no spreadsheet runs as formulas.
type rowWriter struct{ *csv.Writer }

func newRowWriter(out io.Writer, separator rune) rowWriter {
	w := csv.NewWriter(out)
	w.Comma = separator
	return rowWriter{w}
}

// row puts each cell on one line, which importers ask for. Errors wait for finish.
func (w rowWriter) row(cells ...string) {
	for i, cell := range cells {
		if cell != "" {
			cells[i] = table.Guard(change.OneLine(cell))
		}
	}
	_ = w.Write(cells)
}

func (w rowWriter) finish() error {
	w.Flush()
	return w.Error()
}
