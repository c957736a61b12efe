package manchester

import (
	"strconv"
	"strings"

	"espalier/internal/ontology/rdf"
)

// description reads a class expression, a range of data or a property.
func (p *parser) description() rdf.Node {
	return p.combined(rdf.UnionOf, p.joined("or", p.conjunction))
}

func (p *parser) conjunction() rdf.Node {
	operands := []rdf.Node{p.primary()}
	for p.accept("and") || p.accept("that") {
		operands = append(operands, p.primary())
	}
	return p.combined(rdf.IntersectionOf, operands)
}

func (p *parser) joined(word string, item func() rdf.Node) []rdf.Node {
	items := []rdf.Node{item()}
	for p.accept(word) {
		items = append(items, item())
	}
	return items
}

func (p *parser) combined(operator rdf.Node, operands []rdf.Node) rdf.Node {
	if len(operands) == 1 {
		return operands[0]
	}
	return p.Anonymous(operator, p.Graph.List(operands))
}

func (p *parser) primary() rdf.Node {
	p.Descend()
	defer p.Ascend()
	switch {
	case p.accept("not"):
		return p.Anonymous(rdf.ComplementOf, p.primary())
	case p.Accept('('):
		inner := p.description()
		p.Expect(')')
		return p.restriction(inner)
	case p.Accept('{'):
		members := p.list(p.value)
		p.Expect('}')
		if members[0].IsLiteral() {
			return p.Graph.Blank()
		}
		return p.Anonymous(rdf.OneOf, p.Graph.List(members))
	}
	named := p.property()
	if p.Accept('[') {
		restricted := p.Anonymous(rdf.OnDatatype, named)
		p.Graph.Add(restricted, rdf.WithRestrictions, p.Graph.List(p.facets()))
		return restricted
	}
	return p.restriction(named)
}

// restriction reads what follows a property. If no restriction does, it gives the name back.
func (p *parser) restriction(property rdf.Node) rdf.Node {
	start := p.Pos
	switch p.Word() {
	case "some":
		return p.Graph.Restrict(property, rdf.SomeValuesFrom, p.primary())
	case "only":
		return p.Graph.Restrict(property, rdf.AllValuesFrom, p.primary())
	case "value":
		return p.Graph.Restrict(property, rdf.HasValue, p.value())
	case "Self":
		return p.Graph.Restrict(property, rdf.HasSelf, p.Graph.NewLiteral(rdf.Literal{Text: "true"}))
	case "min":
		return p.cardinality(property, rdf.MinCardinality)
	case "max":
		return p.cardinality(property, rdf.MaxCardinality)
	case "exactly":
		return p.cardinality(property, rdf.Cardinality)
	}
	p.Pos = start
	return property
}

func (p *parser) cardinality(property, how rdf.Node) rdf.Node {
	if !rdf.IsDigit(p.Skip()) {
		p.Expected("a number")
	}
	restriction := p.Graph.Restrict(property, how, p.Graph.NewLiteral(rdf.Literal{Text: p.Word()}))
	next, start := p.Skip(), p.Pos
	word := p.Word()
	p.Pos = start
	if next == '(' || next == '{' || next == '<' || word != "" && word != "and" && word != "or" && !strings.HasSuffix(word, ":") {
		p.Graph.Add(restriction, rdf.OnClass, p.primary())
	}
	return restriction
}

// facets reads the bounds of a datatype, as in xsd:integer[>= 18].
func (p *parser) facets() []rdf.Node {
	var facets []rdf.Node
	for more := true; more; more = p.Accept(',') {
		var name string
		switch p.Skip(); {
		case p.Take("<="):
			name = "maxInclusive"
		case p.Take(">="):
			name = "minInclusive"
		case p.Take("<"):
			name = "maxExclusive"
		case p.Take(">"):
			name = "minExclusive"
		default:
			name = p.Word()
		}
		facets = append(facets, p.Anonymous(p.Graph.Joined(rdf.XSDNamespace, name), p.value()))
	}
	p.Expect(']')
	return facets
}

func (p *parser) property() rdf.Node {
	if !p.accept("inverse") {
		return p.name()
	}
	bracketed := p.Accept('(')
	inverse := p.Anonymous(rdf.InverseOf, p.name())
	if bracketed {
		p.Expect(')')
	}
	return inverse
}

func (p *parser) name() rdf.Node {
	if p.Skip() == '<' {
		return p.IRI()
	}
	word := p.Word()
	switch {
	case word == "" || word[0] == '\'' || strings.HasSuffix(word, ":") && !p.IsPrefix(strings.TrimSuffix(word, ":")):
		p.Pos -= len(word)
		p.Expected("a name or an IRI")
	case word == "integer" || word == "decimal" || word == "float" || word == "string":
		return p.Graph.Joined(rdf.XSDNamespace, word)
	}
	return p.Abbreviated(word)
}

// value reads an individual or a literal.
func (p *parser) value() rdf.Node {
	if p.Skip() == '"' {
		return p.Literal()
	}
	start := p.Pos
	word := p.Word()
	_, err := strconv.ParseFloat(strings.TrimRight(word, "fF"), 64)
	if err == nil && !rdf.IsLetter(word[0]) || word == "true" || word == "false" {
		return p.Graph.NewLiteral(rdf.Literal{Text: word})
	}
	p.Pos = start
	return p.name()
}
