package ontology

import (
	"cmp"
	"slices"
)

// Axiom says that every member of Sub is a member of Super.
type Axiom struct{ Sub, Super Expression }

// Expression is an OWL class expression.
type Expression struct {
	Operator Operator
	Inverse  bool // the restriction is on the inverse of Property
	Term     TermID
	Property PropertyID
	Number   int32
	// Operands holds the parts of And, Or and Not, or the one filler of a restriction.
	Operands []Expression
}

// Operator says how an expression is made.
type Operator uint8

// The operators.
const (
	// Named is the class Term, or the class whose only member is the individual Term.
	Named Operator = iota
	// And with no operands is owl:Thing.
	And
	// Or with no operands is owl:Nothing.
	Or
	Not
	// AtLeast with the Number 1 is an existential restriction.
	AtLeast
	AtMost
	Only
	// Opaque is a restriction on data, or another that the model has no form for. Number tells them apart.
	Opaque
)

// Compare orders expressions by their content.
func (e Expression) Compare(other Expression) int {
	if order := cmp.Or(cmp.Compare(e.Operator, other.Operator), cmp.Compare(e.Term, other.Term),
		cmp.Compare(e.Property, other.Property), cmp.Compare(e.Number, other.Number)); order != 0 {
		return order
	}
	switch {
	case e.Inverse == other.Inverse:
		return slices.CompareFunc(e.Operands, other.Operands, Expression.Compare)
	case e.Inverse:
		return 1
	}
	return -1
}
