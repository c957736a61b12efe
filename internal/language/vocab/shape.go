package vocab

import (
	"unicode"
	"unicode/utf8"
)

// Shape is how a word is written.
type Shape uint8

// The shapes.
const (
	Mark Shape = iota
	Lower
	Title
	Capitals
	Initial // one capital letter
	Digits
	Uncased
)

// ShapeOf judges by the first and last letters.
func ShapeOf(form string) Shape {
	first, size := rune(form[0]), 1
	if first >= utf8.RuneSelf {
		first, size = utf8.DecodeRuneInString(form)
	}
	switch {
	case unicode.IsLower(first):
		return Lower
	case unicode.IsUpper(first):
		if size == len(form) {
			return Initial
		}
		if last, _ := utf8.DecodeLastRuneInString(form); unicode.IsUpper(last) {
			return Capitals
		}
		return Title
	case unicode.IsDigit(first):
		return Digits
	case unicode.IsLetter(first):
		return Uncased
	}
	return Mark
}

// IsCapitalised is true of a word that starts with a capital.
func (s Shape) IsCapitalised() bool { return s >= Title && s <= Initial }
