// Package interpret reads the meaning of OWL, RDFS and SKOS triples into the ontology model.
package interpret

import (
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

// absent is the id of a node that is no term, or no property.
const absent = -1

type interpreter struct {
	*rdf.Index
	model *ontology.Ontology
	// These four are indexed by node.
	meanings   []meaning
	roles      []role
	terms      []ontology.TermID
	properties []ontology.PropertyID
	// open holds the blank nodes of the class expression that is being read, from its root down.
	open          []rdf.Node
	budget        budget
	texts         strings.Builder
	abbreviations map[typedName]bool
	// plain holds the relations that are plain triples.
	plain []ontology.Assertion
}

// Graph builds the model of a graph. Its error names no file.
func Graph(graph *rdf.Graph, given []Given) (_ *ontology.Ontology, err error) {
	defer rdf.Catch(&err)
	n := &interpreter{Index: rdf.NewIndex(graph), model: &ontology.Ontology{Prefixes: graph.Prefixes}, budget: newBudget(graph)}
	n.meanings = make([]meaning, n.Size())
	n.findRoles()
	n.findRetired()
	n.findAbbreviations()
	termNodes, propertyNodes := n.number()
	var names []name
	var untranslated []string
	for id, node := range termNodes {
		term := &n.model.Terms[id]
		names = n.names(node, names[:0])
		term.Label, term.Synonyms = n.chooseNames(term.IRI, names, term.Individual)
		term.Definition, term.Unlabelled = n.definitionOf(node), !hasLabel(names)
		if term.Unlabelled && !term.Obsolete && slices.ContainsFunc(n.About(node), n.isLabel) {
			untranslated = append(untranslated, term.Label)
		}
	}
	spaceRunTogether(n.model.Terms)
	n.model.Untranslated = countUnlessEnglish(untranslated)
	for id, node := range propertyNodes {
		n.attend(node)
		n.describeProperty(&n.model.Properties[id], node)
	}
	for _, triple := range graph.Triples {
		n.attend(triple.Subject)
		n.axiom(triple)
	}
	n.tidy()
	n.findSources(termNodes, given)
	n.findHabits(termNodes)
	n.findLicense(given)
	return n.model, nil
}

// number makes the terms and properties, in the order of their IRIs.
func (n *interpreter) number() (termNodes, propertyNodes []rdf.Node) {
	n.terms = slices.Repeat([]ontology.TermID{absent}, n.Size())
	n.properties = slices.Repeat([]ontology.PropertyID{absent}, n.Size())
	termNodes, propertyNodes = n.sorted(n.isTerm), n.sorted(n.isProperty)
	n.model.Terms = make([]ontology.Term, len(termNodes))
	for id, node := range termNodes {
		n.terms[node] = ontology.TermID(id)
		// The flags come first: a pointer's write barrier would read a fresh page before it is written, which costs two faults.
		r, term := n.roles[node], &n.model.Terms[id]
		term.Individual, term.Concept = !r.has(class|concept), r.has(concept) && !r.has(class)
		term.Obsolete, term.Foreign = r.has(obsolete), r.has(foreign)
		term.IRI = n.Name(node)
	}
	n.model.Properties = make([]ontology.Property, len(propertyNodes))
	for id, node := range propertyNodes {
		n.properties[node] = ontology.PropertyID(id)
		n.model.Properties[id].IRI = n.Name(node)
	}
	for _, node := range n.sorted(func(node rdf.Node) bool { return n.roles[node].has(scheme) }) {
		n.model.Schemes = append(n.model.Schemes, n.Name(node))
	}
	return termNodes, propertyNodes
}

func (n *interpreter) sorted(wanted func(rdf.Node) bool) []rdf.Node {
	var nodes []rdf.Node
	for node := range rdf.Node(n.Size()) {
		if wanted(node) {
			nodes = append(nodes, node)
		}
	}
	n.SortByName(nodes)
	return nodes
}

func (n *interpreter) term(node rdf.Node) ontology.TermID {
	if node.IsLiteral() {
		return absent
	}
	return n.terms[node]
}

func (n *interpreter) property(node rdf.Node) ontology.PropertyID {
	if node.IsLiteral() {
		return absent
	}
	return n.properties[node]
}
