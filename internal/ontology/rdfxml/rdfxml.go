// Package rdfxml parses RDF/XML.
package rdfxml

import (
	"strconv"
	"strings"

	"espalier/internal/ontology/rdf"
	"espalier/internal/ontology/xmlscan"
)

type parser struct {
	*xmlscan.Reader
	graph  *rdf.Graph
	blanks rdf.Blanks
	ids    map[rdf.Node]bool
}

// Parse adds the triples of an RDF/XML file to a graph.
func Parse(source rdf.Source, graph *rdf.Graph) (err error) {
	defer rdf.Catch(&err)
	p := &parser{xmlscan.NewReader(source, graph), graph, rdf.Blanks{}, map[rdf.Node]bool{}}
	if p.isRDF("RDF") {
		for language := p.attributes("").language; p.Child(); {
			start := strings.LastIndexByte(p.Text[:p.Pos], '<') // No attribute can hold that sign.
			subject := p.node(language)
			graph.Locate(subject, start, p.Pos)
		}
	} else {
		p.node("")
	}
	p.Finish()
	return nil
}

func (p *parser) isRDF(local string) bool {
	return p.Name.Local == local && p.Name.Space == rdf.RDFNamespace
}

// element gives the node that the current element's name stands for. One of RDF's own words is allowed in each role.
func (p *parser) element(role, allowed string) rdf.Node {
	if p.Name.Space == "" {
		p.Fail(`<%s> has no namespace; give it a prefix, or add xmlns="..." to the first element`, p.Name)
	}
	if p.Name.Space == rdf.RDFNamespace && p.Name.Local != allowed && isReserved(p.Name.Local) {
		p.Fail("<%s> cannot stand here, where %s belongs", p.Name, role)
	}
	return p.graph.Joined(p.Name.Space, p.Name.Local)
}

// node reads an element that describes a resource.
func (p *parser) node(language string) rdf.Node {
	kind, typed := p.element("a resource", "Description"), !p.isRDF("Description")
	a := p.attributes(language)
	if a.resource != rdf.None || a.datatype != rdf.None || a.parseType != "" {
		p.Fail("<%s> describes a resource, so it takes no rdf:resource, rdf:datatype or rdf:parseType; name it with rdf:about", p.Name)
	}
	subject := p.oneOf(a.about, a.id, a.nodeID)
	if typed {
		p.graph.Add(subject, rdf.Type, kind)
	}
	p.propertyAttributes(subject, a)
	p.properties(subject, a.language)
	return subject
}

// oneOf gives the one node that the attributes name, or else a blank node.
func (p *parser) oneOf(nodes ...rdf.Node) rdf.Node {
	chosen := rdf.None
	for _, node := range nodes {
		if node != rdf.None && chosen != rdf.None {
			p.Fail("<%s> names its resource twice; keep one of the attributes", p.Name)
		}
		chosen = max(chosen, node)
	}
	if chosen == rdf.None {
		return p.graph.Blank()
	}
	return chosen
}

func (p *parser) properties(subject rdf.Node, language string) {
	for items := 0; p.Child(); {
		predicate := p.element("a property", "li")
		if p.isRDF("li") {
			items++
			predicate = p.graph.Joined(rdf.RDFNamespace, "_"+strconv.Itoa(items))
		}
		a := p.attributes(language)
		object := p.object(a)
		if a.id != rdf.None {
			p.reify(a.id, rdf.Triple{Subject: subject, Predicate: predicate, Object: object})
		}
		p.graph.Add(subject, predicate, object)
	}
}

// object reads the value of a property element, up to the element's end.
func (p *parser) object(a attributes) rdf.Node {
	linked := a.resource != rdf.None || a.nodeID != rdf.None || a.properties > 0
	switch {
	case a.about != rdf.None:
		p.Fail("<%s> is a property here, so it takes rdf:resource and not rdf:about", p.Name)
	case a.parseType != "" && (linked || a.datatype != rdf.None):
		p.Fail("<%s> has rdf:parseType, so it takes no other attribute than rdf:ID", p.Name)
	case a.parseType != "":
		return p.parsed(a)
	case linked:
		object := p.oneOf(a.resource, a.nodeID)
		p.propertyAttributes(object, a)
		p.end()
		return object
	}
	text, child := p.TextOrChild()
	if !child {
		if a.datatype != rdf.None {
			a.language = ""
		}
		return p.graph.NewLiteral(rdf.Literal{Text: text, Language: a.language, Datatype: a.datatype})
	}
	if strings.TrimSpace(text) != "" {
		p.Fail(`<%s> stands inside text; write "<" as &lt;, or add rdf:parseType="Literal"`, p.Name)
	}
	object := p.node(a.language)
	p.end()
	return object
}

func (p *parser) end() {
	if p.Child() {
		p.Fail("the property has its value already, so <%s> cannot stand here; close the property first", p.Name)
	}
}

func (p *parser) parsed(a attributes) rdf.Node {
	switch a.parseType {
	case "Resource":
		object := p.graph.Blank()
		p.properties(object, a.language)
		return object
	case "Collection":
		var items []rdf.Node
		for p.Child() {
			items = append(items, p.node(a.language))
		}
		return p.graph.List(items)
	}
	var markup strings.Builder
	p.canonical(&markup, map[string]string{"xml": xmlscan.Namespace})
	return p.graph.NewLiteral(rdf.Literal{Text: markup.String(), Datatype: rdf.XMLLiteral})
}

func (p *parser) reify(statement rdf.Node, t rdf.Triple) {
	p.graph.Add(statement, rdf.Type, rdf.Statement)
	p.graph.Add(statement, rdf.Subject, t.Subject)
	p.graph.Add(statement, rdf.Predicate, t.Predicate)
	if t.Object.IsLiteral() {
		t.Object = p.graph.NewLiteral(p.graph.Literal(t.Object))
	}
	p.graph.Add(statement, rdf.Object, t.Object)
}
