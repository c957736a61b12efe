package export

import (
	"bufio"
	"encoding/json"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/obographs"
	"espalier/internal/output/change"
)

var graphPropertyTypes = [...]string{
	ontology.ObjectProperty: "OBJECT", ontology.DataProperty: "DATA", ontology.AnnotationProperty: "ANNOTATION",
}

// writeOBOGraphs writes a relation as an edge, and a value or a relation that makes no logical claim as a property of its node.
func writeOBOGraphs(out *bufio.Writer, m *module) error {
	graph := obographs.Graph{ID: m.iri, Nodes: []obographs.Node{}, Edges: []obographs.Edge{}}
	for _, term := range m.Terms {
		node := obographs.Node{ID: term.IRI, Label: term.Label, Type: "CLASS"}
		if isIndividual(term) {
			node.Type = "INDIVIDUAL"
		}
		var meta obographs.Meta
		for _, s := range term.Statements {
			value := obographs.Value{Text: s.Literal.Text, Meta: m.graphNotes(s)}
			switch {
			case s.Kind == fact.Definition:
				value.References = m.References(s)
				meta.Definition = &value
			case s.Kind == fact.Synonym:
				value.Predicate, value.SynonymType, value.References = ontology.LocalName(s.Scope.IRI()), s.SynonymType, m.References(s)
				meta.Synonyms = append(meta.Synonyms, value)
			case s.Kind == fact.Value || s.Form == change.Annotation:
				value.Predicate, value.Text = s.Property, objectOf(s).Text
				meta.Values = append(meta.Values, value)
			default:
				graph.Edges = append(graph.Edges, obographs.Edge{Subject: term.IRI, Predicate: edgeOf(s), Object: s.ObjectIRI, Meta: value.Meta})
				continue
			}
			node.Meta = &meta
		}
		graph.Nodes = append(graph.Nodes, node)
	}
	for _, p := range m.Properties {
		graph.Nodes = append(graph.Nodes, obographs.Node{ID: p.IRI, Label: p.Label, Type: "PROPERTY", PropertyType: graphPropertyTypes[p.Kind]})
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(obographs.Document{Graphs: []obographs.Graph{graph}})
}

func edgeOf(s change.Statement) string {
	switch s.Form {
	case change.SubclassOf, change.Broader:
		return "is_a"
	case change.InstanceOf:
		return "type"
	}
	return s.Property
}

func (m *module) graphNotes(s change.Statement) *obographs.Meta {
	if s.ID == "" {
		return nil
	}
	notes := []obographs.Value{{Predicate: factProperty, Text: s.ID}, {Predicate: confidenceProperty, Text: confidence(s.Fact)}}
	if s.Status != fact.Added {
		notes = append(notes, obographs.Value{Predicate: statusProperty, Text: string(s.Status)})
	}
	if sentence, source := bestEvidence(m.Result, s.Fact); sentence != "" {
		notes = append(notes, obographs.Value{Predicate: evidenceProperty, Text: sentence},
			obographs.Value{Predicate: sourceProperty, Text: source})
	}
	return &obographs.Meta{Values: notes}
}
