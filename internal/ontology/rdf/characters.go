package rdf

import "unicode/utf8"

// IsLetter says whether a byte is an ASCII letter.
func IsLetter(c byte) bool { return (c|0x20)-'a' < 26 }

// IsDigit says whether a byte is a decimal digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsSpace says whether a byte is white space in Turtle and XML.
func IsSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }

// IsNameStart says whether a name of Turtle or XML may begin with a character.
func IsNameStart(r rune) bool {
	if r < utf8.RuneSelf {
		return IsLetter(byte(r)) || r == '_'
	}
	return r >= 0xC0 && r <= 0x2FF && r != 0xD7 && r != 0xF7 ||
		r >= 0x370 && r <= 0x1FFF && r != 0x37E ||
		r == 0x200C || r == 0x200D ||
		r >= 0x2070 && r <= 0x218F ||
		r >= 0x2C00 && r <= 0x2FEF ||
		r >= 0x3001 && r <= 0xD7FF ||
		r >= 0xF900 && r <= 0xFDCF ||
		r >= 0xFDF0 && r <= 0xFFFD ||
		r >= 0x10000 && r <= 0xEFFFF
}

// IsNamePart says whether a name of Turtle or XML may go on with a character other than a dot.
func IsNamePart(r rune) bool {
	return IsNameStart(r) || r >= '0' && r <= '9' || r == '-' || r == 0xB7 ||
		r >= 0x300 && r <= 0x36F || r == 0x203F || r == 0x2040
}

// IsXMLName says whether a text is an XML name without a colon.
func IsXMLName(name string) bool {
	for i, r := range name {
		if !IsNameStart(r) && (i == 0 || r != '.' && !IsNamePart(r)) {
			return false
		}
	}
	return name != ""
}

// IsBarredInIRI says whether a byte may not stand in an IRI.
func IsBarredInIRI(c byte) bool { return c <= ' ' || barredInIRI[c] }

var barredInIRI = [256]bool{'<': true, '>': true, '"': true, '{': true, '}': true, '|': true, '^': true, '`': true, '\\': true}
