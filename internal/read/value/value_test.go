package value_test

import (
	"strings"
	"testing"

	lang "espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/read/value"
)

func TestValuesFillTheirSlots(t *testing.T) {
	analyzer := pipeline.New()
	for _, c := range []struct{ text, datatype, unit, want string }{
		{"4 March 1951", "date", "", "1951-03-04"},
		{"the 4th of March, 1951", "date", "", "1951-03-04"},
		{"Sept. 4th 1951", "date", "", "1951-09-04"},
		{"1951-03-04", "date", "", "1951-03-04"},
		{"25/03/1951", "date", "", "1951-03-25"},
		{"03/25/1951", "date", "", "1951-03-25"},
		{"04/03/1951", "date", "", ""},
		{"30 February 1951", "date", "", ""},
		{"March 1951", "date", "", ""},
		{"March 1951", "gYearMonth", "", "1951-03"},
		{"4 March 1951", "gYear", "", "1951"},
		{"1951", "date", "", ""},
		{"1951", "integer", "", "1951"},
		{"1,951", "gYear", "", ""},
		{"1200 BC", "gYear", "", ""},
		{"1,200", "integer", "", "1200"},
		{"1,20", "integer", "", ""},
		{"twelve", "integer", "", "12"},
		{"2.5", "integer", "", ""},
		{"2.5 million", "integer", "", "2500000"},
		{"$3.10 billion", "decimal", "dollar", "3100000000"},
		{"£13m", "decimal", "", "13000000"},
		{"€40k", "integer", "", "40000"},
		{"13m", "decimal", "m", "13"},
		{"€40", "decimal", "dollar", ""},
		{"-3.5 metres", "double", "", "-3.5"},
		{"-3", "nonNegativeInteger", "", ""},
		{"180 cm", "double", "m", "1.8"},
		{"10 feet", "double", "m", "3.048"},
		{"12 square kilometres", "double", "m2", "12000000"},
		{"90 kg", "double", "m", ""},
		{"twelve hundred and fifty", "integer", "", ""},
		{"twenty-five", "integer", "", ""},
		{"two hundred", "integer", "", "200"},
		{"more than 500", "integer", "", ""},
		{"10 to 20", "integer", "", ""},
	} {
		sentence := &analyzer.Split("It was " + c.text + " then.").Sentences[0]
		analyzer.Annotate(sentence, lang.Parse|lang.Entities)
		var tree lang.Tree
		tree.Reset(sentence.Tokens)
		got := ""
		for i := range tree.Tokens {
			if found, ok := value.At(&tree, i); ok {
				literal, _ := value.NewSlot([]string{value.Schema + c.datatype}, value.UnitNamed(c.unit)).Fill(found, c.text)
				got = literal.Text
				break
			}
		}
		if got != c.want {
			t.Errorf("%q as %s %s: got %q, want %q", c.text, c.datatype, c.unit, got, c.want)
		}
	}
}

func TestOtherDatatypes(t *testing.T) {
	day := value.Value{Kind: value.Date, Text: "1951-03-04"}
	length := value.Value{Kind: value.Quantity, Text: "2", Unit: value.UnitNamed("m")}
	for _, c := range []struct {
		value     value.Value
		datatypes string
		want      value.Literal
	}{
		{day, "", value.Literal{Text: "1951-03-04", Datatype: value.Schema + "date"}},
		{day, "https://schema.org/Text https://schema.org/Date", value.Literal{Text: "1951-03-04", Datatype: value.Schema + "date"}},
		{length, "http://example.org/centimetre", value.Literal{Text: "200", Datatype: "http://example.org/centimetre"}},
		{day, value.Schema + "boolean", value.Literal{}},
	} {
		if got, _ := value.NewSlot(strings.Fields(c.datatypes), nil).Fill(c.value, "as written"); got != c.want {
			t.Errorf("%q: got %v, want %v", c.datatypes, got, c.want)
		}
	}
}
