package value

import (
	"math/big"
	"slices"
	"strings"

	"espalier/internal/ontology"
)

// Schema is the namespace of XML Schema's datatypes.
const Schema = "http://www.w3.org/2001/XMLSchema#"

// Slot is what a datatype property asks of its values.
type Slot struct {
	// Datatypes holds IRIs, of which a value needs one. None means any.
	Datatypes []string
	// Unit is the one that the property's name or datatype gives, or nil.
	Unit *Unit
}

// Literal is a value as a property takes it.
type Literal struct{ Text, Datatype string }

// form is a family of datatypes.
type form uint8

// The forms, of which a value takes the first that it fits.
const (
	unfit form = iota
	day
	month
	year
	whole
	fraction
	text
)

var forms = func() map[string]form {
	byName := map[string]form{}
	for f, names := range map[form]string{
		day: "date", month: "gyearmonth", year: "gyear", fraction: "decimal double float number real",
		whole: "integer int long short nonnegativeinteger positiveinteger unsignedint unsignedlong unsignedshort",
		text:  "string normalizedstring token text literal plainliteral",
	} {
		for name := range strings.FieldsSeq(names) {
			byName[name] = f
		}
	}
	return byName
}()

func localName(iri string) string { return strings.ToLower(ontology.LocalName(iri)) }

var anyDatatype = []string{Schema + "date", Schema + "gYearMonth", Schema + "integer", Schema + "decimal", Schema + "string"}

// NewSlot finds the unit in a datatype that is one, if the property's name gave none.
func NewSlot(datatypes []string, unit *Unit) Slot {
	for _, iri := range datatypes {
		if named := unitOfDatatype(iri); named != nil {
			unit = named
		}
	}
	return Slot{datatypes, unit}
}

func unitOfDatatype(iri string) *Unit {
	name := localName(iri)
	for _, word := range [...]string{"square", "cubic", "per", "us"} {
		name = strings.Replace(name, word, " "+word+" ", 1)
	}
	return units[strings.TrimSpace(name)]
}

func formOf(datatype string) form {
	if f := forms[localName(datatype)]; f != unfit || unitOfDatatype(datatype) == nil {
		return f
	}
	return fraction
}

// TakesText reports whether a name or a phrase can fill the slot.
func (s Slot) TakesText() bool { return s.takes(text) }

// TakesDate reports whether the slot asks for a day, a month or a year.
func (s Slot) TakesDate() bool {
	return len(s.Datatypes) > 0 && (s.takes(day) || s.takes(month) || s.takes(year))
}

// TakesNumber reports whether the slot asks for a number.
func (s Slot) TakesNumber() bool {
	return len(s.Datatypes) > 0 && (s.takes(whole) || s.takes(fraction))
}

func (s Slot) takes(f form) bool {
	return len(s.Datatypes) == 0 || slices.ContainsFunc(s.Datatypes, func(datatype string) bool { return formOf(datatype) == f })
}

// Fill writes a value as the slot asks. Written is the value, or else a name, as the sentence has it.
// Nothing is made up: a year does not become a day, nor a length a weight.
func (s Slot) Fill(v Value, written string) (Literal, bool) {
	datatypes := s.Datatypes
	if len(datatypes) == 0 {
		datatypes = anyDatatype
	}
	var best Literal
	bestForm := text + 1
	for _, datatype := range datatypes {
		if f := formOf(datatype); f < bestForm {
			if lexical := s.write(v, written, f, datatype); lexical != "" {
				best, bestForm = Literal{lexical, datatype}, f
			}
		}
	}
	if best.Text != "" && !strings.HasPrefix(best.Datatype, Schema) && unitOfDatatype(best.Datatype) == nil {
		// A schema's own name for a datatype, such as Date or Text, stands for XML Schema's.
		best.Datatype = Schema + [...]string{"", "date", "gYearMonth", "gYear", "integer", "decimal", "string"}[bestForm]
	}
	return best, best.Text != ""
}

func (s Slot) write(v Value, written string, f form, datatype string) string {
	switch {
	case v.Kind == Unusable:
	case f == text:
		return written
	case f == day && v.Kind == Date:
		return v.Text
	case f == month && (v.Kind == Date || v.Kind == Month):
		return v.Text[:len("2006-01")]
	case f == year && (v.Kind == Date || v.Kind == Month || v.Kind == Year):
		return v.Text[:len("2006")]
	case (f == whole || f == fraction) && (v.Kind == Year || v.Kind == Number || v.Kind == Quantity):
		number, name := s.convert(v), localName(datatype)
		signed := !strings.Contains(name, "positive") && !strings.Contains(name, "nonnegative") && !strings.HasPrefix(name, "unsigned")
		if (f == fraction || !strings.Contains(number, ".")) && (signed || !strings.HasPrefix(number, "-")) {
			return number
		}
	}
	return ""
}

func (s Slot) convert(v Value) string {
	if s.Unit == nil || v.Unit == nil || s.Unit == v.Unit {
		return v.Text
	}
	if s.Unit.Measures != v.Unit.Measures {
		return ""
	}
	amount, _ := new(big.Rat).SetString(v.Text)
	return decimal(amount.Quo(amount.Mul(amount, v.Unit.size), s.Unit.size))
}
