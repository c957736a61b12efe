package interpret

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

func thing() ontology.Expression { return ontology.Expression{Operator: ontology.And} }

func not(e ontology.Expression) ontology.Expression {
	return ontology.Expression{Operator: ontology.Not, Operands: []ontology.Expression{e}}
}

func restriction(how ontology.Operator, p ontology.PropertyID, inverse bool, number int, filler ontology.Expression) ontology.Expression {
	operands := []ontology.Expression{filler}
	return ontology.Expression{Operator: how, Property: p, Inverse: inverse, Number: int32(number), Operands: operands}
}

// junction makes an And or Or, flat and in a fixed order.
func junction(operator ontology.Operator, parts ...ontology.Expression) ontology.Expression {
	var operands []ontology.Expression
	for _, part := range parts {
		if part.Operator == operator {
			operands = append(operands, part.Operands...)
		} else {
			operands = append(operands, part)
		}
	}
	if len(operands) == 1 {
		return operands[0]
	}
	slices.SortFunc(operands, ontology.Expression.Compare)
	return ontology.Expression{Operator: operator, Operands: operands}
}

func conjuncts(e ontology.Expression) []ontology.Expression {
	if e.Operator == ontology.And {
		return e.Operands
	}
	return []ontology.Expression{e}
}

// namedUnion gives the terms of a named class or a union of them, or else nil.
func namedUnion(e ontology.Expression) []ontology.TermID {
	if e.Operator == ontology.Named {
		return []ontology.TermID{e.Term}
	}
	var union []ontology.TermID
	for _, operand := range e.Operands {
		if e.Operator != ontology.Or || operand.Operator != ontology.Named {
			return nil
		}
		union = append(union, operand.Term)
	}
	return union
}

// expression reads a class expression. Where one holds itself, which OWL forbids, the inner one is opaque.
func (n *interpreter) expression(node rdf.Node) ontology.Expression {
	n.spendPart()
	switch id := n.term(node); {
	case id != absent:
		n.attend(node)
		return ontology.Expression{Term: id}
	case node == rdf.Thing:
		return thing()
	case node == rdf.Nothing:
		return junction(ontology.Or)
	case n.IsBlank(node) && !slices.Contains(n.open, node):
		if n.open = append(n.open, node); len(n.open) > rdf.MaxNesting {
			n.refuse(fmt.Sprintf("a class expression is nested more than %d levels deep", rdf.MaxNesting), rdf.NestingRemedy)
		}
		defer func() { n.open = n.open[:len(n.open)-1] }()
		for _, pair := range n.About(node) {
			if e, found := n.construct(node, pair); found {
				return e
			}
		}
	}
	return n.opaque(rdf.None, node)
}

// construct reads the expression that one triple about a node builds, if it builds one.
func (n *interpreter) construct(node rdf.Node, pair rdf.Pair) (ontology.Expression, bool) {
	switch pair.Predicate {
	case rdf.IntersectionOf:
		return junction(ontology.And, n.operands(pair.Object)...), true
	case rdf.UnionOf, rdf.OneOf, rdf.DisjointUnionOf:
		return junction(ontology.Or, n.operands(pair.Object)...), true
	case rdf.ComplementOf:
		return not(n.expression(pair.Object)), true
	}
	if pair.Predicate >= rdf.SomeValuesFrom && pair.Predicate <= rdf.MaxQualifiedCardinality {
		return n.restriction(node, pair), true
	}
	return ontology.Expression{}, false
}

func (n *interpreter) operands(list rdf.Node) []ontology.Expression {
	var operands []ontology.Expression
	for item := range n.Items(list) {
		operands = append(operands, n.expression(item))
	}
	return operands
}

func (n *interpreter) restriction(node rdf.Node, pair rdf.Pair) ontology.Expression {
	onProperty := n.Value(node, rdf.OnProperty)
	inverse := n.IsBlank(onProperty)
	if inverse {
		onProperty = n.Value(onProperty, rdf.InverseOf)
	}
	p := n.property(onProperty)
	if p == absent || pair.Predicate == rdf.HasSelf || n.roles[onProperty].has(dataProperty) ||
		pair.Predicate == rdf.HasValue && pair.Object.IsLiteral() {
		return n.opaque(onProperty, pair.Object)
	}
	switch pair.Predicate {
	case rdf.SomeValuesFrom, rdf.HasValue:
		return restriction(ontology.AtLeast, p, inverse, 1, n.expression(pair.Object))
	case rdf.AllValuesFrom:
		return restriction(ontology.Only, p, inverse, 0, n.expression(pair.Object))
	}
	number, err := strconv.ParseUint(n.Text(pair.Object), 10, 30)
	if err != nil {
		return n.opaque(onProperty, pair.Object)
	}
	filler := thing()
	if qualifier := n.Value(node, rdf.OnClass); qualifier != rdf.None {
		filler = n.expression(qualifier)
	}
	least := restriction(ontology.AtLeast, p, inverse, int(number), filler)
	most := restriction(ontology.AtMost, p, inverse, int(number), filler)
	switch pair.Predicate {
	case rdf.MinCardinality, rdf.MinQualifiedCardinality:
		return least
	case rdf.MaxCardinality, rdf.MaxQualifiedCardinality:
		return most
	}
	n.spendCopy(filler)
	return junction(ontology.And, least, most)
}

func (n *interpreter) opaque(onProperty, value rdf.Node) ontology.Expression {
	content := crc32.ChecksumIEEE([]byte(n.Text(value)))
	return ontology.Expression{Operator: ontology.Opaque, Property: n.property(onProperty), Number: int32(content >> 1)}
}
