// Package rdf holds the graph of triples that every syntax is parsed into, and what the parsers share.
package rdf

import (
	"strings"
)

// Node is an IRI or a blank node if positive, and a literal if negative.
type Node int32

// IsLiteral says whether the node is a literal.
func (n Node) IsLiteral() bool { return n < 0 }

// IsVocabulary says whether the node is one of this package's constants.
func (n Node) IsVocabulary() bool { return n > None && n < vocabularySize }

// Triple is one statement.
type Triple struct{ Subject, Predicate, Object Node }

// Literal is a text with a language, a datatype or neither.
type Literal struct {
	Text     string
	Language string
	Datatype Node
}

// Passage is a statement, axiom, element or stanza at the top level of a file. Start and End count bytes.
type Passage struct {
	Subject    Node
	Start, End int
}

// Graph collects triples from any number of files. Its strings may point into the files' texts.
type Graph struct {
	Triples []Triple
	// Prefixes maps each prefix to the first namespace declared for it.
	Prefixes map[string]string
	// Passages says, in order, where the file's statements stand. Parsers fill it only if it is not nil.
	Passages []Passage

	iris     []string // by node; empty for a blank node
	nodes    table
	literals []Literal
	lean     bool
}

// NewGraph makes a graph that keeps every triple.
func NewGraph() *Graph {
	g := &Graph{Prefixes: map[string]string{}, iris: []string{""}}
	for _, iri := range vocabulary[1:] {
		g.IRI(iri)
	}
	return g
}

// NewLeanGraph makes a graph that drops what the model has no place for, and a large ontology has
// most of: cross-references.
func NewLeanGraph() *Graph {
	g := NewGraph()
	g.lean = true
	return g
}

// Expect makes room for a file of this length, which saves most of the copying as the graph grows.
func (g *Graph) Expect(bytes int) {
	const bytesPerTriple, bytesPerLiteral, bytesPerNode = 50, 100, 200
	g.Triples = withRoom(g.Triples, bytes/bytesPerTriple)
	g.literals = withRoom(g.literals, bytes/bytesPerLiteral)
	g.iris = withRoom(g.iris, bytes/bytesPerNode)
}

// Size is one more than the highest node.
func (g *Graph) Size() int { return len(g.iris) }

// IRI gives the node of an absolute IRI. It does not keep the argument.
func (g *Graph) IRI(iri string) Node {
	node, slot := g.nodes.find(iri, g.iris)
	if node == None {
		if escaped := Escape(iri); len(escaped) > len(iri) {
			return g.IRI(escaped)
		}
		node = Node(len(g.iris))
		g.iris = append(grown(g.iris), g.nodes.insert(slot, iri, node))
	}
	return node
}

// Known gives the node of an IRI that the graph has, or None.
func (g *Graph) Known(iri string) Node {
	node, _ := g.nodes.find(iri, g.iris)
	return node
}

// Rename changes IRIs, and the namespaces of prefixes. It must not make two the same.
func (g *Graph) Rename(rename func(string) string) {
	for node, iri := range g.iris {
		if renamed := rename(iri); renamed != iri {
			_, slot := g.nodes.find(renamed, g.iris)
			g.iris[node] = g.nodes.insert(slot, renamed, Node(node))
		}
	}
	for prefix, namespace := range g.Prefixes {
		g.Prefixes[prefix] = rename(namespace)
	}
}

// Joined gives the node of the IRI made of a namespace and a local name.
func (g *Graph) Joined(namespace, local string) Node {
	var buffer [256]byte
	return g.IRI(view(append(append(buffer[:0], namespace...), local...)))
}

// Blank makes a new blank node.
func (g *Graph) Blank() Node {
	g.iris = append(grown(g.iris), "")
	return Node(len(g.iris) - 1)
}

// Name gives a node's IRI, or nothing for a blank node or literal.
func (g *Graph) Name(n Node) string {
	if n.IsLiteral() {
		return ""
	}
	return g.iris[n]
}

