package owl

import (
	"slices"
	"strings"

	"espalier/internal/ontology/rdf"
)

// EntityKind gives the type that a word such as Class declares, or None.
func EntityKind(word string) rdf.Node {
	switch word {
	case "Class":
		return rdf.Class
	case "NamedIndividual", "Individual":
		return rdf.NamedIndividual
	case "ObjectProperty":
		return rdf.ObjectProperty
	case "DataProperty":
		return rdf.DatatypeProperty
	case "AnnotationProperty":
		return rdf.AnnotationProperty
	case "Datatype":
		return rdf.Datatype
	}
	return rdf.None
}

// Characteristic gives the type of property that a word such as Functional stands for, or None.
func Characteristic(word string) rdf.Node {
	words := [...]string{"Functional", "InverseFunctional", "Symmetric", "Asymmetric", "Transitive", "Reflexive", "Irreflexive"}
	types := [...]rdf.Node{
		rdf.FunctionalProperty, rdf.InverseFunctionalProperty, rdf.SymmetricProperty, rdf.AsymmetricProperty,
		rdf.TransitiveProperty, rdf.ReflexiveProperty, rdf.IrreflexiveProperty,
	}
	if i := slices.Index(words[:], word); i >= 0 {
		return types[i]
	}
	return rdf.None
}

// Anonymous makes a blank node of which one thing is stated.
func (n Names) Anonymous(predicate, object rdf.Node) rdf.Node {
	node := n.Graph.Blank()
	n.Graph.Add(node, predicate, object)
	return node
}

func (t *translator) number(digits string) form {
	return form{node: t.Graph.NewLiteral(rdf.Literal{Text: digits})}
}

// node states an entity or an expression. Of a range of data, only a restricted datatype is kept.
func (t *translator) node(f form) rdf.Node {
	switch {
	case f.name == "":
		return f.node
	case EntityKind(f.name) != rdf.None || f.name == "AnonymousIndividual":
		return t.at(f, 0)
	}
	switch f.name {
	case "ObjectIntersectionOf":
		return t.Anonymous(rdf.IntersectionOf, t.list(f))
	case "ObjectUnionOf":
		return t.Anonymous(rdf.UnionOf, t.list(f))
	case "ObjectOneOf":
		return t.Anonymous(rdf.OneOf, t.list(f))
	case "ObjectComplementOf":
		return t.Anonymous(rdf.ComplementOf, t.at(f, 0))
	case "ObjectInverseOf":
		return t.Anonymous(rdf.InverseOf, t.at(f, 0))
	case "DataIntersectionOf", "DataUnionOf", "DataOneOf", "DataComplementOf":
		return t.Graph.Blank()
	case "DatatypeRestriction":
		return t.Anonymous(rdf.OnDatatype, t.at(f, 0))
	}
	return t.restriction(f)
}

func (t *translator) list(f form) rdf.Node {
	items := make([]rdf.Node, len(f.arguments))
	for i := range items {
		items[i] = t.at(f, i)
	}
	return t.Graph.List(items)
}

func (t *translator) restriction(f form) rdf.Node {
	kind := rdf.ObjectProperty
	name, onObjects := strings.CutPrefix(f.name, "Object")
	if !onObjects {
		kind, name = rdf.DatatypeProperty, strings.TrimPrefix(name, "Data")
	}
	var count rdf.Node
	switch name {
	case "SomeValuesFrom":
		return t.Graph.Restrict(t.typed(f, 0, kind), rdf.SomeValuesFrom, t.at(f, 1))
	case "AllValuesFrom":
		return t.Graph.Restrict(t.typed(f, 0, kind), rdf.AllValuesFrom, t.at(f, 1))
	case "HasValue":
		return t.Graph.Restrict(t.typed(f, 0, kind), rdf.HasValue, t.at(f, 1))
	case "HasSelf":
		return t.Graph.Restrict(t.typed(f, 0, kind), rdf.HasSelf, t.Graph.NewLiteral(rdf.Literal{Text: "true"}))
	case "MinCardinality":
		count = rdf.MinCardinality
	case "MaxCardinality":
		count = rdf.MaxCardinality
	case "ExactCardinality":
		count = rdf.Cardinality
	default:
		t.Fail("%q is no OWL expression; check its spelling", f.name)
	}
	restriction := t.Graph.Restrict(t.typed(f, 1, kind), count, t.at(f, 0))
	if len(f.arguments) > 2 {
		t.Graph.Add(restriction, rdf.OnClass, t.at(f, 2))
	}
	return restriction
}
