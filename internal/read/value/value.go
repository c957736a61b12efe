// Package value finds dates, years, numbers and quantities in a sentence, and writes them in XML Schema's forms.
package value

import (
	"strings"
	"unicode"

	lang "espalier/internal/language"
)

// Kind says what sort of value a text spells.
type Kind uint8

// The kinds.
const (
	None Kind = iota
	Date
	Month
	// Year is a bare number that may be one. It may also be a count.
	Year
	Number
	Quantity
	// Code is a mix of digits with letters or marks, such as an ISBN.
	Code
	// Unusable is a bound, a range, a decade, or a date that can be read in two ways. It fills nothing.
	Unusable
)

// Value is a stretch of tokens that spells a value.
type Value struct {
	Kind        Kind
	First, Last int
	// Text is the value in XML Schema's form: 1951-03-04, 1951-03, 1951 or 1200.5.
	Text string
	// Unit is that of a quantity.
	Unit *Unit
}

// At reads the value that starts at a token, if one does.
func At(tree *lang.Tree, i int) (Value, bool) {
	word := tree.Word(i)
	if !hasDigit(word) && months[strings.TrimSuffix(word, ".")] == 0 && smallNumbers[word] == 0 && !isSign(word) && units[word] == nil {
		return Value{}, false
	}
	if found, ok := dateAt(tree, i); ok {
		return found, true
	}
	if found, ok := numberAt(tree, i); ok {
		return found, true
	}
	if !hasDigit(word) || unicode.IsLetter(rune(word[0])) || isOrdinal(word) {
		return Value{}, false
	}
	if strings.HasSuffix(word, "0s") {
		return Value{Kind: Unusable, First: i, Last: i}, true
	}
	found := Value{Kind: Code, First: i, Last: i, Text: tree.Tokens[i].Form}
	for tree.Touches(found.Last) && tree.Word(found.Last+1) == "-" && tree.Touches(found.Last+1) && hasDigit(tree.Word(found.Last+2)) {
		found.Last += 2
		found.Text += "-" + tree.Tokens[found.Last].Form
	}
	return found, true
}

func hasDigit(word string) bool { return strings.ContainsAny(word, "0123456789") }

func isOrdinal(word string) bool {
	ending := strings.TrimLeft(word, "0123456789")
	return ending != word && (ending == "st" || ending == "nd" || ending == "rd" || ending == "th")
}
