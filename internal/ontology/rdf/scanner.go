package rdf

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"espalier/internal/base/fault"
)

// MaxNesting is how deep brackets, elements and class expressions may nest.
const MaxNesting = 1000

// NestingRemedy is what to do about deeper nesting.
const NestingRemedy = "close what was left open, or give names to the inner parts"

// MaxNamespace is the longest namespace or base. Each name that is made from one holds a copy.
const MaxNamespace = 1000

// Source is a file to parse.
type Source struct {
	Path string
	Text string
	// Base is the IRI that relative ones are resolved against, unless the file sets another.
	Base string
}

// Scanner is a parser's place in a source. Its failures are panics, which Catch turns into errors.
type Scanner struct {
	Source
	Pos   int
	depth int
}

// Catch is deferred by each parser's entry point.
func Catch(err *error) {
	switch failure := recover().(type) {
	case nil:
	case *fault.Error:
		*err = failure
	default:
		panic(failure)
	}
}

// Fail ends parsing with an error at the current place.
func (s *Scanner) Fail(format string, arguments ...any) {
	before := s.Text[:min(s.Pos, len(s.Text))]
	lineEnd := "\n"
	if !strings.Contains(s.Text, lineEnd) {
		lineEnd = "\r"
	}
	panic(&fault.Error{
		File:    s.Path,
		Line:    1 + strings.Count(before, lineEnd),
		Column:  1 + utf8.RuneCountInString(before[strings.LastIndex(before, lineEnd)+1:]),
		Message: fmt.Sprintf(format, arguments...),
	})
}

// Expected fails, saying what should have come next and what did.
func (s *Scanner) Expected(what string) {
	if s.AtEnd() {
		s.Fail("expected %s, but the file ends; is it complete?", what)
	}
	found := s.Rest()
	if end := strings.IndexAny(found[1:], " \t\r\n"); end >= 0 {
		found = found[:end+1]
	}
	s.Fail("expected %s, but found %.40q", what, found)
}

// Descend counts one more level of nesting, until Ascend.
func (s *Scanner) Descend() {
	if s.depth++; s.depth > MaxNesting {
		s.Fail("nested more than %d levels deep; %s", MaxNesting, NestingRemedy)
	}
}

// Ascend ends a level of nesting.
func (s *Scanner) Ascend() { s.depth-- }

// Namespace gives back an IRI that other names will begin with, unless it is too long for that.
func (s *Scanner) Namespace(iri string) string {
	if len(iri) > MaxNamespace {
		s.Fail("a namespace or base is over %d bytes long; shorten it", MaxNamespace)
	}
	return iri
}

// AtEnd says whether all is read.
func (s *Scanner) AtEnd() bool { return s.Pos >= len(s.Text) }

// Rest gives what is unread.
func (s *Scanner) Rest() string { return s.Text[s.Pos:] }

// Peek gives the next byte, or 0 at the end.
func (s *Scanner) Peek() byte { return s.At(s.Pos) }

// At gives the byte at a position, or 0 past the end.
func (s *Scanner) At(position int) byte {
	if position < len(s.Text) {
		return s.Text[position]
	}
	return 0
}

// Take reads the given text if it comes next.
func (s *Scanner) Take(text string) bool {
	found := strings.HasPrefix(s.Text[s.Pos:], text)
	if found {
		s.Pos += len(text)
	}
	return found
}

// Skip passes white space and # comments, and gives the next byte.
func (s *Scanner) Skip() byte {
	text := s.Text
	for i := s.Pos; i < len(text); i++ {
		if c := text[i]; c == '#' {
			for i < len(text) && text[i] != '\n' && text[i] != '\r' {
				i++
			}
		} else if !IsSpace(c) {
			s.Pos = i
			return c
		}
	}
	s.Pos = len(text)
	return 0
}

// Accept skips, then reads the given byte if it comes next.
func (s *Scanner) Accept(c byte) bool {
	found := s.Skip() == c
	if found {
		s.Pos++
	}
	return found
}

// Expect skips, then reads the given byte.
func (s *Scanner) Expect(c byte) {
	if !s.Accept(c) {
		s.Expected(strconv.Quote(string(c)))
	}
}
