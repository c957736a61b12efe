// Package turtle parses Turtle and N-Triples.
package turtle

import (
	"strings"

	"espalier/internal/ontology/rdf"
)

type parser struct {
	rdf.Scanner
	graph    *rdf.Graph
	prefixes map[string]string
	blanks   rdf.Blanks
	// recent holds IRIs as they were written. Most are the same few predicates and types, which then need no second reading.
	recent [256]writtenIRI
}

type writtenIRI struct {
	text string
	node rdf.Node
}

func newParser(source rdf.Source, graph *rdf.Graph) *parser {
	return &parser{Scanner: rdf.Scanner{Source: source}, graph: graph, prefixes: map[string]string{}, blanks: rdf.Blanks{}}
}

// Parse adds the triples of a Turtle file to a graph.
func Parse(source rdf.Source, graph *rdf.Graph) (err error) {
	defer rdf.Catch(&err)
	p := newParser(source, graph)
	for p.Skip(); !p.AtEnd(); p.Skip() {
		if !p.directive() {
			p.statement()
		}
	}
	return nil
}

func (p *parser) directive() bool {
	start := p.Pos
	dotted := p.Take("@")
	word := p.Name()
	if !dotted {
		if p.Peek() == ':' {
			word = ""
		}
		word = strings.ToLower(word)
	}
	switch word {
	case "prefix":
		p.Skip()
		prefix := p.prefix()
		if !p.Take(":") {
			p.Expected("a prefix and a colon")
		}
		p.prefixes[prefix] = p.Namespace(rdf.Resolve(p.Base, p.Reference()))
		p.graph.Declare(prefix, p.prefixes[prefix])
	case "base":
		p.Base = p.Namespace(rdf.Resolve(p.Base, p.Reference()))
	default:
		p.Pos = start
		return false
	}
	clear(p.recent[:])
	if dotted {
		p.Expect('.')
	}
	return true
}

func (p *parser) statement() {
	var subject rdf.Node
	start, described := p.Pos, false
	switch p.Peek() {
	case '[':
		subject, described = p.bracketed()
	case '(':
		subject = p.collection()
	case '_':
		subject = p.blank()
	default:
		subject = p.iri("a subject")
	}
	if !described || p.Skip() != '.' {
		p.predicates(subject)
	}
	if !p.Accept('.') {
		p.Expected(`".", ";" or ","`)
	}
	p.graph.Locate(subject, start, p.Pos)
}

func (p *parser) predicates(subject rdf.Node) {
	for {
		predicate := p.verb()
		p.graph.Add(subject, predicate, p.object())
		for p.Accept(',') {
			p.graph.Add(subject, predicate, p.object())
		}
		if p.Skip() != ';' {
			return
		}
		for p.Skip() == ';' {
			p.Pos++
		}
		if next := p.Peek(); next == '.' || next == ']' {
			return
		}
	}
}

func (p *parser) verb() rdf.Node {
	if p.Skip() == 'a' && p.keyword("a") {
		return rdf.Type
	}
	return p.iri("a predicate")
}

// keyword reads a word, unless it is only the beginning of a prefixed name.
func (p *parser) keyword(word string) bool {
	start := p.Pos
	if p.Name() == word && p.Peek() != ':' {
		return true
	}
	p.Pos = start
	return false
}

func (p *parser) object() rdf.Node {
	switch c := p.Skip(); {
	case c == '"' || c == '\'':
		return p.literal()
	case c == '[':
		node, _ := p.bracketed()
		return node
	case c == '(':
		return p.collection()
	case c == '_':
		return p.blank()
	case rdf.IsDigit(c) || c == '+' || c == '-' || c == '.':
		return p.number()
	case c == 't' && p.keyword("true"):
		return p.graph.NewLiteral(rdf.Literal{Text: "true", Datatype: rdf.Boolean})
	case c == 'f' && p.keyword("false"):
		return p.graph.NewLiteral(rdf.Literal{Text: "false", Datatype: rdf.Boolean})
	}
	return p.iri("an object")
}

func (p *parser) bracketed() (node rdf.Node, described bool) {
	p.Pos++
	node = p.graph.Blank()
	if p.Accept(']') {
		return node, false
	}
	p.Descend()
	p.predicates(node)
	p.Ascend()
	p.Expect(']')
	return node, true
}

func (p *parser) collection() rdf.Node {
	p.Pos++
	p.Descend()
	var items []rdf.Node
	for !p.Accept(')') {
		items = append(items, p.object())
	}
	p.Ascend()
	return p.graph.List(items)
}
