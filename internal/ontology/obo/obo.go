// Package obo parses the OBO flat file format, versions 1.0 to 1.4, into the triples of its OWL meaning.
package obo

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/ontology/owl"
	"espalier/internal/ontology/rdf"
)

type clause struct {
	tag, value string
	position   int
}

type parser struct {
	rdf.Scanner
	graph *rdf.Graph
	// idspaces maps an id's prefix to its namespace.
	idspaces map[string]string
	// local is the namespace of ids without a prefix.
	local string
	// shorthands maps a relation's plain id, such as part_of, to the id that it stands for.
	shorthands map[string]string
}

// Parse adds the triples of an OBO file to a graph.
func Parse(source rdf.Source, graph *rdf.Graph) (err error) {
	defer rdf.Catch(&err)
	if !strings.Contains(source.Text, "\n") {
		source.Text = strings.ReplaceAll(source.Text, "\r", "\n")
	}
	p := &parser{
		Scanner: rdf.Scanner{Source: source}, graph: graph,
		idspaces: rdf.StandardPrefixes(), local: rdf.OBONamespace + "TEMP#", shorthands: map[string]string{},
	}
	p.findShorthands()
	p.Pos = 0
	clauses := p.clauses(nil)
	end := p.Pos
	p.header(clauses)
	p.Pos = end
	for !p.AtEnd() {
		start := p.Pos
		kind, _, closed := strings.Cut(p.line()[1:], "]")
		if !closed {
			p.Pos = start
			p.Expected("a stanza's heading such as [Term]")
		}
		clauses = p.clauses(clauses[:0])
		end = p.Pos
		p.Pos = start
		graph.Locate(p.stanza(kind, clauses), start, start+len(strings.TrimRight(p.Text[start:end], " \t\r\n")))
		p.Pos = end
	}
	return nil
}

// line reads a line, and those that a backslash at its end joins to it.
func (p *parser) line() string {
	start := p.Pos
	for {
		line, _, _ := strings.Cut(p.Rest(), "\n")
		p.Pos = min(p.Pos+len(line)+1, len(p.Text))
		line = strings.TrimSuffix(line, "\r")
		if p.AtEnd() || !strings.HasSuffix(line, `\`) || (len(line)-len(strings.TrimRight(line, `\`)))%2 == 0 {
			return strings.TrimSpace(p.Text[start:p.Pos])
		}
	}
}

// clauses reads up to the next stanza.
func (p *parser) clauses(clauses []clause) []clause {
	for !p.AtEnd() {
		start := p.Pos
		line := p.line()
		if line == "" || line[0] == '!' {
			continue
		}
		if line[0] == '[' {
			p.Pos = start
			break
		}
		tag, value, found := strings.Cut(line, ":")
		if tag = strings.TrimSpace(tag); !found || strings.IndexByte(tag, ' ') >= 0 {
			p.Pos = start
			p.Expected(`a line such as "name: bird"`)
		}
		clauses = append(clauses, clause{tag, strings.TrimSpace(value), start})
	}
	return clauses
}

func (p *parser) header(clauses []clause) {
	var ontology rdf.Node
	var imports []string
	var values []clause
	// The other lines need the namespaces, wherever those are given.
	slices.SortStableFunc(clauses, func(a, b clause) int { return cmp.Compare(headerOrder(a.tag), headerOrder(b.tag)) })
	for _, c := range clauses {
		p.Pos = c.position
		switch first, rest := word(c.value); c.tag {
		case "ontology":
			// OBO-Edit adds the tag of each ontology that was merged in, after the file's own.
			if ontology == rdf.None {
				ontology = p.graph.IRI(OntologyIRI(first))
				p.local = p.Namespace(strings.TrimSuffix(OntologyIRI(first), ".owl") + "#")
			}
		case "idspace":
			namespace, _ := word(rest)
			p.idspaces[first] = p.Namespace(namespace)
			p.graph.Declare(first, p.idspaces[first])
		case "property_value":
			values = append(values, c)
		case "owl-axioms":
			p.owlAxioms(unescape(c.value))
		case "synonymtypedef":
			if first != "" {
				p.graph.AddText(p.node(first), rdf.Label, definition(rest))
			}
		case "import":
			if strings.ContainsAny(first, "./") {
				imports = append(imports, rdf.Resolve(p.Base, first))
			} else {
				imports = append(imports, OntologyIRI(first))
			}
		}
	}
	if ontology == rdf.None {
		ontology = p.graph.Blank()
	}
	p.graph.Add(ontology, rdf.Type, rdf.Ontology)
	for _, c := range values {
		p.Pos = c.position
		p.termClause(ontology, c, false)
	}
	for _, iri := range imports {
		p.graph.Add(ontology, rdf.Imports, p.graph.IRI(iri))
	}
}

// owlAxioms reads what OBO cannot say, which the OWL API keeps in the header in functional syntax.
func (p *parser) owlAxioms(text string) {
	passages := p.graph.Passages
	err := owl.ParseFunctional(rdf.Source{Path: p.Path, Text: text, Base: p.Base}, p.graph)
	p.graph.Passages = passages // Those of the axioms count from the wrong start.
	if problem, failed := errors.AsType[*fault.Error](err); failed {
		p.Fail("in owl-axioms, %s", problem.Message)
	}
}

func headerOrder(tag string) int {
	if tag == "ontology" || tag == "idspace" {
		return 0
	}
	return 1
}

// OntologyIRI gives the IRI that the header's "ontology" tag stands for.
func OntologyIRI(name string) string {
	if rdf.IsAbsolute(name) {
		return name
	}
	return rdf.OBONamespace + strings.TrimSuffix(name, ".owl") + ".owl"
}

// findShorthands looks ahead, as relations are used long before their stanzas come.
func (p *parser) findShorthands() {
	const heading = "[Typedef]"
	for {
		next := strings.Index(p.Rest(), heading)
		if next < 0 {
			return
		}
		p.Pos += next
		before := strings.TrimRight(p.Text[:p.Pos], " \t")
		if p.line(); before != "" && !strings.HasSuffix(before, "\n") {
			continue
		}
		var id, meaning string
		for _, c := range p.clauses(nil) {
			switch first, _ := word(c.value); {
			case c.tag == "id":
				id = first
			case c.tag != "xref" || !strings.Contains(first, ":"):
			case meaning == "" || strings.HasPrefix(first, "BFO:") || strings.HasPrefix(first, "RO:") && !strings.HasPrefix(meaning, "BFO:"):
				meaning = first
			}
		}
		if meaning != "" && !strings.Contains(id, ":") {
			p.shorthands[id] = meaning
		}
	}
}

// node gives the node of an id.
func (p *parser) node(id string) rdf.Node {
	if id == "" {
		p.Fail("an id is missing from this line")
	}
	if meaning, found := p.shorthands[id]; found {
		id = meaning
	}
	prefix, local, prefixed := strings.Cut(id, ":")
	if !prefixed {
		return p.graph.Joined(p.local, id)
	}
	namespace, known := p.idspaces[prefix]
	if !known {
		if strings.HasPrefix(local, "//") || prefix == "urn" {
			return p.graph.IRI(id)
		}
		namespace = rdf.OBONamespace + prefix + "_"
		p.idspaces[prefix] = namespace
	}
	return p.graph.Joined(namespace, local)
}
