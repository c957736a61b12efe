package turtle

import (
	"strings"

	"espalier/internal/ontology/rdf"
)

// ParseNTriples adds the triples of an N-Triples file to a graph. It refuses the rest of Turtle.
func ParseNTriples(source rdf.Source, graph *rdf.Graph) (err error) {
	defer rdf.Catch(&err)
	p := newParser(source, graph)
	for p.Skip(); !p.AtEnd(); p.Skip() {
		subject, predicate := p.resource(), p.absolute()
		if p.Accept('"') {
			literal := rdf.Literal{Text: p.Quoted(`"`, false)}
			if p.Accept('@') {
				literal.Language = p.Language()
			} else if p.Take("^^") {
				literal.Datatype = p.absolute()
			}
			graph.Add(subject, predicate, graph.NewLiteral(literal))
		} else {
			graph.Add(subject, predicate, p.resource())
		}
		p.Expect('.')
	}
	return nil
}

func (p *parser) resource() rdf.Node {
	if p.Skip() == '_' {
		return p.blank()
	}
	return p.absolute()
}

func (p *parser) absolute() rdf.Node {
	// Most IRIs have been seen before, and then need no checking.
	if p.Skip() == '<' {
		iri, _, closed := strings.Cut(p.Rest()[1:], ">")
		if node := p.graph.Known(iri); closed && node != rdf.None {
			p.Pos += len(iri) + len("<>")
			return node
		}
	}
	iri := p.Reference()
	if !rdf.IsAbsolute(iri) {
		p.Fail("N-Triples cannot hold the relative IRI <%s>; write it whole, or name the file .ttl", iri)
	}
	return p.graph.IRI(iri)
}
