package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"espalier/internal/base/fault"
)

// scanner reads a text in which each line is a statement. After its first error it acts as if the text had ended.
type scanner struct {
	file, text string
	at         int
	line       int
	lineStart  int
	err        *fault.Error
}

func newScanner(file, text string) scanner {
	return scanner{file: file, text: strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), line: 1}
}

func (s *scanner) fail(message, remedy string) {
	if s.err == nil {
		column := 1 + utf8.RuneCountInString(s.text[s.lineStart:max(s.at, s.lineStart)])
		s.err = &fault.Error{File: s.file, Line: s.line, Column: column, Message: message, Remedy: remedy}
	}
	s.at = len(s.text)
}

func (s *scanner) result() error {
	if s.err == nil {
		return nil
	}
	return s.err
}

// rest skips blanks and comments, but not the end of a line, and gives what follows.
func (s *scanner) rest() string {
	for s.err == nil && s.at < len(s.text) {
		rest := s.text[s.at:]
		switch first, size := utf8.DecodeRuneInString(rest); {
		case first == '\n' || first > '/' && first < utf8.RuneSelf:
			return rest
		case unicode.IsSpace(first):
			s.at += size
		case strings.HasPrefix(rest, "//"):
			comment, _, _ := strings.Cut(rest, "\n")
			s.at += len(comment)
		case strings.HasPrefix(rest, "/*"):
			s.skipBlockComment(rest)
		default:
			return rest
		}
	}
	return ""
}

func (s *scanner) skipBlockComment(rest string) {
	comment, _, closed := strings.Cut(rest[2:], "*/")
	if !closed {
		s.fail("this comment never ends", "close it with */")
		return
	}
	if last := strings.LastIndexByte(comment, '\n'); last >= 0 {
		s.line, s.lineStart = s.line+strings.Count(comment, "\n"), s.at+last+3
	}
	s.at += len(comment) + 4
}

// nextLine skips empty lines, and tells whether any text is left.
func (s *scanner) nextLine() bool {
	for s.accept("\n") {
		s.line, s.lineStart = s.line+1, s.at
	}
	return s.rest() != ""
}

func (s *scanner) atLineEnd() bool { return s.rest() == "" || s.sees("\n") }

func (s *scanner) sees(symbol string) bool { return strings.HasPrefix(s.rest(), symbol) }

func (s *scanner) accept(symbol string) bool {
	found := s.sees(symbol)
	if found {
		s.at += len(symbol)
	}
	return found
}

func (s *scanner) expect(symbol string) {
	if !s.accept(symbol) {
		s.unexpected(`"` + symbol + `"`)
	}
}

// unexpected fails, and names the parts of Alchemy's language that are not supported where it sees one.
func (s *scanner) unexpected(wanted string) {
	switch {
	case s.atLineEnd():
		s.fail("the line ends where "+wanted+" should be", "write each formula or atom whole on one line")
	case s.sees("*"):
		s.fail(`"*" (a real-valued term, or both signs of an atom) is not supported`, "write Boolean formulas")
	case s.sees("+") || s.sees("<") || s.sees(">") || s.sees("/") || s.sees("%"):
		s.fail("arithmetic, as in i+1 or i < j, is not supported", "state it as evidence, as in Next(i, j)")
	case s.sees(":"):
		s.fail("utilities, as in -2:20, are not supported", "give the formula a weight alone")
	case s.sees("#"):
		s.fail("#include is not supported", "join the files; a comment starts with //")
	default:
		found := s.peekWord()
		if found == "" {
			first, _ := utf8.DecodeRuneInString(s.rest())
			found = string(first)
		}
		s.fail(fmt.Sprintf("found %q where %s should be", found, wanted), "")
	}
}

// peekWord gives the name or number that follows, if any.
func (s *scanner) peekWord() string {
	rest := s.rest()
	for end, r := range rest {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' && (end == 0 || r != '\'' && !unicode.IsMark(r)) {
			return rest[:end]
		}
	}
	return rest
}

func (s *scanner) word(wanted string) string {
	word := s.peekWord()
	if word == "" {
		s.unexpected(wanted)
	}
	s.at += len(word)
	return word
}

func isVariable(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsLower(first)
}

// name reads a variable or a constant. A quoted constant keeps its quotes.
func (s *scanner) name() string {
	rest := s.rest()
	if !strings.HasPrefix(rest, `"`) {
		word := s.word("a variable or constant")
		if s.sees("(") && isVariable(word) {
			s.fail("functions, as in "+word+"(...), are not supported", "use a predicate with one more argument")
		}
		return word
	}
	for end := 1; end < len(rest) && rest[end] != '\n'; end++ {
		if rest[end] == '"' {
			s.at += end + 1
			return rest[:end+1]
		}
		if strings.HasPrefix(rest[end:], `\"`) || strings.HasPrefix(rest[end:], `\\`) {
			end++
		}
	}
	s.fail("this quotation never ends", `close it with "`)
	return ""
}

// constant reads a name that may not be a variable.
func (s *scanner) constant() string {
	if word := s.peekWord(); isVariable(word) {
		s.fail(word+" starts in lower case, as only variables do", `capitalise it, or write "`+word+`"`)
	}
	return s.name()
}

// predicate reads the name of a declared predicate.
func (s *scanner) predicate(model *Model) *Predicate {
	name := s.peekWord()
	predicate, err := model.Predicate(name)
	switch {
	case name == "":
		s.unexpected("a predicate")
	case err != nil:
		s.fail(err.Message, err.Remedy)
	default:
		s.at += len(name)
		return predicate
	}
	return &Predicate{}
}

// arguments reads a bracketed list, each item with read, and checks its length.
func (s *scanner) arguments(predicate *Predicate, read func()) {
	s.expect("(")
	count := 0
	for more := true; more; more = s.accept(",") {
		read()
		count++
	}
	if s.sees(")") && count != len(predicate.Types) {
		s.fail(fmt.Sprintf("%s has %d arguments here", predicate.Name, count), "it is declared as "+predicate.String())
	}
	s.expect(")")
}
