// Package consistency holds the hard constraints of a run: no cycle, disjointness, domain, range and functional properties.
package consistency

import (
	"fmt"
	"slices"

	"espalier/internal/ontology"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// Conflict is a set of claims that cannot all hold. The first is the one that was refused.
type Conflict struct {
	Claims []int
	Reason string
}

// Checker admits claims one at a time, so that the grown ontology is consistent after each.
type Checker struct {
	graph  *taxonomy.Graph
	claims []claim.Claim
	// edges holds the claim behind each added is-a edge.
	edges map[[2]taxonomy.Node]int
	// children is nil if the ontology declares nothing disjoint, as nothing can then clash.
	children map[taxonomy.Node][]taxonomy.Node
	// typed holds the classes that admitted relations imply through domains and ranges.
	typed  map[taxonomy.Node][]typing
	values map[slot]filler
}

// typing says that a claim puts a node in one of some classes.
type typing struct {
	union []taxonomy.Node
	claim int
}

// New takes all added edges out of the graph, and starts from the ontology as it was given.
func New(graph *taxonomy.Graph, claims []claim.Claim) *Checker {
	graph.Prune()
	c := &Checker{graph: graph, claims: claims, edges: map[[2]taxonomy.Node]int{}, typed: map[taxonomy.Node][]typing{}}
	terms := graph.Ontology().Terms
	if slices.ContainsFunc(terms, func(term ontology.Term) bool { return len(term.Disjoint) > 0 }) {
		c.children = map[taxonomy.Node][]taxonomy.Node{}
		for id := range terms {
			for _, parent := range terms[id].Parents {
				c.children[taxonomy.Node(parent)] = append(c.children[taxonomy.Node(parent)], taxonomy.Node(id))
			}
		}
	}
	c.fillStatedValues()
	return c
}

// Admit takes a claim in, unless it conflicts with the ontology or with claims that were admitted before.
func (c *Checker) Admit(n int) (Conflict, bool) {
	admitted := &c.claims[n]
	if !admitted.IsA() {
		return c.admitRelation(n)
	}
	member, class := admitted.Subject, admitted.Object
	if c.graph.IsA(class, member) {
		reason := fmt.Sprintf("%s is already under %s, and the hierarchy has no cycles", c.graph.Label(class), c.graph.Label(member))
		return Conflict{c.appendBehind([]int{n}, class, member), reason}, true
	}
	if conflict, found := c.clash(member, typing{[]taxonomy.Node{class}, n}, true); found {
		return conflict, true
	}
	c.graph.AddParent(member, class)
	c.edges[[2]taxonomy.Node{member, class}] = n
	if c.children != nil {
		c.children[class] = append(c.children[class], member)
	}
	return Conflict{}, false
}

// clash looks for something that a node is, or with inherited that a node below it is, and that excludes a typing.
func (c *Checker) clash(node taxonomy.Node, added typing, inherited bool) (Conflict, bool) {
	if c.children == nil {
		return Conflict{}, false
	}
	affected, seen := []taxonomy.Node{node}, map[taxonomy.Node]bool{node: true}
	for i := 0; i < len(affected); i++ {
		below := affected[i]
		if conflict, found := c.excludes([]taxonomy.Node{below}, added); found {
			conflict.Claims = c.appendBehind(conflict.Claims, below, node)
			return conflict, true
		}
		for _, above := range append(c.graph.Ancestors(below), below) {
			for _, earlier := range c.typed[above] {
				if conflict, found := c.excludes(earlier.union, added); found {
					conflict.Claims = c.appendBehind(c.appendBehind(append(conflict.Claims, earlier.claim), below, above), below, node)
					return conflict, true
				}
			}
		}
		for _, child := range c.children[below] {
			if inherited && !seen[child] {
				seen[child], affected = true, append(affected, child)
			}
		}
	}
	return Conflict{}, false
}

// excludes reports whether each of some classes is disjoint with each class of a typing.
func (c *Checker) excludes(classes []taxonomy.Node, added typing) (Conflict, bool) {
	conflict := Conflict{Claims: []int{added.claim}}
	for _, one := range classes {
		for _, other := range added.union {
			aboveOne, aboveOther, found := c.graph.Clash(one, other)
			if !found {
				return Conflict{}, false
			}
			conflict.Claims = c.appendBehind(c.appendBehind(conflict.Claims, one, aboveOne), other, aboveOther)
			conflict.Reason = fmt.Sprintf("nothing can be both %s and %s, as the ontology declares them disjoint", c.graph.Label(aboveOne), c.graph.Label(aboveOther))
		}
	}
	return conflict, conflict.Reason != ""
}

// appendBehind appends the claims on one way up from a node to its ancestor.
func (c *Checker) appendBehind(claims []int, node, ancestor taxonomy.Node) []int {
	for node != ancestor && !c.graph.Entails(node, ancestor) {
		next := c.stepTowards(node, ancestor)
		if n, added := c.edges[next]; added && !slices.Contains(claims, n) {
			claims = append(claims, n)
		}
		node = next[1]
	}
	return claims
}

// stepTowards finds an added edge, at or above a node, that leads on to an ancestor.
func (c *Checker) stepTowards(node, ancestor taxonomy.Node) [2]taxonomy.Node {
	for _, from := range append([]taxonomy.Node{node}, c.graph.Ancestors(node)...) {
		for _, to := range c.graph.AppendParents(nil, from) {
			if _, added := c.edges[[2]taxonomy.Node{from, to}]; added && c.graph.Entails(node, from) && c.graph.IsA(to, ancestor) {
				return [2]taxonomy.Node{from, to}
			}
		}
	}
	return [2]taxonomy.Node{node, ancestor}
}
