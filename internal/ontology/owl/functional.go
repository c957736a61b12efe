// Package owl parses OWL's functional syntax and OWL/XML, which have one structure, into triples.
package owl

import (
	"strings"

	"espalier/internal/ontology/rdf"
)

// form is a construct such as SubClassOf with its arguments, or else one node.
type form struct {
	name      string
	arguments []form
	node      rdf.Node
}

// ParseFunctional adds the triples of a file in functional syntax to a graph.
func ParseFunctional(source rdf.Source, graph *rdf.Graph) (err error) {
	defer rdf.Catch(&err)
	t := &translator{Names: NewNames(&rdf.Scanner{Source: source}, graph)}
	for t.Skip(); !t.AtEnd(); t.Skip() {
		start := t.Pos
		switch t.Word() {
		case "Prefix":
			t.Expect('(')
			prefix := strings.TrimSuffix(t.Word(), ":")
			t.Expect('=')
			t.Declare(prefix, t.Reference())
			t.Expect(')')
		case "Ontology":
			t.Expect('(')
			t.functionalOntology()
		default:
			t.Pos = start
			t.Expected(`"Prefix(" or "Ontology("`)
		}
	}
	return nil
}

func (t *translator) functionalOntology() {
	var iris []rdf.Node
	for t.Skip() == '<' && len(iris) < 2 {
		iris = append(iris, t.IRI())
	}
	t.ontology = t.Header(iris)
	for !t.Accept(')') {
		t.arena = t.arena[:0]
		start := t.Pos
		axiom := t.functionalForm()
		t.translate(axiom, start)
		t.Graph.Locate(subjectOf(axiom), start, t.Pos)
	}
}

// subjectOf gives the entity that an axiom is about, or None.
func subjectOf(axiom form) rdf.Node {
	at := 0
	if strings.HasSuffix(axiom.name, "Assertion") {
		at = 1
	}
	switch {
	case at >= len(axiom.arguments) || axiom.name == "Import" || axiom.name == "Annotation":
		return rdf.None
	case axiom.name == "Declaration":
		return subjectOf(axiom.arguments[0])
	}
	return axiom.arguments[at].node
}

func (t *translator) functionalForm() form {
	switch t.Skip() {
	case '<':
		return form{node: t.IRI()}
	case '"':
		return form{node: t.Literal()}
	}
	word := t.Word()
	switch {
	case strings.Contains(word, ":"):
		return form{node: t.Abbreviated(word)}
	case word != "" && rdf.IsDigit(word[0]):
		return t.number(word)
	case !t.Accept('('):
		t.Pos -= len(word)
		t.Expected(`an IRI, a construct or ")"`)
	}
	t.Descend()
	first := len(t.stack)
	for !t.Accept(')') {
		t.push(t.functionalForm())
	}
	t.Ascend()
	return form{name: word, arguments: t.pop(first)}
}
