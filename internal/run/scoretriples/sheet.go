package scoretriples

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/base/table"
)

// label is what a row's author says of it.
type label uint8

const (
	unlabelled label = iota
	labelledTrue
	labelledFalse
)

// sheet is a table of triples.
type sheet struct {
	*table.Table
	subject, relation, object, count, sentence, label int
}

func readSheet(path string) (*sheet, error) {
	t, err := table.Read(path, "subject", "relation|predicate", "object")
	if err != nil {
		return nil, err
	}
	return &sheet{
		t, t.Column("subject"), t.Column("relation", "predicate"), t.Column("object"),
		t.Column("count"), t.Column("sentence"), t.Column("label"),
	}, nil
}

func (s *sheet) fault(row table.Row, remedy, format string, args ...any) error {
	return &fault.Error{File: s.File, Line: row.Line, Message: fmt.Sprintf(format, args...), Remedy: remedy}
}

func (s *sheet) checkFilled(row table.Row) error {
	for _, column := range [...]int{s.subject, s.relation, s.object} {
		if row.Get(column) == "" {
			return s.fault(row, "fill it in, or remove the row", "the %s is empty", strings.ToLower(s.Header[column]))
		}
	}
	return nil
}

func (s *sheet) countOf(row table.Row) (int32, error) {
	cell := row.Get(s.count)
	if cell == "" {
		return 1, nil
	}
	count, err := table.Number(cell)
	if count < 0 {
		err = errors.New("is below 0")
	}
	if err != nil {
		return 0, s.fault(row, "give how often the triple was extracted in plain digits, or nothing", "the count %q %v", cell, err)
	}
	return int32(min(math.Round(count), 1<<30)), nil
}

func (s *sheet) labelOf(row table.Row) (label, error) {
	cell := row.Get(s.label)
	switch truth, ok := table.Truth(cell); {
	case cell == "":
		return unlabelled, nil
	case truth:
		return labelledTrue, nil
	case ok:
		return labelledFalse, nil
	default:
		return unlabelled, s.fault(row, "write 1 for true, 0 for false, or nothing", "%q is not a label", cell)
	}
}

// write prints the rows with two more columns, which replace any of the same names.
func (s *sheet) write(out io.Writer, verdict func(row int) (probability float64, selected bool)) error {
	old := []int{s.Column("probability"), s.Column("selected")}
	writer := table.NewWriter(out)
	var cells []string
	put := func(given []string, probability, selected string) {
		cells = cells[:0]
		for column, cell := range given {
			if !slices.Contains(old, column) {
				cells = append(cells, cell)
			}
		}
		cells = append(cells, probability, selected)
		writer.Write(cells...)
	}
	put(s.Header, "probability", "selected")
	for i, row := range s.Rows {
		probability, selected := verdict(i)
		digit := "0"
		if selected {
			digit = "1"
		}
		put(row.Cells, strconv.FormatFloat(probability, 'f', 6, 64), digit)
	}
	return writer.Flush()
}
