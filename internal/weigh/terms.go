package weigh

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"espalier/internal/base/parallel"
	"espalier/internal/fact"
	"espalier/internal/language/wordnet"
	"espalier/internal/weigh/taxonomy"
)

// named gives the terms of the listed claims, and their ancestors.
func (c *conclusion) named(listed []listing) []taxonomy.Node {
	var nodes, parents []taxonomy.Node
	seen := make([]bool, c.graph.Len())
	name := func(node taxonomy.Node) {
		if !seen[node] {
			seen[node], nodes = true, append(nodes, node)
		}
	}
	for _, l := range listed {
		name(c.claims[l.claim].Subject)
		name(c.claims[l.claim].Object)
		if details := c.claims[l.claim].Details; details != nil {
			for _, choice := range slices.Concat(details.Parents, details.Similar) {
				name(choice.Node)
			}
		}
	}
	for i := 0; i < len(nodes); i++ { //nolint:intrange // the list grows
		parents = c.graph.AppendParents(parents[:0], nodes[i])
		for _, parent := range parents {
			name(parent)
		}
	}
	return nodes
}

// mintIRIs goes by key, so that clashes end alike in every run.
func (c *conclusion) mintIRIs(nodes []taxonomy.Node) {
	var fresh []taxonomy.Node
	for _, node := range nodes {
		if c.graph.IsTerm(node) {
			c.iris[node] = c.graph.Ontology().Terms[node].IRI
		} else {
			fresh = append(fresh, node)
		}
	}
	c.sortNodes(fresh, c.graph.Key)
	c.minter.Expect(len(fresh))
	for _, node := range fresh {
		c.iris[node] = c.minter.Term(c.graph.Key(node), c.graph.Label(node), c.graph.Individual(node))
	}
}

// sortNodes sorts by a text that tells the nodes apart.
func (c *conclusion) sortNodes(nodes []taxonomy.Node, textOf func(taxonomy.Node) string) {
	type keyed struct {
		text string
		node taxonomy.Node
	}
	keys := make([]keyed, len(nodes))
	for i, node := range nodes {
		keys[i] = keyed{textOf(node), node}
	}
	parallel.Sort(c.jobs, keys, func(a, b keyed) int { return cmp.Or(strings.Compare(a.text, b.text), int(a.node-b.node)) })
	for i := range keys {
		nodes[i] = keys[i].node
	}
}

// terms describes the nodes, sorted by IRI. It leaves some out if ctx ends.
func (c *conclusion) terms(ctx context.Context, nodes []taxonomy.Node) []fact.Term {
	c.sortNodes(nodes, func(node taxonomy.Node) string { return c.iris[node] })
	terms := make([]fact.Term, len(nodes))
	_ = parallel.For(ctx, c.jobs, len(nodes), func(i int) { terms[i] = c.term(nodes[i]) })
	return terms
}

func (c *conclusion) term(node taxonomy.Node) fact.Term {
	term := fact.Term{IRI: c.iris[node], Label: c.graph.Label(node), Individual: c.graph.Individual(node), New: !c.graph.IsTerm(node)}
	if !term.New {
		own := &c.graph.Ontology().Terms[node]
		term.Concept, term.Definition = own.Concept, own.Definition
	}
	var buffer [8]taxonomy.Node
	for _, parent := range c.graph.AppendParents(buffer[:0], node) {
		term.Parents = append(term.Parents, c.iris[parent])
	}
	slices.Sort(term.Parents)
	if sense, whole := c.graph.Sense(node); whole && sense != wordnet.NoSynset {
		term.Sense = sense.String()
	}
	return term
}
