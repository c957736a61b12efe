// Package manchester parses OWL's Manchester syntax into triples.
package manchester

import (
	"slices"
	"strings"

	"espalier/internal/ontology/owl"
	"espalier/internal/ontology/rdf"
)

type parser struct {
	owl.Names
	ontology rdf.Node
	// synonymType is what a note on the coming annotation gives as the type of its synonym.
	synonymType rdf.Node
}

// Parse adds the triples of a file in Manchester syntax to a graph.
func Parse(source rdf.Source, graph *rdf.Graph) (err error) {
	defer rdf.Catch(&err)
	p := &parser{Names: owl.NewNames(&rdf.Scanner{Source: source}, graph), ontology: graph.Blank()}
	for p.Skip(); !p.AtEnd(); p.Skip() {
		start := p.Pos
		if !p.frame(p.keyword()) {
			p.Pos = start
			p.Expected(`a comma, or a keyword that fits here, such as "Class:"`)
		}
	}
	return nil
}

// keyword reads a word that ends in a colon and gives it without, or reads nothing.
func (p *parser) keyword() string {
	start := p.Pos
	if word, found := strings.CutSuffix(p.Word(), ":"); found {
		return word
	}
	p.Pos = start
	return ""
}

// accept reads the given word if it comes next.
func (p *parser) accept(word string) bool {
	start := p.Pos
	if p.Skip() == word[0] && p.Word() == word {
		return true
	}
	p.Pos = start
	return false
}

func (p *parser) frame(keyword string) bool {
	switch keyword {
	case "Prefix":
		prefix := strings.TrimSuffix(p.Word(), ":")
		if p.Skip() == '=' { // The OWL API allows it.
			p.Pos++
		}
		p.Declare(prefix, p.Reference())
	case "Ontology":
		var iris []rdf.Node
		for p.Skip() == '<' {
			iris = append(iris, p.IRI())
		}
		p.ontology = p.Header(iris)
	case "Import":
		p.Graph.Add(p.ontology, rdf.Imports, p.IRI())
	case "Annotations":
		p.annotations(p.ontology)
	case "EquivalentClasses":
		p.Equate(rdf.EquivalentClass, p.list(p.description))
	case "DisjointClasses":
		p.Separate(rdf.AllDisjointClasses, p.list(p.description))
	case "EquivalentProperties":
		p.Equate(rdf.EquivalentProperty, p.list(p.property))
	case "DisjointProperties":
		p.Separate(rdf.AllDisjointProperties, p.list(p.property))
	case "SameIndividual":
		p.Equate(rdf.SameAs, p.list(p.name))
	case "DifferentIndividuals":
		p.list(p.name)
	case "Rule":
		p.skipSection()
	default:
		// The OWL API takes these in any case, so files that are typed by hand have them so.
		for _, proper := range [...]string{"Class", "Individual", "ObjectProperty", "DataProperty", "AnnotationProperty", "Datatype"} {
			if strings.EqualFold(keyword, proper) {
				keyword = proper
			}
		}
		kind := owl.EntityKind(keyword)
		if kind == rdf.None {
			return false
		}
		p.entity(kind)
	}
	return true
}

func (p *parser) entity(kind rdf.Node) {
	p.skipAnnotations()
	// The OWL API writes a general axiom as the frame of a class expression.
	subject := p.description()
	p.Graph.Add(subject, rdf.Type, kind)
	for {
		start := p.Pos
		if !p.section(p.keyword(), subject, kind) {
			p.Pos = start
			return
		}
	}
}

func (p *parser) section(keyword string, subject, kind rdf.Node) bool {
	switch keyword {
	case "Annotations":
		p.annotations(subject)
	case "Characteristics":
		for _, characteristic := range p.list(p.characteristic) {
			p.Graph.Add(subject, rdf.Type, characteristic)
		}
	case "DisjointUnionOf":
		p.Graph.Add(subject, rdf.DisjointUnionOf, p.Graph.List(p.list(p.description)))
	case "SubPropertyChain":
		p.skipAnnotations()
		p.Graph.Add(subject, rdf.PropertyChainAxiom, p.Graph.List(p.joined("o", p.property)))
	case "Facts":
		p.list(func() rdf.Node { return p.fact(subject) })
	case "SuperClassOf":
		for _, subclass := range p.list(p.description) {
			p.Graph.Add(subclass, rdf.SubClassOf, subject)
		}
	case "HasKey", "DifferentFrom":
		p.skipSection()
	default:
		predicate := sectionPredicate(keyword, kind)
		if predicate == rdf.None {
			return false
		}
		for _, object := range p.list(p.description) {
			p.Graph.Add(subject, predicate, object)
		}
	}
	return true
}

func sectionPredicate(keyword string, kind rdf.Node) rdf.Node {
	ofProperty := kind == rdf.ObjectProperty || kind == rdf.DatatypeProperty
	switch {
	case keyword == "EquivalentTo" && ofProperty:
		return rdf.EquivalentProperty
	case keyword == "DisjointWith" && ofProperty:
		return rdf.PropertyDisjointWith
	}
	keywords := [...]string{"SubClassOf", "EquivalentTo", "DisjointWith", "Types", "SameAs", "Domain", "Range", "SubPropertyOf", "InverseOf"}
	predicates := [...]rdf.Node{
		rdf.SubClassOf, rdf.EquivalentClass, rdf.DisjointWith, rdf.Type, rdf.SameAs, rdf.Domain, rdf.Range, rdf.SubPropertyOf, rdf.InverseOf,
	}
	if i := slices.Index(keywords[:], keyword); i >= 0 {
		return predicates[i]
	}
	return rdf.None
}

// list reads items between commas, each of which may have annotations.
func (p *parser) list(item func() rdf.Node) []rdf.Node {
	var items []rdf.Node
	for more := true; more; more = p.Accept(',') {
		p.skipAnnotations()
		items = append(items, item())
	}
	return items
}

func (p *parser) annotations(subject rdf.Node) {
	p.Descend()
	p.list(func() rdf.Node {
		property, value := p.name(), p.value()
		p.Graph.Add(subject, property, value)
		switch {
		case property == rdf.SynonymType:
			p.synonymType = value
		case p.synonymType != rdf.None && p.Graph.Name(subject) != "":
			p.Graph.TypeSynonym(subject, value, p.synonymType)
			p.synonymType = rdf.None
		}
		return subject
	})
	p.Ascend()
}

func (p *parser) skipAnnotations() {
	if p.accept("Annotations:") {
		p.annotations(p.Graph.Blank())
	}
}

func (p *parser) fact(subject rdf.Node) rdf.Node {
	if p.accept("not") {
		p.Deny(subject, p.name(), p.value())
	} else {
		p.Graph.Add(subject, p.property(), p.value())
	}
	return subject
}

func (p *parser) characteristic() rdf.Node {
	word := p.Word()
	if owl.Characteristic(word) == rdf.None {
		p.Pos -= len(word)
		p.Expected("a characteristic such as Functional")
	}
	return owl.Characteristic(word)
}

// skipSection passes over what the model has no place for, up to the next keyword.
func (p *parser) skipSection() {
	for p.skipAnnotations(); ; {
		c, start := p.Skip(), p.Pos
		switch {
		case p.AtEnd() || p.keyword() != "":
			p.Pos = start
			return
		case c == '"':
			p.Literal()
		case c == '<':
			p.Reference()
		case p.Word() == "":
			if p.Pos++; c == ',' {
				p.skipAnnotations()
			}
		}
	}
}
