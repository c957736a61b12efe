// Package taxonomy is the hierarchy that a run works in: the ontology, WordNet behind it, and the run's new terms.
package taxonomy

import (
	"slices"

	"espalier/internal/base/intern"
	"espalier/internal/base/vote"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/hierarchy"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
)

// Node is a term of the ontology (the node with its TermID), a WordNet sense behind the ontology, or a new name.
type Node = hierarchy.Node

// Graph grows while observations are pooled. Its queries are safe on many threads once nothing is added.
type Graph struct {
	*hierarchy.Hierarchy
	ontology *ontology.Ontology
	lexicon  *lexicon.Lexicon
	// Nodes are numbered terms first, then senses, then names. Where WordNet is the ontology, the terms are the senses.
	firstSense, firstName Node

	// texts holds the documents' spellings and their keys. keys leads from the one to the other, and byKey on to names.
	texts intern.Table
	keys  intern.Map[intern.ID]
	byKey intern.Map[Node]
	names []name
	// words holds the synonym that the text prefers for each WordNet sense.
	words  []vote.Majority[string]
	merged map[Node]Node
	labels map[Node]string
	roots  []Node
}

// New makes the graph of an ontology that has not grown yet.
func New(s *scope.Scope) *Graph {
	g := &Graph{
		Hierarchy: hierarchy.New(s.Ontology), ontology: s.Ontology, lexicon: s.Lexicon,
		merged: map[Node]Node{}, labels: map[Node]string{},
	}
	if !s.Lexicon.LinksBySense() {
		g.firstSense = Node(len(s.Ontology.Terms))
	}
	g.firstName = g.firstSense + Node(wordnet.Count())
	return g
}

// Len gives the number of nodes.
func (g *Graph) Len() int { return int(g.firstName) + len(g.names) }

// IsSense reports whether a node is a sense of WordNet, be that the ontology or behind it.
func (g *Graph) IsSense(n Node) bool { return n >= g.firstSense && n < g.firstName }

// LinksBySense reports whether all terms are senses.
func (g *Graph) LinksBySense() bool { return g.lexicon.LinksBySense() }

// IsName reports whether a node is a name from the documents that the ontology lacks.
func (g *Graph) IsName(n Node) bool { return n >= g.firstName }

// OfSense gives the node of a WordNet sense: the ontology's term for it, if there is one.
func (g *Graph) OfSense(sense wordnet.Synset) Node {
	if id, found := g.lexicon.TermOfSense(sense); found {
		return Node(id)
	}
	return g.firstSense + Node(sense-1)
}

// Sense gives a node's WordNet sense. Whole is false if that is only the sense of the name's ending.
func (g *Graph) Sense(n Node) (sense wordnet.Synset, whole bool) {
	switch {
	case g.IsName(n):
		return g.name(n).sense.Leader, g.name(n).whole
	case g.IsSense(n):
		return wordnet.Synset(n-g.firstSense) + 1, true
	}
	if senses := g.lexicon.Senses(ontology.TermID(n)); len(senses) > 0 {
		return senses[0], true
	}
	return wordnet.NoSynset, false
}

// Label gives a node's name as the output shows it.
func (g *Graph) Label(n Node) string {
	if label, found := g.labels[n]; found {
		return label
	}
	switch {
	case int(n) < len(g.words) && g.words[n].Leader != "":
		return g.words[n].Leader
	case g.IsTerm(n):
		return g.ontology.Terms[n].Label
	case g.IsName(n):
		return g.texts.Text(g.name(n).label.Leader)
	}
	sense, _ := g.Sense(n)
	return sense.Words()[0]
}

// Relabel shows a node under another name.
func (g *Graph) Relabel(n Node, label string) { g.labels[n] = label }

// Suggest is Relabel, unless the node has been relabelled already.
func (g *Graph) Suggest(n Node, label string) {
	if _, found := g.labels[n]; !found {
		g.Relabel(n, label)
	}
}

// Key identifies a node across runs, and still does when a new name has become a term of the ontology.
func (g *Graph) Key(n Node) string {
	switch {
	case g.IsName(n):
		return g.texts.Text(g.name(n).key)
	case !g.IsSense(n):
		return lexicon.Key(g.ontology.Terms[n].Label)
	}
	sense, _ := g.Sense(n)
	return sense.String()
}

// Individual reports whether a node is one thing and not a class.
func (g *Graph) Individual(n Node) bool {
	switch {
	case g.IsTerm(n):
		return g.ontology.Terms[n].Individual
	case g.IsName(n):
		return g.name(n).proper > 0
	}
	sense, _ := g.Sense(n)
	return sense.IsInstance()
}

// Focus narrows the run to some classes and what lies below them.
func (g *Graph) Focus(classes []Node) { g.roots = classes }

// IsFocused reports whether the run is narrowed to some classes.
func (g *Graph) IsFocused() bool { return len(g.roots) > 0 }

// InScope reports whether a node stands under a chosen class or, with none chosen, anywhere in the grown ontology.
func (g *Graph) InScope(n Node) bool {
	if len(g.roots) == 0 {
		return g.IsTerm(n) || len(g.AddedParents(n)) > 0
	}
	return g.Climb(n, func(above Node) bool { return slices.Contains(g.roots, above) })
}
