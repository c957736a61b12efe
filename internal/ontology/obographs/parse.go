package obographs

import (
	"encoding/json"
	"errors"
	"strings"

	"espalier/internal/ontology/rdf"
)

type parser struct {
	*rdf.Graph
	// individuals holds the nodes whose edges are plain triples, and no restrictions.
	individuals map[string]bool
}

// Parse adds the triples of a file to a graph.
func Parse(source rdf.Source, graph *rdf.Graph) (err error) {
	defer rdf.Catch(&err)
	var document Document
	if err := json.Unmarshal([]byte(source.Text), &document); err != nil {
		place := rdf.Scanner{Source: source}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			place.Pos = max(int(syntax.Offset)-1, 0)
		} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			place.Pos = int(mismatch.Offset)
			place.Fail("%s cannot be a JSON %s in OBO Graphs", mismatch.Field, mismatch.Value)
		}
		place.Fail("this is not JSON: %v", err)
	}
	p := parser{graph, map[string]bool{}}
	for _, g := range document.Graphs {
		header := p.node(g.ID)
		p.Add(header, rdf.Type, rdf.Ontology)
		p.annotate(header, g.Meta)
		for _, node := range g.Nodes {
			p.declare(node)
		}
		for _, edge := range g.Edges {
			p.link(edge)
		}
		p.axioms(g)
	}
	return nil
}

// node takes an IRI or an OBO id.
func (p parser) node(id string) rdf.Node {
	prefix, local, prefixed := strings.Cut(id, ":")
	switch {
	case id == "":
		return p.Blank()
	case !prefixed:
		return p.Joined(rdf.OBONamespace+"TEMP#", id)
	case strings.HasPrefix(local, "//") || prefix == "urn":
		return p.IRI(id)
	case rdf.StandardPrefixes()[prefix] != "":
		return p.Joined(rdf.StandardPrefixes()[prefix], local)
	}
	return p.Joined(rdf.OBONamespace+prefix+"_", local)
}

func (p parser) nodes(ids []string) []rdf.Node {
	nodes := make([]rdf.Node, len(ids))
	for i, id := range ids {
		nodes[i] = p.node(id)
	}
	return nodes
}

func (p parser) declare(node Node) {
	subject := p.node(node.ID)
	switch {
	case node.Type == "CLASS":
		p.Add(subject, rdf.Type, rdf.Class)
	case node.Type == "INDIVIDUAL":
		p.individuals[node.ID] = true
		p.Add(subject, rdf.Type, rdf.NamedIndividual)
	case node.PropertyType == "ANNOTATION":
		p.Add(subject, rdf.Type, rdf.AnnotationProperty)
	case node.PropertyType == "DATA":
		p.Add(subject, rdf.Type, rdf.DatatypeProperty)
	case node.Type == "PROPERTY":
		p.Add(subject, rdf.Type, rdf.ObjectProperty)
	}
	if node.Label != "" {
		p.AddText(subject, rdf.Label, node.Label)
	}
	p.annotate(subject, node.Meta)
}

func (p parser) annotate(subject rdf.Node, meta *Meta) {
	if meta == nil {
		return
	}
	if meta.Definition != nil {
		p.AddText(subject, rdf.Definition, meta.Definition.Text)
	}
	if meta.Deprecated {
		p.AddText(subject, rdf.Deprecated, "true")
	}
	for _, comment := range meta.Comments {
		p.AddText(subject, rdf.Comment, comment)
	}
	for _, synonym := range meta.Synonyms {
		_, scope := rdf.Split(synonym.Predicate)
		text := p.NewLiteral(rdf.Literal{Text: synonym.Text})
		p.Add(subject, p.Joined(rdf.OBOInOWLNamespace, scope), text)
		if synonym.SynonymType != "" {
			p.TypeSynonym(subject, text, p.node(synonym.SynonymType))
		}
	}
	for _, value := range meta.Values {
		// The format does not tell an IRI from a text.
		if strings.HasPrefix(value.Text, "http") && rdf.IsAbsolute(value.Text) && !strings.Contains(value.Text, " ") {
			p.Add(subject, p.node(value.Predicate), p.IRI(value.Text))
		} else {
			p.AddText(subject, p.node(value.Predicate), value.Text)
		}
	}
}

func (p parser) link(edge Edge) {
	subject, object := p.node(edge.Subject), p.node(edge.Object)
	switch edge.Predicate {
	case "is_a", "subClassOf", "rdfs:subClassOf":
		p.Add(subject, rdf.SubClassOf, object)
	case "type", "rdf:type":
		p.Add(subject, rdf.Type, object)
	case "subPropertyOf":
		p.Add(subject, rdf.SubPropertyOf, object)
	case "inverseOf":
		p.Add(subject, rdf.InverseOf, object)
	default:
		if p.individuals[edge.Subject] {
			p.Add(subject, p.node(edge.Predicate), object)
		} else {
			p.Add(subject, rdf.SubClassOf, p.Restrict(p.node(edge.Predicate), rdf.SomeValuesFrom, object))
		}
	}
}

func (p parser) axioms(g Graph) {
	for _, set := range g.Equivalents {
		for i := 1; i < len(set.IDs); i++ {
			p.Add(p.node(set.IDs[i-1]), rdf.EquivalentClass, p.node(set.IDs[i]))
		}
	}
	for _, definition := range g.Definitions {
		parts := p.nodes(definition.Genera)
		for _, restriction := range definition.Restrictions {
			parts = append(parts, p.Restrict(p.node(restriction.Property), rdf.SomeValuesFrom, p.node(restriction.Filler)))
		}
		intersection := p.Blank()
		p.Add(intersection, rdf.IntersectionOf, p.List(parts))
		p.Add(p.node(definition.Class), rdf.EquivalentClass, intersection)
	}
	for _, bounds := range g.Bounds {
		property := p.node(bounds.Property)
		for _, class := range p.nodes(bounds.Domains) {
			p.Add(property, rdf.Domain, class)
		}
		for _, class := range p.nodes(bounds.Ranges) {
			p.Add(property, rdf.Range, class)
		}
		for _, edge := range bounds.Only {
			p.Add(p.node(edge.Subject), rdf.SubClassOf, p.Restrict(property, rdf.AllValuesFrom, p.node(edge.Object)))
		}
	}
	for _, chain := range g.Chains {
		p.Add(p.node(chain.Property), rdf.PropertyChainAxiom, p.List(p.nodes(chain.Links)))
	}
}
