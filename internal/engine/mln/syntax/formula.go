package syntax

import (
	"fmt"
	"slices"
	"strings"
)

// The limits on one formula. Simplifying a clause takes time in the square of its length.
const (
	maxDepth = 200
	maxAtoms = 10_000
)

// expression reads operators from the loosest, "<=>", to the tightest, "^". All group to the left, as in Alchemy.
func (p *parser) expression() *Node { return p.binary(Equivalent) }

func (p *parser) binary(operator Operator) *Node {
	if operator == Not {
		return p.unary()
	}
	node, depth := p.binary(operator-1), p.depth
	for first := true; p.acceptOperator(operator); first = false {
		if first || operator > Or {
			p.deepen()
			node = &Node{Operator: operator, Children: []*Node{node}}
		}
		node.Children = append(node.Children, p.binary(operator-1))
	}
	p.depth = depth
	return node
}

func (p *parser) acceptOperator(operator Operator) bool {
	return (operator != Or || p.peekWord() == "v") && p.accept(operator.symbol())
}

func (p *parser) deepen() {
	if p.depth++; p.depth > maxDepth {
		p.fail(fmt.Sprintf("the formula is nested more than %d deep", maxDepth), "split it")
	}
}

func (p *parser) unary() *Node {
	p.deepen()
	defer func() { p.depth-- }()
	word := p.peekWord()
	switch {
	case p.accept("!"):
		return &Node{Operator: Not, Children: []*Node{p.unary()}}
	case p.accept("("):
		node := p.expression()
		p.expect(")")
		return node
	case p.model.byName[word] == nil && strings.EqualFold(word, Exists.symbol()):
		return p.quantified(Exists)
	case p.model.byName[word] == nil && strings.EqualFold(word, ForAll.symbol()):
		return p.quantified(ForAll)
	case word == "" && !p.sees(`"`) && !p.sees("+"):
		p.unexpected("an atom")
		return &Node{}
	}
	if p.atoms++; p.atoms > maxAtoms {
		p.fail(fmt.Sprintf("the formula has more than %d atoms", maxAtoms), "split it, or use a variable for its constants")
	}
	ahead := p.scanner
	if ahead.at += len(word); word != "" && ahead.sees("(") {
		return p.atom()
	}
	return p.equality()
}

// quantified reads a quantifier, whose scope runs as far to the right as it can.
func (p *parser) quantified(operator Operator) *Node {
	p.word("a quantifier")
	node := &Node{Operator: operator}
	for more := true; more; more = p.accept(",") {
		if !isVariable(p.peekWord()) {
			p.unexpected("a variable")
		}
		node.Bound = append(node.Bound, &Variable{Name: p.word("a variable")})
	}
	p.scope = append(p.scope, node.Bound...)
	node.Children = []*Node{p.expression()}
	p.scope = p.scope[:len(p.scope)-len(node.Bound)]
	return node
}

func (p *parser) atom() *Node {
	node := &Node{Predicate: p.predicate(p.model)}
	p.arguments(node.Predicate, func() {
		term := p.term()
		if position := len(node.Terms); term.Variable != nil && position < len(node.Predicate.Types) {
			p.giveType(term.Variable, node.Predicate.Types[position])
		}
		node.Terms = append(node.Terms, term)
	})
	if p.sees("=") && !p.sees("=>") {
		p.fail("real-valued terms are not supported", "write Boolean formulas")
	}
	return node
}

func (p *parser) equality() *Node {
	node := &Node{Operator: Equal, Terms: []Term{p.term()}}
	negated := p.accept("!=")
	if !negated && (p.sees("=>") || !p.accept("=")) {
		p.unexpected(`"(", "=" or "!="`)
	}
	node.Terms = append(node.Terms, p.term())
	if negated {
		return &Node{Operator: Not, Children: []*Node{node}}
	}
	return node
}

func (p *parser) term() Term {
	perConstant := p.accept("+")
	name := p.name()
	if !isVariable(name) {
		if perConstant {
			p.fail(`"+" stands before the constant `+name, "put it before a variable")
		}
		return Term{Constant: name}
	}
	for _, variable := range slices.Backward(p.scope) {
		if variable.Name == name {
			if perConstant {
				p.fail(`"+" stands before the quantified variable `+name, "drop one or the other")
			}
			return Term{Variable: variable}
		}
	}
	if p.free[name] == nil {
		p.free[name] = &Variable{Name: name}
	}
	variable := p.free[name]
	if perConstant && !slices.Contains(p.formula.PerConstant, variable) {
		p.formula.PerConstant = append(p.formula.PerConstant, variable)
	}
	return Term{Variable: variable}
}

func (p *parser) giveType(variable *Variable, name string) {
	if variable.Type != "" && variable.Type != name {
		p.fail(fmt.Sprintf("the variable %s is both a %s and a %s", variable.Name, variable.Type, name),
			"use another variable, or change a declaration")
	}
	variable.Type = name
}

// typeEqualities gives a variable that stands in no atom the type of what it is compared with.
func (p *parser) typeEqualities() {
	for changed := true; changed && p.err == nil; {
		changed = false
		for node := range p.formula.Root.All() {
			for _, term := range node.Terms {
				if node.Operator == Equal && term.Variable != nil && node.TypeAt(0) != "" {
					changed = changed || term.Variable.Type == ""
					p.giveType(term.Variable, node.TypeAt(0))
				}
			}
		}
	}
	for node := range p.formula.Root.All() {
		if node.Operator == Equal && node.TypeAt(0) == "" {
			p.fail("nothing gives a type to "+node.Format(nil), "use one of its variables in an atom")
		}
	}
}
