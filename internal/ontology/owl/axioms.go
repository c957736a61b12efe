package owl

import (
	"strings"

	"espalier/internal/ontology/rdf"
)

// translator turns forms into triples, by the W3C's mapping. It leaves out what the model has no place for.
type translator struct {
	Names
	ontology rdf.Node
	// stack holds the arguments of the open forms, and arena those of the closed forms of one axiom.
	stack, arena []form
	// synonymType is what a note on the open axiom gives as the type of its synonym.
	synonymType rdf.Node
}

// push adds an argument, unless it is a note on an axiom.
func (t *translator) push(argument form) {
	if argument.name != "Annotation" {
		t.stack = append(t.stack, argument)
	} else if len(argument.arguments) == 2 && t.at(argument, 0) == rdf.SynonymType {
		t.synonymType = t.at(argument, 1)
	}
}

func (t *translator) pop(first int) []form {
	start := len(t.arena)
	t.arena, t.stack = append(t.arena, t.stack[first:]...), t.stack[:first]
	return t.arena[start:]
}

// Header states an ontology with its IRI and version IRI, as far as they are given.
func (n Names) Header(iris []rdf.Node) rdf.Node {
	if len(iris) == 0 {
		return n.Graph.Blank()
	}
	n.Graph.Add(iris[0], rdf.Type, rdf.Ontology)
	for _, version := range iris[1:] {
		n.Graph.Add(iris[0], rdf.VersionIRI, version)
	}
	return iris[0]
}

// translate takes an axiom, and blames any fault on the place where it starts.
func (t *translator) translate(axiom form, start int) {
	end := t.Pos
	t.Pos = start
	if !t.classAxiom(axiom) && !t.assertion(axiom) && !t.propertyAxiom(axiom) && !isIgnored(axiom.name) {
		t.Fail("%q is no OWL axiom; check its spelling", axiom.name)
	}
	t.Pos, t.synonymType = end, rdf.None
}

func isIgnored(name string) bool {
	switch name {
	case "", "HasKey", "DatatypeDefinition", "DifferentIndividuals", "DLSafeRule", "DescriptionGraphRule",
		"NegativeDataPropertyAssertion", "AnnotationPropertyDomain", "AnnotationPropertyRange":
		return true
	}
	return false
}

func (t *translator) argument(f form, i int) form {
	if i >= len(f.arguments) {
		t.Fail("%s needs at least %d arguments", f.name, i+1)
	}
	return f.arguments[i]
}

// at gives the node of an argument.
func (t *translator) at(f form, i int) rdf.Node { return t.node(t.argument(f, i)) }

// subject is at for an argument that something is stated of.
func (t *translator) subject(f form, i int) rdf.Node {
	node := t.at(f, i)
	if node.IsLiteral() {
		t.Fail("argument %d of %s cannot be a literal", i+1, f.name)
	}
	return node
}

// typed also declares the argument, as these syntaxes tell an entity's kind by its place.
func (t *translator) typed(f form, i int, kind rdf.Node) rdf.Node {
	node := t.subject(f, i)
	if t.Graph.Name(node) != "" {
		t.Graph.Add(node, rdf.Type, kind)
	}
	return node
}

func (t *translator) all(f form, first int, kind rdf.Node) []rdf.Node {
	var nodes []rdf.Node
	for i := first; i < len(f.arguments); i++ {
		nodes = append(nodes, t.typed(f, i, kind))
	}
	return nodes
}

// Equate states that all of some nodes are the same, by EquivalentClass, EquivalentProperty or SameAs.
func (n Names) Equate(predicate rdf.Node, nodes []rdf.Node) {
	for i := 1; i < len(nodes); i++ {
		n.Graph.Add(nodes[i-1], predicate, nodes[i])
	}
}

// Separate states AllDisjointClasses or AllDisjointProperties.
func (n Names) Separate(kind rdf.Node, nodes []rdf.Node) {
	group := n.Anonymous(rdf.Type, kind)
	n.Graph.Add(group, rdf.Members, n.Graph.List(nodes))
}

// Deny states that a property does not link two individuals.
func (n Names) Deny(subject, property, object rdf.Node) {
	denial := n.Anonymous(rdf.SourceIndividual, subject)
	n.Graph.Add(denial, rdf.AssertionProperty, property)
	n.Graph.Add(denial, rdf.TargetIndividual, object)
}

