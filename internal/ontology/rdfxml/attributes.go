package rdfxml

import (
	"strings"

	"espalier/internal/ontology/rdf"
	"espalier/internal/ontology/xmlscan"
)

// attributes holds what RDF's own attributes of an element say.
type attributes struct {
	about, id, nodeID, resource, datatype rdf.Node
	parseType, language                   string
	// properties counts the other attributes, which are moved to the front of the reader's.
	properties int
}

func isReserved(local string) bool {
	switch local {
	case "RDF", "Description", "li", "ID", "about", "parseType", "resource", "nodeID", "datatype", "aboutEach", "aboutEachPrefix", "bagID":
		return true
	}
	return false
}

func (p *parser) attributes(language string) attributes {
	a := attributes{language: language}
	for _, attribute := range p.Attributes {
		switch {
		case attribute.Space == xmlscan.Namespace && attribute.Local == "lang":
			a.language = attribute.Value
		case attribute.Space == xmlscan.Namespace || attribute.Space == "" && strings.HasPrefix(strings.ToLower(attribute.Local), "xml"):
		case (attribute.Space == rdf.RDFNamespace || attribute.Space == "") && isReserved(attribute.Local):
			p.syntaxAttribute(&a, attribute)
		case attribute.Space == "" && attribute.Local != "type":
			p.Fail("the attribute %s has no namespace; give it a prefix", attribute.Name)
		default:
			p.Attributes[a.properties] = attribute
			a.properties++
		}
	}
	return a
}

func (p *parser) syntaxAttribute(a *attributes, attribute xmlscan.Attribute) {
	switch attribute.Local {
	case "about":
		a.about = p.iri(attribute.Value)
	case "resource":
		a.resource = p.iri(attribute.Value)
	case "datatype":
		a.datatype = p.iri(attribute.Value)
	case "parseType":
		a.parseType = attribute.Value
	case "nodeID":
		a.nodeID = p.blanks.Node(p.graph, p.xmlName(attribute))
	case "ID":
		if a.id = p.iri("#" + p.xmlName(attribute)); p.ids[a.id] {
			p.Fail(`rdf:ID=%q is given twice; write rdf:about="#%s"`, attribute.Value, attribute.Value)
		}
		p.ids[a.id] = true
	default:
		p.Fail("%s cannot be an attribute; remove it", attribute.Name)
	}
}

func (p *parser) xmlName(attribute xmlscan.Attribute) string {
	if !rdf.IsXMLName(attribute.Value) {
		p.Fail("%s=%q is no XML name, which begins with a letter and has no spaces or colons", attribute.Name, attribute.Value)
	}
	return attribute.Value
}

func (p *parser) iri(reference string) rdf.Node { return p.graph.IRI(rdf.Resolve(p.Base, reference)) }

func (p *parser) propertyAttributes(subject rdf.Node, a attributes) {
	for _, attribute := range p.Attributes[:a.properties] {
		if attribute.Local == "type" && (attribute.Space == rdf.RDFNamespace || attribute.Space == "") {
			p.graph.Add(subject, rdf.Type, p.iri(attribute.Value))
		} else {
			predicate := p.graph.Joined(attribute.Space, attribute.Local)
			p.graph.Add(subject, predicate, p.graph.NewLiteral(rdf.Literal{Text: attribute.Value, Language: a.language}))
		}
	}
}
