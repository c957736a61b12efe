package table

import "strings"

// scanner cuts a text into rows. Unlike encoding/csv it reads both kinds of TSV:
// a spreadsheet's, which quotes cells, and a program's, in which a quote is a character like any other.
type scanner struct {
	text      string // what is left
	separator byte
	line      int
}

func (s *scanner) more() bool { return s.text != "" }

// next reads a row, to one cell over the limit, and says whether all its quotes were closed.
func (s *scanner) next() (row Row, closed bool) {
	row.Line, closed = s.line, true
	for {
		cell, ok := s.cell()
		closed = closed && ok
		if cell = unguard(strings.TrimSpace(cell)); len(row.Cells) <= maxColumns {
			row.Cells = append(row.Cells, cell)
		}
		if s.text == "" {
			return row, closed
		}
		if s.text[0] != s.separator {
			s.text = strings.TrimPrefix(strings.TrimPrefix(s.text, "\r"), "\n")
			s.line++
			return row, closed
		}
		s.text = s.text[1:]
	}
}

// cell reads up to the next separator or line end.
func (s *scanner) cell() (cell string, closed bool) {
	closed = true
	if opened, ok := strings.CutPrefix(strings.TrimLeft(s.text, " "), `"`); ok {
		end := closingQuote(opened)
		if end < 0 {
			closed = s.separator == '\t'
		} else if rest := strings.TrimLeft(opened[end+1:], " "); (rest == "" || s.ends(rest[0])) && !s.spansRows(opened[:end]) {
			s.text = rest
			s.line += strings.Count(opened[:end], "\n")
			return strings.ReplaceAll(opened[:end], `""`, `"`), true
		} else if s.separator != '\t' && strings.Contains(opened[:end], "\n") {
			closed = false
		}
	}
	end := 0
	for end < len(s.text) && !s.ends(s.text[end]) {
		end++
	}
	cell, s.text = s.text[:end], s.text[end:]
	return cell, closed
}

func (s *scanner) ends(c byte) bool { return c == s.separator || c == '\n' || c == '\r' }

// spansRows tells two stray quotes in different rows of a TSV from one quoted cell.
func (s *scanner) spansRows(quoted string) bool {
	return s.separator == '\t' && strings.Contains(quoted, "\t") && strings.ContainsAny(quoted, "\r\n")
}

// closingQuote finds the first quote that is not doubled, or gives -1.
func closingQuote(text string) int {
	for at := 0; ; at += 2 {
		next := strings.IndexByte(text[at:], '"')
		if next < 0 {
			return -1
		}
		at += next
		if !strings.HasPrefix(text[at+1:], `"`) {
			return at
		}
	}
}
