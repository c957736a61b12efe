// Package syntax reads and writes Alchemy's model (.mln) and evidence (.db) files.
package syntax

import (
	"iter"
	"maps"
	"strconv"

	"espalier/internal/base/fault"
)

// Model is a Markov logic network.
type Model struct {
	File       string
	Domains    []Domain
	Predicates []*Predicate
	Formulas   []Formula

	byName map[string]*Predicate
}

// Domain is a declaration of some of a type's constants.
type Domain struct {
	Type      string
	Constants []string
	// Text is the declaration as it was written.
	Text string
}

// Predicate is a declaration.
type Predicate struct {
	Name  string
	Types []string
	// Exclusive marks the arguments declared with "!": for each value of the others, exactly one value of these holds.
	Exclusive []bool
	// Closed is Tuffy's "*": what the evidence does not list is false.
	Closed bool
	Line   int
}

// Strength says how a formula's weight is given.
type Strength uint8

// The strengths.
const (
	Unweighted Strength = iota
	Weighted
	// Fixed is Tuffy's "@": a weight that learning leaves alone.
	Fixed
	Hard
)

// Formula is a line of the model. Its free variables are universally quantified.
type Formula struct {
	Root     *Node
	Strength Strength
	Weight   float64
	// PerConstant lists the variables written with "+": the formula stands once for each of their values.
	PerConstant []*Variable
	Line        int
}

// Operator is the kind of a node.
type Operator uint8

// The operators, from the one that binds tightest.
const (
	Atom Operator = iota
	Equal
	Not
	And
	Or
	Implies
	Equivalent
	Exists
	ForAll
)

// Node is a part of a formula.
type Node struct {
	Operator Operator
	// Predicate is that of an Atom, and Terms are those of an Atom or Equal.
	Predicate *Predicate
	Terms     []Term
	Children  []*Node
	// Bound lists a quantifier's variables.
	Bound []*Variable
}

// Term is a variable or, if that is nil, a constant.
type Term struct {
	Variable *Variable
	Constant string
}

// Variable is shared by all its uses in one scope.
type Variable struct {
	Name, Type string
}

// All yields the node and all below it.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, child := range n.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// TypeAt gives the type of a term of an Atom or Equal.
func (n *Node) TypeAt(position int) string {
	if n.Operator == Atom {
		return n.Predicate.Types[position]
	}
	for _, term := range n.Terms {
		if term.Variable != nil && term.Variable.Type != "" {
			return term.Variable.Type
		}
	}
	return ""
}

// Predicate finds a predicate by name. Its error has no place in a file.
func (m *Model) Predicate(name string) (*Predicate, *fault.Error) {
	if predicate, found := m.byName[name]; found {
		return predicate, nil
	}
	remedy := fault.DidYouMean(name, maps.Keys(m.byName))
	if remedy == "" {
		remedy = "declare it in " + m.File + " before its use, as in " + name + "(person)"
	}
	return nil, &fault.Error{Message: "the predicate " + name + " is not declared", Remedy: remedy}
}

// AnyAtom gives the predicate's atom with a new variable at each argument.
func (p *Predicate) AnyAtom() *Node {
	node := &Node{Predicate: p}
	for position, name := range p.Types {
		node.Terms = append(node.Terms, Term{Variable: &Variable{Name: "a" + strconv.Itoa(position+1), Type: name}})
	}
	return node
}
