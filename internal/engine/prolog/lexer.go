package prolog

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"espalier/internal/base/fault"
)

type tokenKind uint8

const (
	tokenEOF tokenKind = iota
	tokenEnd           // the full stop after a clause
	tokenName
	tokenQuoted
	tokenVariable
	tokenNumber
	tokenPunctuation
)

type token struct {
	kind   tokenKind
	text   string
	number Term
	start  int
}

// lexer splits text into tokens. After an error it gives only tokenEOF.
type lexer struct {
	file, text string
	at         int
	token      token
	err        error
}

func (l *lexer) fail(at int, remedy, format string, args ...any) {
	if l.err == nil {
		before := l.text[:at]
		l.err = &fault.Error{
			File:    l.file,
			Line:    1 + strings.Count(before, "\n"),
			Column:  1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]),
			Message: fmt.Sprintf(format, args...),
			Remedy:  remedy,
		}
	}
	l.at, l.token = len(l.text), token{start: len(l.text)}
}

// peek gives the byte at an offset from the position, or 0 past the end.
func (l *lexer) peek(offset int) byte {
	if l.at+offset < len(l.text) {
		return l.text[l.at+offset]
	}
	return 0
}

func (l *lexer) advance() {
	l.skipLayout()
	start := l.at
	l.token = token{start: start}
	if start == len(l.text) {
		return
	}
	first, size := utf8.DecodeRuneInString(l.text[start:])
	switch first {
	case '(', ')', '[', ']', '{', '}', ',', '|':
		l.take(tokenPunctuation, 1)
	case '!', ';':
		l.take(tokenName, 1)
	case '\'', '"':
		l.quoted()
	case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
		l.number()
	default:
		switch {
		case first == '_' || unicode.IsUpper(first):
			l.take(tokenVariable, wordLength(l.text[start:]))
		case unicode.IsLetter(first):
			l.take(tokenName, wordLength(l.text[start:]))
		case first == '.' && (l.peek(1) <= ' ' || l.peek(1) == '%'):
			l.take(tokenEnd, 1)
		case isSymbol(first):
			for isSymbol(rune(l.peek(size))) {
				size++
			}
			l.take(tokenName, size)
		default:
			l.fail(start, "put it inside plain single quotes", "unexpected character %q", first)
		}
	}
}

func (l *lexer) take(kind tokenKind, length int) {
	l.token.kind, l.token.text = kind, l.text[l.at:l.at+length]
	l.at += length
}

func isSymbol(r rune) bool { return strings.ContainsRune(`+-*/\^<>=~:.?@#&$`, r) }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func wordLength(text string) int {
	for i, r := range text {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '_' || 'A' <= r && r <= 'Z' {
			continue
		}
		if r < utf8.RuneSelf || !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			return i
		}
	}
	return len(text)
}

func (l *lexer) skipLayout() {
	for l.at < len(l.text) {
		rest := l.text[l.at:]
		if first := rest[0]; '%' < first && first < utf8.RuneSelf && first != '/' {
			return
		}
		r, size := utf8.DecodeRuneInString(rest)
		switch {
		case r == '%':
			if size = strings.IndexAny(rest, "\n\r"); size < 0 {
				size = len(rest)
			}
		case r == '/' && l.peek(1) == '*':
			length := strings.Index(rest[2:], "*/")
			if length < 0 {
				l.fail(l.at, "close it with */", "the comment never ends")
				return
			}
			size = length + 4
		case !unicode.IsSpace(r):
			return
		}
		l.at += size
	}
}

func (l *lexer) skipDigits() {
	for isDigit(l.peek(0)) {
		l.at++
	}
}

func (l *lexer) number() {
	start, base := l.at, 10
	l.token.kind = tokenNumber
	switch {
	case l.peek(0) == '0' && l.peek(1) == '\'' && l.peek(2) != 0:
		l.at += 2
		if l.peek(0) == '\'' && l.peek(1) == '\'' {
			l.at++
		}
		code := Int(int(l.character()))
		l.token.number = code
		return
	case l.peek(0) == '0' && strings.IndexByte("xob", l.peek(1)) >= 0:
		l.at += wordLength(l.text[start:])
		base = 0
	default:
		l.skipDigits()
		if l.fraction() {
			x, err := strconv.ParseFloat(l.text[start:l.at], 64)
			if l.token.number = Float(x); err != nil {
				l.fail(start, "", "the number is too large")
			}
			return
		}
	}
	n, err := strconv.ParseInt(l.text[start:l.at], base, tagShift)
	if l.token.number = Int(int(n)); err != nil {
		l.fail(start, "put it inside single quotes", "%.40s is not an integer within ±%d", l.text[start:l.at], MaxInt)
	}
}

// fraction takes what makes a float of the digits before it.
func (l *lexer) fraction() bool {
	start := l.at
	if l.peek(0) == '.' && isDigit(l.peek(1)) {
		l.at++
		l.skipDigits()
	}
	if l.peek(0)|0x20 == 'e' && (isDigit(l.peek(1)) || (l.peek(1) == '-' || l.peek(1) == '+') && isDigit(l.peek(2))) {
		l.at += 2
		l.skipDigits()
	}
	return l.at > start
}

func (l *lexer) quoted() {
	start, quote := l.at, l.peek(0)
	var text strings.Builder
	for l.at++; l.peek(0) != quote || l.peek(1) == quote; {
		switch {
		case l.at == len(l.text) || l.peek(0) == '\n':
			l.fail(start, "close it on the same line, and double any quote inside it", "the quoted name never ends")
			return
		case l.peek(0) == '\\' && l.peek(1) == '\n':
			l.at += 2
			continue
		case l.peek(0) == quote:
			l.at++
		}
		text.WriteRune(l.character())
	}
	l.at++
	l.token.kind, l.token.text = tokenQuoted, text.String()
}

// character takes one character, which may be escaped.
func (l *lexer) character() rune {
	start := l.at
	r, size := utf8.DecodeRuneInString(l.text[start:])
	l.at += size
	if r != '\\' {
		return r
	}
	if i := strings.IndexByte("abfnrtves\\'\"`", l.peek(0)); i >= 0 {
		l.at++
		return rune("\a\b\f\n\r\t\v\x1b \\'\"`"[i])
	}
	var digits string
	base, closed := 16, true
	switch rest := l.text[l.at:]; {
	case l.peek(0) == 'u' && len(rest) > 4:
		digits = rest[1:5]
		l.at += 5
	case l.peek(0) == 'x':
		digits, _, closed = strings.Cut(rest[1:], `\`)
		l.at += len(digits) + 2
	default:
		digits, _, closed = strings.Cut(rest, `\`)
		base = 8
		l.at += len(digits) + 1
	}
	code, err := strconv.ParseUint(digits, base, 21)
	if err != nil || !closed {
		l.fail(start, `write a backslash as \\`, "unknown escape")
	}
	return rune(code)
}
