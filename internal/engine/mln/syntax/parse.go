package syntax

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"espalier/internal/base/textfile"
)

const (
	// maxRangeConstants is the most constants that the ranges of a model may stand for.
	maxRangeConstants = 1_000_000
	maxWeight         = 1e15
)

// ReadModel reads a .mln file.
func ReadModel(path string) (*Model, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	return ParseModel(path, text)
}

// ParseModel parses the text of a .mln file.
func ParseModel(file, text string) (*Model, error) {
	p := parser{scanner: newScanner(file, text), model: &Model{File: file, byName: map[string]*Predicate{}}}
	for p.nextLine() {
		p.statement()
	}
	if len(p.model.Predicates) == 0 {
		p.fail("the model declares no predicate", "start it with lines such as Smokes(person)")
	}
	return p.model, p.result()
}

type parser struct {
	scanner
	model          *Model
	rangeConstants int

	// These belong to the formula being read. Scope holds the quantified variables, innermost last.
	formula Formula
	free    map[string]*Variable
	scope   []*Variable
	depth   int
	atoms   int
}

func (p *parser) statement() {
	if p.sees("^") || p.sees("=>") || p.sees("<=>") || p.sees("v ") && p.model.byName["v"] == nil {
		p.fail("a formula cannot continue on another line", "join the lines")
	}
	start := p.scanner
	if p.domain() {
		return
	}
	if p.scanner = start; p.declaration() {
		return
	}
	p.scanner = start
	p.weightedFormula()
}

// domain reads "type = {A, B}" or "type = {1,...,20}", if that is what follows.
func (p *parser) domain() bool {
	start := p.at
	domain := Domain{Type: p.peekWord()}
	p.at += len(domain.Type)
	if domain.Type == "" || !p.accept("=") || !p.accept("{") {
		return false
	}
	for more := p.nextLine() && !p.sees("}"); more; more = p.nextLine() && p.accept(",") {
		if p.nextLine(); p.accept("...") {
			domain.Constants = p.appendRange(domain.Constants)
		} else {
			domain.Constants = append(domain.Constants, p.constant())
		}
	}
	p.expect("}")
	domain.Text = p.text[start:p.at]
	p.model.Domains = append(p.model.Domains, domain)
	p.endLine()
	return true
}

func (p *parser) appendRange(constants []string) []string {
	p.expect(",")
	last, err := strconv.ParseInt(p.peekWord(), 10, 32)
	var first int64
	if err == nil && len(constants) > 0 {
		first, err = strconv.ParseInt(constants[len(constants)-1], 10, 32)
	}
	if err != nil || len(constants) == 0 || last < first {
		p.fail("a range needs two whole numbers in order", "write it as {1,...,20}")
		return nil
	}
	if p.rangeConstants += int(last - first); p.rangeConstants > maxRangeConstants {
		p.fail(fmt.Sprintf("the ranges hold more than %d constants", maxRangeConstants), "make them smaller")
		return nil
	}
	p.word("a number")
	for value := first + 1; value <= last; value++ {
		constants = append(constants, strconv.FormatInt(value, 10))
	}
	return constants
}

// declaration reads "Name(type, type!)", if a predicate that is new stands alone on the line.
func (p *parser) declaration() bool {
	predicate := &Predicate{Closed: p.accept("*"), Name: p.peekWord(), Line: p.line}
	if p.model.byName[predicate.Name] != nil || predicate.Name == "" || strings.ContainsAny(predicate.Name[:1], "-0123456789") {
		return false
	}
	p.at += len(predicate.Name)
	p.expect("(")
	for more := true; more; more = p.accept(",") {
		predicate.Types = append(predicate.Types, p.word("a type"))
		predicate.Exclusive = append(predicate.Exclusive, p.accept("!"))
	}
	if p.expect(")"); p.err != nil || !p.atLineEnd() {
		return false
	}
	p.model.byName[predicate.Name] = predicate
	p.model.Predicates = append(p.model.Predicates, predicate)
	return true
}

func (p *parser) weightedFormula() {
	p.formula, p.free, p.scope, p.depth, p.atoms = Formula{Line: p.line}, map[string]*Variable{}, nil, 0, 0
	p.weight()
	p.formula.Root = p.expression()
	if p.sees(".") && p.formula.Strength != Unweighted {
		p.fail("the formula has both a weight and a full stop", "keep the weight for a soft formula, or the full stop for a hard one")
	}
	if p.accept(".") {
		p.formula.Strength = Hard
	}
	p.endLine()
	if p.err == nil {
		p.typeEqualities()
		p.model.Formulas = append(p.model.Formulas, p.formula)
	}
}

func (p *parser) weight() {
	fixed := p.accept("@")
	rest := p.rest()
	number := rest[:len(rest)-len(strings.TrimLeft(rest, "+-.0123456789eE"))]
	if number = strings.TrimRight(number, "eE"); number == "" && !fixed || strings.IndexAny(number, "eE") == 0 {
		return
	}
	weight, err := strconv.ParseFloat(number, 64)
	if err != nil || math.Abs(weight) > maxWeight || strings.HasPrefix(rest[len(number):], ",") {
		p.fail("this is not a weight", "write a number such as -1.5, no larger than 1e15")
		return
	}
	p.at += len(number)
	p.formula.Weight, p.formula.Strength = weight, Weighted
	if fixed {
		p.formula.Strength = Fixed
	}
}

func (p *parser) endLine() {
	if !p.atLineEnd() {
		p.unexpected("the end of the line")
	}
}
