package prolog

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"espalier/internal/base/fault"
)

// maxNesting limits how deep the terms of a file nest. The items of a list do not count.
const maxNesting = 10_000

// Source is a term as it stood in a file.
type Source struct {
	Term Term
	Place
	// Text is the term as it was typed, with its full stop. Comment is the layout and comments before it.
	Text, Comment string
}

// Place is a position in a file.
type Place struct {
	File         string
	Line, Column int
}

// Fault gives an error at this place.
func (p Place) Fault(remedy, format string, args ...any) error {
	return &fault.Error{File: p.File, Line: p.Line, Column: p.Column, Message: fmt.Sprintf(format, args...), Remedy: remedy}
}

// Read yields the clauses and directives of a text, and stops after an error. The file's name is for messages.
func Read(file, text string) iter.Seq2[Source, error] {
	return func(yield func(Source, error) bool) {
		p := parser{lexer: lexer{file: file, text: text}, variables: map[string]Term{}}
		place, counted := Place{file, 1, 1}, 0
		for {
			layout := p.at
			if p.advance(); p.token.kind == tokenEOF {
				break
			}
			start := p.token.start
			term := p.clause()
			if p.err != nil {
				break
			}
			place, counted = place.after(text[counted:start]), start
			if !yield(Source{term, place, text[start:p.at], text[layout:start]}, nil) {
				return
			}
		}
		if p.err != nil {
			yield(Source{}, p.err)
		}
	}
}

func (p Place) after(text string) Place {
	if last := strings.LastIndexByte(text, '\n'); last >= 0 {
		p.Line, p.Column, text = p.Line+strings.Count(text, "\n"), 1, text[last+1:]
	}
	p.Column += len([]rune(text))
	return p
}

// Parse reads one term, given without a full stop.
func Parse(text string) (Term, error) {
	p := parser{lexer: lexer{text: text}, variables: map[string]Term{}}
	p.advance()
	term := p.term(clausePriority)
	if p.token.kind != tokenEOF {
		p.unexpected("the end")
	}
	return term, p.err
}

type parser struct {
	lexer
	variables map[string]Term
	numbered  int
	nesting   int
	stack     []Term
	// recent spares the names that a file repeats a look in the shared table.
	recent [256]Term
}

func (p *parser) atom(name string) Term {
	var hash byte
	for i := range len(name) {
		hash = hash*31 + name[i]
	}
	if known := p.recent[hash]; known == 0 || known.Name() != name {
		p.recent[hash] = Atom(name)
	}
	return p.recent[hash]
}

func (p *parser) clause() Term {
	clear(p.variables)
	p.numbered = 0
	term := p.term(clausePriority)
	if p.token.kind != tokenEnd {
		p.unexpected("a comma, an operator or the full stop that ends a clause")
	}
	return term
}

func (p *parser) unexpected(wanted string) {
	found := "the end of the file"
	if p.token.kind != tokenEOF {
		found = strconv.Quote(p.text[p.token.start:min(p.at, p.token.start+40)])
	}
	p.fail(p.token.start, "expected "+wanted, "syntax error at %s", found)
}

// accept takes a punctuation mark if it is next.
func (p *parser) accept(mark byte) bool {
	if p.token.kind != tokenPunctuation || p.token.text[0] != mark {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(mark byte) {
	if !p.accept(mark) {
		p.unexpected(fmt.Sprintf("a comma or %q", string(mark)))
	}
}

// term reads a term of at most the given priority. After an error its result means nothing.
func (p *parser) term(limit int) Term {
	if p.nesting++; p.nesting > maxNesting {
		p.fail(p.token.start, "split the clause", "terms nest more than %d deep", maxNesting)
	}
	nesting := p.nesting
	left, priority := p.primary(limit)
	for p.token.kind == tokenName || p.token.kind == tokenPunctuation && limit > argumentPriority {
		name := p.token.text
		infix := infixOperator(name)
		if infix.priority == 0 || infix.priority > limit || priority > infix.left {
			break
		}
		if name == "|" {
			name = ";"
		}
		p.advance()
		left, priority = Compound(name, left, p.term(infix.right)), infix.priority
		p.nesting++
	}
	p.nesting = nesting - 1
	return left
}

func (p *parser) primary(limit int) (term Term, priority int) {
	first := p.token
	switch {
	case first.kind == tokenName || first.kind == tokenQuoted:
		return p.named(limit)
	case first.kind == tokenNumber:
		p.advance()
		return first.number, 0
	case first.kind == tokenVariable:
		if p.peek(0) == '(' {
			p.fail(first.start, "start it in lower case", "the name %s starts like a variable", first.text)
		}
		p.advance()
		return p.variable(first.text), 0
	case p.accept('('):
		term = p.term(clausePriority)
		p.expect(')')
	case p.accept('['):
		term = p.list()
	case p.accept('{'):
		if p.accept('}') {
			return Atom("{}"), 0
		}
		term = Compound("{}", p.term(clausePriority))
		p.expect('}')
	default:
		p.unexpected("a term")
		term = Nil
	}
	return term, 0
}

func (p *parser) variable(name string) Term {
	variable, seen := p.variables[name]
	if !seen || name == "_" {
		variable = Var(p.numbered)
		p.numbered++
		p.variables[name] = variable
	}
	return variable
}

// named reads what starts with a name: a compound, a negative number, a prefix operator's term or an atom.
func (p *parser) named(limit int) (term Term, priority int) {
	name, follows := p.token, p.peek(0)
	p.advance()
	switch {
	case follows == '(':
		p.advance()
		base := p.arguments()
		p.expect(')')
		args := p.stack[base:]
		p.stack = p.stack[:base]
		if len(args) > MaxArity {
			p.fail(name.start, "use a list", "more than %d arguments", MaxArity)
			return Nil, 0
		}
		return p.atom(name.text).With(args...), 0
	case name.kind == tokenQuoted:
	case name.text == "-" && isDigit(follows):
		term = negate(p.token.number)
		p.advance()
		return term, 0
	default:
		if prefix := prefixOperator(name.text); prefix.priority > 0 && p.startsOperand() {
			return Compound(name.text, p.term(min(prefix.right, limit))), min(prefix.priority, limit)
		}
	}
	return p.atom(name.text), 0
}

func (p *parser) startsOperand() bool {
	switch next := p.token; next.kind {
	case tokenEOF, tokenEnd:
		return false
	case tokenPunctuation:
		return strings.ContainsAny(next.text, "([{")
	case tokenName:
		return infixOperator(next.text).priority == 0 || prefixOperator(next.text).priority > 0 || p.peek(0) == '('
	default:
		return true
	}
}

// arguments pushes terms separated by commas on the stack, and tells where they start.
func (p *parser) arguments() int {
	base := len(p.stack)
	for more := true; more; more = p.accept(',') {
		argument := p.term(argumentPriority)
		p.stack = append(p.stack, argument)
	}
	return base
}

func (p *parser) list() Term {
	if p.accept(']') {
		return Nil
	}
	base, tail := p.arguments(), Nil
	if p.accept('|') {
		tail = p.term(argumentPriority)
	}
	p.expect(']')
	list := listWithTail(p.stack[base:], tail)
	p.stack = p.stack[:base]
	return list
}
