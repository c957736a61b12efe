package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func show(text string) string {
	table, err := Parse("t.csv", text, "id", "decision|verdict")
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, row := range table.Rows {
		rows = append(rows, fmt.Sprintf("%d:%s=%s", row.Line, row.Get(table.Column("id")), row.Get(table.Column("decision", "verdict"))))
	}
	return strings.Join(rows, " ")
}

func TestParse(t *testing.T) {
	for _, test := range [][2]string{
		{"id,decision\na,accept\n", "2:a=accept"},
		{"\uFEFFVerdict ; ID\r\naccept; a\r\n;\r\nreject;b", "2:a=accept 4:b=reject"},
		{"```csv\nid,decision\na,b\n```\n", "3:a=b"},
		{"id,decision\n" + strings.Repeat(",", maxColumns), "t.csv:2: the table has too many columns; delete those that are not needed"},
		{strings.Repeat("\n", maxLines+1), "t.csv: the table has over 20 million lines; split it"},
		{"sep=;\rid;decision\ra;x,y\r", "3:a=x,y"},
		{"My review, May\n\nid\tdecision\t\na\n", "4:a="},
		{"id,decision\n\"a\nb\", \"say \"\"no\"\"\"\nc,d,,\n", "2:a\nb=say \"no\" 4:c=d"},
		{"id\tdecision\na\t\"Owls\" hunt\nb\t\"open\nc\tclosed\"\n", `2:a="Owls" hunt 3:b="open 4:c=closed"`},
		{"id,decision\na,\"open\nb,c\n", `t.csv:2: a quoted cell is not closed; end it with ", and write a " inside it as ""`},
		{"id,decision\na,b,c\n", "t.csv:2: this row has 3 cells, but the header has 2; put quotes around a cell that holds ','"},
		{"id,choice\na,b\n", `t.csv:1: no column "decision" among "id, choice"; the header needs the columns id, decision or verdict`},
		{"\n", "t.csv: the table is empty; the header needs the columns id, decision or verdict"},
	} {
		if got := show(test[0]); got != test[1] {
			t.Errorf("%.200q:\n got %q\nwant %q", test[0], got, test[1])
		}
	}
}

func TestWriterKeepsFormulasAsText(t *testing.T) {
	var out strings.Builder
	writer := NewWriter(&out)
	writer.Write(" =1+1", "-0.5", "a\tb\nc", `"q" r`)
	if err := writer.Flush(); err != nil || out.String() != "'=1+1\t-0.5\ta b c\t\"\"\"q\"\" r\"\n" {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestNoControlCharacterIsWritten(t *testing.T) {
	var out strings.Builder
	writer := NewWriter(&out)
	writer.Write("a\x1b[0m\x00b", "c\u009b0m °C")
	if err := writer.Flush(); err != nil || out.String() != "a [0m b\tc 0m °C\n" {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func FuzzRoundTrip(f *testing.F) {
	for _, seed := range []string{"=SUM(A1)", "'=x", `"`, `a "b"`, "id,decision\n\"a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		show(text)
		cell := strings.Join(strings.Fields(strings.ReplaceAll(text, "\x00", "")), " ")
		var out strings.Builder
		writer := NewWriter(&out)
		writer.Write("a", "b")
		writer.Write(cell, "x")
		_ = writer.Flush()
		table, err := Parse("t", out.String(), "a", "b")
		if err != nil || !slices.Equal(table.Rows[0].Cells, []string{cell, "x"}) {
			t.Fatalf("%q came back as %v, %v", cell, table, err)
		}
	})
}
