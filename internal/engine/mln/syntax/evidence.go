package syntax

import (
	"strings"

	"espalier/internal/base/textfile"
)

// Truth is what evidence says of an atom.
type Truth uint8

// The truth values. Unknown is written "?".
const (
	Unknown Truth = iota
	False
	True
)

// Evidence is a .db file.
type Evidence struct {
	File  string
	Facts []Fact
}

// Fact is a line of evidence.
type Fact struct {
	Predicate *Predicate
	Constants []string
	Truth     Truth
	Line      int32
}

// ReadEvidence reads .db files.
func ReadEvidence(model *Model, paths []string) ([]Evidence, error) {
	files := make([]Evidence, len(paths))
	for i, path := range paths {
		text, err := textfile.Read(path)
		if err != nil {
			return nil, err
		}
		if files[i], err = ParseEvidence(model, path, text); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// ParseEvidence parses the text of a .db file.
func ParseEvidence(model *Model, file, text string) (Evidence, error) {
	s := newScanner(file, text)
	evidence := Evidence{File: file, Facts: make([]Fact, 0, strings.Count(text, ")"))}
	seesNumber := func() bool { return !s.atLineEnd() && strings.ContainsAny(s.rest()[:1], "-0123456789") }
	for s.nextLine() {
		fact := Fact{Truth: True, Line: int32(s.line)}
		switch {
		case s.accept("!"):
			fact.Truth = False
		case s.accept("?"):
			fact.Truth = Unknown
		case seesNumber():
			s.fail("evidence with a probability is not supported", "put a weighted unit formula in the model")
		}
		fact.Predicate = s.predicate(model)
		fact.Constants = make([]string, 0, len(fact.Predicate.Types))
		s.arguments(fact.Predicate, func() { fact.Constants = append(fact.Constants, s.constant()) })
		if s.accept("."); seesNumber() {
			s.fail("real-valued evidence is not supported", "give atoms that are true or false")
		} else if !s.atLineEnd() {
			s.unexpected("the end of the line")
		}
		evidence.Facts = append(evidence.Facts, fact)
	}
	return evidence, s.result()
}

// ParseQuery parses predicates, or atoms with variables or constants, separated by commas or lines.
// A predicate alone stands for all its atoms.
func ParseQuery(model *Model, file, text string) ([]*Node, error) {
	p := parser{scanner: newScanner(file, text), model: model}
	var atoms []*Node
	for p.nextLine() {
		p.free = map[string]*Variable{}
		start := p.scanner
		if predicate := p.predicate(model); p.sees("(") {
			p.scanner = start
			atoms = append(atoms, p.atom())
		} else {
			atoms = append(atoms, predicate.AnyAtom())
		}
		p.accept(",")
	}
	if len(atoms) == 0 {
		p.fail("the query is empty", "name a predicate")
	}
	return atoms, p.result()
}
