package language

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsCapitalised reports whether a word starts with a capital.
func IsCapitalised(word string) bool {
	r, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(r)
}

// IsDigits reports whether a word is all digits.
func IsDigits(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

// IsIndex reports whether a word is like the last of "vitamin C", "vitamin B12", "factor VIII" or "type IIIB".
func IsIndex(form string) bool {
	if form == "" || len(form) > len("VIII") || form[0] < 'A' || form[0] > 'Z' {
		return false
	}
	numeral := form
	if last := len(form) - 1; strings.ContainsAny(form[last:], "ABCDabc") {
		numeral = form[:last]
	}
	return strings.Trim(numeral, "IVX") == "" || strings.Trim(form[1:], "0123456789") == ""
}

// InCaseOf writes another form of a word, given in lower case, with the word's capitals as far as the two agree.
func InCaseOf(word, form string) string {
	lower := strings.ToLower(word)
	if len(word) != len(lower) {
		return form
	}
	shared := 0
	for shared < len(form) && shared < len(lower) && form[shared] == lower[shared] {
		shared++
	}
	return strings.ToValidUTF8(word[:shared]+form[shared:], "")
}
