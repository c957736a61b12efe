package owl

import (
	"strings"

	"espalier/internal/ontology/rdf"
	"espalier/internal/ontology/xmlscan"
)

type xmlParser struct {
	*translator
	xml *xmlscan.Reader
}

// ParseXML adds the triples of an OWL/XML file to a graph.
func ParseXML(source rdf.Source, graph *rdf.Graph) (err error) {
	defer rdf.Catch(&err)
	reader := xmlscan.NewReader(source, graph)
	p := xmlParser{&translator{Names: NewNames(&reader.Scanner, graph)}, reader}
	var iris []rdf.Node
	for _, attribute := range []string{"ontologyIRI", "versionIRI"} {
		if iri := reader.Attribute(attribute); iri != "" {
			iris = append(iris, p.Full(iri))
		}
	}
	p.ontology = p.Header(iris)
	for reader.Child() {
		p.arena = p.arena[:0]
		start := p.Pos
		if reader.Name.Local == "Prefix" {
			p.Declare(reader.Attribute("name"), reader.Attribute("IRI"))
			p.text()
		} else {
			p.translate(p.form(), start)
		}
	}
	reader.Finish()
	return nil
}

func (p xmlParser) form() form {
	name := p.xml.Name.Local
	switch name {
	case "IRI":
		return form{node: p.entity(strings.TrimSpace(p.text()))}
	case "AbbreviatedIRI":
		return form{node: p.Abbreviated(strings.TrimSpace(p.text()))}
	case "Import":
		return form{name: name, arguments: []form{{node: p.Full(strings.TrimSpace(p.text()))}}}
	case "Literal":
		literal := rdf.Literal{Language: p.xml.Attribute("lang")}
		if datatype := p.xml.Attribute("datatypeIRI"); datatype != "" {
			literal.Datatype = p.Full(datatype)
		}
		literal.Text = p.text()
		return form{node: p.newLiteral(literal)}
	}
	first := len(p.stack)
	for _, attribute := range p.xml.Attributes {
		switch attribute.Local {
		case "IRI":
			p.push(form{node: p.entity(attribute.Value)})
		case "abbreviatedIRI":
			p.push(form{node: p.Abbreviated(attribute.Value)})
		case "nodeID":
			p.push(form{node: p.blanks.Node(p.Graph, attribute.Value)})
		case "cardinality":
			p.push(p.number(attribute.Value))
		}
	}
	for p.xml.Child() {
		p.push(p.form())
	}
	return form{name: name, arguments: p.pop(first)}
}

func (p xmlParser) text() string {
	text, child := p.xml.TextOrChild()
	if child {
		p.Fail(`<%s> stands inside text; write "<" as &lt;`, p.xml.Name)
	}
	return text
}

// entity resolves an IRI as the OWL API does, which has written most of these files: it cuts the base off the
// front, so that "Kea" follows a base that ends in "#", and "/Kea" one that ends in a name.
func (p xmlParser) entity(reference string) rdf.Node {
	followsBase := strings.HasSuffix(p.Base, "#") && !strings.HasPrefix(reference, "#") || strings.HasPrefix(reference, "/")
	if !rdf.IsAbsolute(reference) && followsBase {
		return p.Graph.Joined(p.Base, reference)
	}
	return p.Full(reference)
}