func (t *translator) classAxiom(f form) bool {
	switch f.name {
	case "Import":
		t.Graph.Add(t.ontology, rdf.Imports, t.at(f, 0))
	case "Annotation":
		if len(f.arguments) == 2 {
			t.Graph.Add(t.ontology, t.subject(f, 0), t.at(f, 1))
		}
	case "Declaration":
		entity := t.argument(f, 0)
		if EntityKind(entity.name) == rdf.None {
			t.Fail("a Declaration holds an entity, as in Class(:Bird)")
		}
		t.typed(entity, 0, EntityKind(entity.name))
	case "SubClassOf":
		t.Graph.Add(t.subject(f, 0), rdf.SubClassOf, t.at(f, 1))
	case "EquivalentClasses":
		t.Equate(rdf.EquivalentClass, t.all(f, 0, rdf.Class))
	case "DisjointClasses":
		t.Separate(rdf.AllDisjointClasses, t.all(f, 0, rdf.Class))
	case "DisjointUnion":
		t.Graph.Add(t.subject(f, 0), rdf.DisjointUnionOf, t.Graph.List(t.all(f, 1, rdf.Class)))
	default:
		return false
	}
	return true
}

func (t *translator) assertion(f form) bool {
	switch f.name {
	case "AnnotationAssertion", "DataPropertyAssertion":
		t.Graph.Add(t.subject(f, 1), t.subject(f, 0), t.at(f, 2))
		if t.synonymType != rdf.None {
			t.Graph.TypeSynonym(t.subject(f, 1), t.at(f, 2), t.synonymType)
		}
	case "SubAnnotationPropertyOf":
		t.Graph.Add(t.subject(f, 0), rdf.SubPropertyOf, t.subject(f, 1))
	case "ClassAssertion":
		t.Graph.Add(t.typed(f, 1, rdf.NamedIndividual), rdf.Type, t.typed(f, 0, rdf.Class))
	case "SameIndividual":
		t.Equate(rdf.SameAs, t.all(f, 0, rdf.NamedIndividual))
	case "ObjectPropertyAssertion", "NegativeObjectPropertyAssertion":
		subject, object, named := t.typed(f, 1, rdf.NamedIndividual), t.typed(f, 2, rdf.NamedIndividual), f
		if f.arguments[0].name == "ObjectInverseOf" {
			subject, object, named = object, subject, f.arguments[0]
		}
		if property := t.typed(named, 0, rdf.ObjectProperty); f.name == "ObjectPropertyAssertion" {
			t.Graph.Add(subject, property, object)
		} else {
			t.Deny(subject, property, object)
		}
	default:
		return false
	}
	return true
}

func (t *translator) propertyAxiom(f form) bool {
	kind := rdf.ObjectProperty
	before, after, found := strings.Cut(f.name, "ObjectPropert")
	if !found {
		kind = rdf.DatatypeProperty
		before, after, found = strings.Cut(f.name, "DataPropert")
	}
	switch {
	case !found:
		return false
	case after == "yDomain":
		t.Graph.Add(t.typed(f, 0, kind), rdf.Domain, t.at(f, 1))
	case after == "yRange":
		t.Graph.Add(t.typed(f, 0, kind), rdf.Range, t.at(f, 1))
	case before == "Sub" && t.argument(f, 0).name == "ObjectPropertyChain":
		t.Graph.Add(t.typed(f, 1, kind), rdf.PropertyChainAxiom, t.Graph.List(t.all(f.arguments[0], 0, kind)))
	case before == "Sub":
		t.Graph.Add(t.typed(f, 0, kind), rdf.SubPropertyOf, t.typed(f, 1, kind))
	case before == "Inverse":
		t.Graph.Add(t.subject(f, 0), rdf.InverseOf, t.at(f, 1))
	case before == "Equivalent":
		t.Equate(rdf.EquivalentProperty, t.all(f, 0, kind))
	case before == "Disjoint":
		t.Separate(rdf.AllDisjointProperties, t.all(f, 0, kind))
	case Characteristic(before) != rdf.None:
		t.Graph.Add(t.typed(f, 0, kind), rdf.Type, Characteristic(before))
	default:
		return false
	}
	return true
}
