// Package consistency is the one check of a growing ontology. A Checker knows the constraints whose causes it can name:
// no cycle, disjointness, domain, range and functional properties. Axioms knows the rest.
package consistency

import (
	"fmt"
	"slices"

	"espalier/internal/ontology"
	"espalier/internal/ontology/hierarchy"
)

// Terms describes the nodes of a hierarchy.
type Terms interface {
	Label(hierarchy.Node) string
	Individual(hierarchy.Node) bool
}

// The properties of statements that have none of the ontology's.
const (
	NoProperty ontology.PropertyID = -1 // makes no logical claim
	IsA        ontology.PropertyID = -2
)

// Statement is what a fact claims.
type Statement struct {
	Subject  hierarchy.Node
	Property ontology.PropertyID
	Object   hierarchy.Node
	// Value stands in place of the object of a datatype property.
	Value string
}

// Conflict is a set of statements that cannot all hold, by their numbers. The first is the one that was refused.
type Conflict struct {
	Statements []int
	Reason     string
}

// Checker admits statements one at a time, so that the grown ontology is consistent after each.
type Checker struct {
	hierarchy *hierarchy.Hierarchy
	terms     Terms
	// canClash is false if the ontology declares nothing disjoint.
	canClash bool
	// links holds the statement behind each added link. Only a conflict needs that, so they wait in unfiled until then.
	links   map[[2]hierarchy.Node]int
	unfiled []link
	// typed holds the classes that admitted relations imply through domains and ranges.
	typed  map[hierarchy.Node][]typing
	values map[slot]filler
	uses   map[ontology.PropertyID][]ontology.Use
}

type link struct {
	ends      [2]hierarchy.Node
	statement int
}

// typing says that a statement puts a node in one of some classes.
type typing struct {
	union     []hierarchy.Node
	statement int
}

// New takes all added links out of the hierarchy, and starts from the ontology as it was given.
func New(h *hierarchy.Hierarchy, terms Terms) *Checker {
	h.Prune()
	c := &Checker{
		hierarchy: h, terms: terms, links: map[[2]hierarchy.Node]int{}, typed: map[hierarchy.Node][]typing{},
		values: map[slot]filler{}, uses: map[ontology.PropertyID][]ontology.Use{},
	}
	c.canClash = slices.ContainsFunc(h.Ontology().Terms, func(term ontology.Term) bool { return len(term.Disjoint) > 0 })
	for _, a := range h.Ontology().Assertions {
		c.fill(stated, Statement{Subject: hierarchy.Node(a.Subject), Property: a.Property, Object: hierarchy.Node(a.Object)})
	}
	return c
}

// Admit takes in the statement of a number, unless it conflicts with the ontology or with those before it.
func (c *Checker) Admit(n int, s Statement) (conflict Conflict, found bool) {
	switch {
	case s.Property == NoProperty:
	case s.Property != IsA:
		conflict, found = c.checkRelation(n, s)
	case c.hierarchy.IsA(s.Object, s.Subject):
		reason := fmt.Sprintf("%s is already under %s, and the hierarchy has no cycles", c.terms.Label(s.Object), c.terms.Label(s.Subject))
		conflict, found = Conflict{c.appendBehind([]int{n}, s.Object, s.Subject), reason}, true
	default:
		if conflict, found = c.clash(s.Subject, typing{[]hierarchy.Node{s.Object}, n}, true); !found {
			conflict, found = c.checkRelated(n, s)
		}
	}
	if !found {
		c.Assume(n, s)
	}
	return conflict, found
}

// Assume takes in a statement that is known to agree with those before it.
func (c *Checker) Assume(n int, s Statement) {
	switch {
	case s.Property == NoProperty:
	case s.Property != IsA:
		c.fill(n, s)
		for need := range c.needs(n, s) {
			// One typing of each kind is enough, or a subject's relations would each be held against all before.
			isSame := func(earlier typing) bool { return slices.Equal(earlier.union, need.union) }
			if need.inherited && c.canClash && !slices.ContainsFunc(c.typed[need.node], isSame) {
				c.typed[need.node] = append(c.typed[need.node], need.typing)
			}
		}
	case !slices.Contains(c.hierarchy.AddedParents(s.Subject), s.Object):
		c.hierarchy.AddParent(s.Subject, s.Object)
		c.unfiled = append(c.unfiled, link{[...]hierarchy.Node{s.Subject, s.Object}, n})
	}
}

// clash looks for something that a node is, or with inherited that a node below it is, and that excludes a typing.
func (c *Checker) clash(node hierarchy.Node, added typing, inherited bool) (conflict Conflict, found bool) {
	if !c.canClash {
		return Conflict{}, false
	}
	c.hierarchy.Descend(node, func(below hierarchy.Node) bool {
		if conflict, found = c.clashOf(below, added); found {
			conflict.Statements = c.appendBehind(conflict.Statements, below, node)
		}
		return found || !inherited
	})
	return conflict, found
}

// clashOf holds a typing against a node's classes, and against those that its relations imply.
func (c *Checker) clashOf(node hierarchy.Node, added typing) (conflict Conflict, found bool) {
	if conflict, found = c.excludes([]hierarchy.Node{node}, added); found {
		return conflict, true
	}
	c.hierarchy.Climb(node, func(above hierarchy.Node) bool {
		return slices.ContainsFunc(c.typed[above], func(earlier typing) bool {
			if conflict, found = c.excludes(earlier.union, added); found {
				conflict.Statements = c.appendBehind(append(conflict.Statements, earlier.statement), node, above)
			}
			return found
		})
	})
	return conflict, found
}

// excludes reports whether each of some classes is disjoint with each class of a typing.
func (c *Checker) excludes(classes []hierarchy.Node, added typing) (Conflict, bool) {
	var conflict Conflict
	for _, one := range classes {
		for _, other := range added.union {
			aboveOne, aboveOther, found := c.hierarchy.Clash(one, other)
			if !found {
				return Conflict{}, false
			}
			if conflict.Statements == nil {
				conflict.Statements = []int{added.statement}
			}
			conflict.Statements = c.appendBehind(c.appendBehind(conflict.Statements, one, aboveOne), other, aboveOther)
			conflict.Reason = fmt.Sprintf("nothing can be both %s and %s, as the ontology declares them disjoint",
				c.terms.Label(aboveOne), c.terms.Label(aboveOther))
		}
	}
	return conflict, conflict.Reason != ""
}

// appendBehind appends the statements on one way up from a node to its ancestor.
func (c *Checker) appendBehind(statements []int, node, ancestor hierarchy.Node) []int {
	for _, added := range c.unfiled {
		c.links[added.ends] = added.statement
	}
	c.unfiled = c.unfiled[:0]
	for _, ends := range c.hierarchy.Way(node, ancestor) {
		if n := c.links[ends]; !slices.Contains(statements, n) {
			statements = append(statements, n)
		}
	}
	return statements
}
