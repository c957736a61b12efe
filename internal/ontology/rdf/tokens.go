package rdf

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Reference reads an IRI in angle brackets, which may be relative.
func (s *Scanner) Reference() string {
	if s.Skip() != '<' {
		s.Expected("an IRI in angle brackets")
	}
	text, start := s.Text, s.Pos+1
	end := start
	for end < len(text) && !IsBarredInIRI(text[end]) {
		end++
	}
	if s.Pos = end; s.Take(">") {
		return text[start:end]
	}
	iri := []byte(text[start:end])
	for !s.Take(">") {
		if s.AtEnd() {
			s.Expected(`">"`)
		}
		next := len(iri)
		if s.Take(`\`) {
			iri = s.appendCodePoint(iri)
		} else {
			iri = append(iri, s.Peek())
			s.Pos++
		}
		if c := iri[next]; IsBarredInIRI(c) {
			s.Pos--
			s.Fail(`an IRI cannot hold %q; close it with ">", or write %%%02X`, c, c)
		}
	}
	return string(iri)
}

// Quoted reads a string up to the given closing quotes. The opening ones have been read.
func (s *Scanner) Quoted(quotes string, multiline bool) string {
	opening := s.Pos
	var unescaped []byte
	for {
		rest := s.Rest()
		end := strings.Index(rest, quotes)
		if end < 0 || !multiline && (strings.IndexByte(rest[:end], '\n') >= 0 || strings.IndexByte(rest[:end], '\r') >= 0) {
			s.Pos = opening - len(quotes)
			s.Fail(`this string is not closed; end it with %s, and write a line break as \n`, quotes)
		}
		end += s.Pos
		for s.Pos <= end {
			plain, _, escaped := strings.Cut(s.Text[s.Pos:end], `\`)
			if !escaped {
				s.Pos = end + len(quotes)
				if unescaped == nil {
					return plain
				}
				return string(append(unescaped, plain...))
			}
			s.Pos += len(plain) + 1
			unescaped = s.appendEscape(append(unescaped, plain...))
		}
	}
}

func (s *Scanner) appendEscape(text []byte) []byte {
	if i := strings.IndexByte(`tbnrf"'\`, s.Peek()); i >= 0 {
		s.Pos++
		return append(text, "\t\b\n\r\f\"'\\"[i])
	}
	return s.appendCodePoint(text)
}

func (s *Scanner) appendCodePoint(text []byte) []byte {
	digits := 4
	if s.Take("U") {
		digits = 8
	} else if !s.Take("u") {
		s.Fail(`unknown escape; write a backslash as \\`)
	}
	hexadecimal := s.Rest()[:min(digits, len(s.Rest()))]
	code, err := strconv.ParseUint(hexadecimal, 16, 31)
	if err != nil || len(hexadecimal) < digits || !utf8.ValidRune(rune(code)) {
		s.Expected("the hexadecimal number of a character")
	}
	s.Pos += digits
	return utf8.AppendRune(text, rune(code))
}

// Language reads a language tag. Its @ has been read.
func (s *Scanner) Language() string {
	start := s.Pos
	for IsLetter(s.Peek()) {
		s.Pos++
	}
	if s.Pos == start {
		s.Expected("a language tag")
	}
	for s.Peek() == '-' && isAlphanumeric(s.At(s.Pos+1)) {
		for s.Pos++; isAlphanumeric(s.Peek()); {
			s.Pos++
		}
	}
	return s.Text[start:s.Pos]
}

func isAlphanumeric(c byte) bool { return IsLetter(c) || IsDigit(c) }

// Name reads as much as can be a prefix or a blank node's label, which may be nothing.
func (s *Scanner) Name() string {
	start := s.Pos
	s.Pos = s.nameEnd(start)
	for s.Pos > start && s.Text[s.Pos-1] == '.' {
		s.Pos--
	}
	return s.Text[start:s.Pos]
}

func (s *Scanner) nameEnd(i int) int {
	for text := s.Text; i < len(text); {
		if c := text[i]; c < utf8.RuneSelf {
			if !isAlphanumeric(c) && c != '_' && c != '-' && c != '.' {
				break
			}
			i++
		} else if r, size := utf8.DecodeRuneInString(text[i:]); IsNamePart(r) {
			i += size
		} else {
			break
		}
	}
	return i
}

// LocalName reads what follows the colon of a prefixed name.
func (s *Scanner) LocalName() string {
	start, escaped := s.Pos, false
	if first, _ := utf8.DecodeRuneInString(s.Rest()); first == '.' || IsNamePart(first) && !CanBeginLabel(first) {
		return ""
	}
	for more := true; more; {
		s.Pos = s.nameEnd(s.Pos)
		switch s.Peek() {
		case ':':
			s.Pos++
		case '%':
			if _, err := strconv.ParseUint(string([]byte{s.At(s.Pos + 1), s.At(s.Pos + 2)}), 16, 8); err != nil {
				s.Expected("two hexadecimal digits after %")
			}
			s.Pos += 3
		case '\\':
			if strings.IndexByte("_~.-!$&'()*+,;=/?#@%", s.At(s.Pos+1)) < 0 {
				s.Fail("a name cannot hold this escape; write the whole IRI in angle brackets")
			}
			s.Pos += 2
			escaped = true
		default:
			more = false
		}
	}
	for s.Pos > start && s.Text[s.Pos-1] == '.' && s.Text[s.Pos-2] != '\\' {
		s.Pos--
	}
	if escaped {
		return strings.ReplaceAll(s.Text[start:s.Pos], `\`, "")
	}
	return s.Text[start:s.Pos]
}

// CanBeginLabel says whether a local name or a blank node's label may begin with a character.
func CanBeginLabel(r rune) bool { return IsNameStart(r) || r >= '0' && r <= '9' }
