package table

import (
	"bufio"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// Writer writes TSV with one row a line. Read gives its cells back, but for white space.
type Writer struct {
	out *bufio.Writer
}

// NewWriter starts a table. Flush ends it.
func NewWriter(out io.Writer) *Writer { return &Writer{bufio.NewWriter(out)} }

// Write adds a row. A tab, a line end or another control character in a cell becomes a space. Errors wait for Flush.
func (w *Writer) Write(cells ...string) {
	line := w.out.AvailableBuffer()
	for i, cell := range cells {
		if i > 0 {
			line = append(line, '\t')
		}
		if strings.IndexByte(cell, 0xc2) >= 0 { // The second range of control characters starts with this byte.
			cell = strings.Join(strings.FieldsFunc(cell, unicode.IsControl), " ")
		}
		cell = Guard(strings.TrimFunc(cell, func(r rune) bool { return r <= ' ' || r == 0x7f || unicode.IsSpace(r) }))
		if strings.HasPrefix(cell, `"`) {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		start := len(line)
		line = append(line, cell...)
		for at, c := range line[start:] {
			if c < ' ' || c == 0x7f {
				line[start+at] = ' '
			}
		}
	}
	_, _ = w.out.Write(append(line, '\n')) // The buffer keeps the first error.
}

// Flush writes what is buffered, and gives the first error.
func (w *Writer) Flush() error { return w.out.Flush() }

// Guard puts an apostrophe before a cell that a spreadsheet would run as a formula.
func Guard(cell string) string {
	if isFormula(cell) {
		return "'" + cell
	}
	return cell
}

func unguard(cell string) string {
	if rest, guarded := strings.CutPrefix(cell, "'"); guarded && isFormula(rest) {
		return rest
	}
	return cell
}

// isFormula looks past apostrophes, so that a cell that seems guarded already also comes back as it was.
func isFormula(cell string) bool {
	cell = strings.TrimLeft(cell, "'")
	if cell == "" || strings.IndexByte("=+-@", cell[0]) < 0 {
		return false
	}
	_, err := strconv.ParseFloat(cell, 64)
	return err != nil
}