// Text gives a literal's text, or an IRI.
func (g *Graph) Text(n Node) string {
	if n.IsLiteral() {
		return strings.TrimSpace(g.Literal(n).Text)
	}
	return g.Name(n)
}

// NewLiteral makes a node for a literal, to be used in one triple.
func (g *Graph) NewLiteral(literal Literal) Node {
	g.literals = append(grown(g.literals), literal)
	return Node(-len(g.literals))
}

// Literal gives the content of a literal's node.
func (g *Graph) Literal(n Node) Literal { return g.literals[-n-1] }

// Add states a triple.
func (g *Graph) Add(subject, predicate, object Node) {
	if g.lean {
		predicate = g.usualSpelling(predicate)
		if predicate == CrossReference || predicate == AnnotatedProperty {
			if int(-object) == len(g.literals) && object.IsLiteral() {
				g.literals = g.literals[:len(g.literals)-1]
			}
			return
		}
	}
	g.Triples = append(grown(g.Triples), Triple{subject, predicate, object})
}

// Locate notes a passage, if they are wanted.
func (g *Graph) Locate(subject Node, start, end int) {
	if g.Passages != nil {
		g.Passages = append(g.Passages, Passage{subject, start, end})
	}
}

// AddText states a triple whose object is a plain literal.
func (g *Graph) AddText(subject, predicate Node, text string) {
	g.Add(subject, predicate, g.NewLiteral(Literal{Text: text}))
}

// TypeSynonym states that a term's synonym is of a type, such as Abbreviation.
func (g *Graph) TypeSynonym(term, text, kind Node) {
	axiom := g.Blank()
	g.Add(axiom, AnnotatedSource, term)
	g.Add(axiom, AnnotatedTarget, text)
	g.Add(axiom, SynonymType, kind)
}

func (g *Graph) usualSpelling(predicate Node) Node {
	if predicate.IsVocabulary() {
		return predicate
	}
	if local, found := strings.CutPrefix(g.iris[predicate], schemaHTTP); found {
		for known := SchemaName; known < vocabularySize; known++ {
			if vocabulary[known][len(schema):] == local {
				return known
			}
		}
	}
	return predicate
}

// List states an RDF collection and gives its head.
func (g *Graph) List(items []Node) Node {
	head := Nil
	for i := len(items) - 1; i >= 0; i-- {
		cell := g.Blank()
		g.Add(cell, First, items[i])
		g.Add(cell, Rest, head)
		head = cell
	}
	return head
}

// Restrict states a restriction on a property, such as SomeValuesFrom, and gives its node.
func (g *Graph) Restrict(property, how, filler Node) Node {
	restriction := g.Blank()
	g.Add(restriction, OnProperty, property)
	g.Add(restriction, how, filler)
	return restriction
}

// Declare records a prefix.
func (g *Graph) Declare(prefix, namespace string) {
	if _, taken := g.Prefixes[prefix]; !taken {
		g.Prefixes[strings.Clone(prefix)] = strings.Clone(namespace)
	}
}

// Blanks gives the labelled blank nodes of one file their nodes.
type Blanks map[string]Node

// Node gives the node for a label.
func (b Blanks) Node(g *Graph, label string) Node {
	node, found := b[label]
	if !found {
		node = g.Blank()
		b[label] = node
	}
	return node
}

// grown doubles a full slice. Append's gentler growth would copy a large one many times over.
func grown[T any](items []T) []T {
	if len(items) < cap(items) {
		return items
	}
	return withRoom(items, 256)
}

// withRoom, unlike slices.Grow, leaves new memory untouched, so that room that is never used costs nothing.
func withRoom[T any](items []T, room int) []T {
	if cap(items)-len(items) >= room {
		return items
	}
	return append(make([]T, 0, len(items)+max(room, len(items))), items...)
}
