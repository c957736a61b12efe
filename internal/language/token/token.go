// Package token cuts text into words and marks, as the Universal Dependencies treebanks of English do.
// Only white space lies between tokens, so their offsets give the text back.
package token

import (
	"unicode"
	"unicode/utf8"

	"espalier/internal/language"
)

// Lexicon says how common a word is: the lower its rank, the more common, but 0 if it is unknown.
type Lexicon interface {
	Rank(word string) int32
}

// Append adds the tokens of text[start:end]. A full stop is a token of its own even after an abbreviation,
// since only the sentence splitter can tell whether it ends a sentence. The lexicon judges words split at a line's end.
func Append(tokens []language.Token, text string, start, end int, lexicon Lexicon) []language.Token {
	s := scanner{text: text[:end], tokens: tokens, lexicon: lexicon}
	for at := start; at < end; {
		if text[at] == ' ' {
			at++
			continue
		}
		stop := at
		for stop < end && isLetter(text[stop]) {
			stop++
		}
		if stop > at && (stop == end || text[stop] == ' ') {
			s.emitWord(at, stop)
			at = stop + 1
			continue
		}
		switch r, size := s.runeAt(at); {
		case IsSpace(r):
			at += size
		case isWordRune(r):
			at = s.word(at)
		default:
			at = s.mark(at, r, size)
		}
	}
	return s.tokens
}

const joiner = '\u200d'

type scanner struct {
	text    string
	tokens  []language.Token
	lexicon Lexicon
}

func (s *scanner) emit(start, end int) {
	s.tokens = append(s.tokens, language.Token{})
	last := &s.tokens[len(s.tokens)-1]
	last.Form, last.Start, last.End = s.text[start:end], int32(start), int32(end)
}

// byteAt gives 0 outside the text.
func (s *scanner) byteAt(at int) byte {
	if uint(at) >= uint(len(s.text)) {
		return 0
	}
	return s.text[at]
}

// runeAt gives a space outside the text.
func (s *scanner) runeAt(at int) (rune, int) {
	if uint(at) >= uint(len(s.text)) {
		return ' ', 0
	}
	if c := s.text[at]; c < utf8.RuneSelf {
		return rune(c), 1
	}
	return utf8.DecodeRuneInString(s.text[at:])
}

func (s *scanner) wordRuneAt(at int) bool {
	r, _ := s.runeAt(at)
	return isWordRune(r)
}

// runEnd gives the end of the letters and digits from a position on.
func (s *scanner) runEnd(at int) int {
	for {
		r, size := s.runeAt(at)
		if !isWordRune(r) {
			return at
		}
		at += size
	}
}

// IsSpace is true of what may lie between tokens: white space, control characters and invisible marks.
func IsSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == 0x7f
	}
	return unicode.IsSpace(r) || r == '\ufeff' || r == '\u2060' || r == softHyphen || r == '\u200b' || r == '\u200e' || r == '\u200f'
}

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return isLetter(byte(r)) || isDigit(byte(r))
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) || r == joiner || r == '\u200c'
}

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }
func isLower(c byte) bool  { return c-'a' < 26 }
func isUpper(c byte) bool  { return c-'A' < 26 }
func isDigit(c byte) bool  { return c-'0' < 10 }
