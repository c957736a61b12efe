package consistency

import (
	"fmt"
	"iter"
	"maps"

	"espalier/internal/ontology"
	"espalier/internal/ontology/hierarchy"
)

// slot is the one value that a functional property has for a node, or that an inverse functional one is a value of.
type slot struct {
	node     hierarchy.Node
	property ontology.PropertyID
	inverse  bool
}

// filler is the node or value that fills a slot, and the statement that says so, or stated.
type filler struct {
	node      hierarchy.Node
	value     string
	statement int
}

const stated = -1

// need is a class that a relation's property wants one of its ends to have.
type need struct {
	typing
	node hierarchy.Node
	// inherited is false of a class as an object: each member of the subject has some such value, which types only those values.
	inherited bool
	end       string
}

func (c *Checker) checkRelation(n int, s Statement) (Conflict, bool) {
	for need := range c.needs(n, s) {
		if conflict, found := c.clash(need.node, need.typing, need.inherited); found {
			property := c.hierarchy.Ontology().Properties[s.Property].Label
			conflict.Reason = fmt.Sprintf("%s is outside the %s of %q: %s", c.terms.Label(need.node), need.end, property, conflict.Reason)
			return conflict, true
		}
	}
	for at, value := range c.slots(n, s) {
		if conflict, found := c.overfills(at, value); found {
			return conflict, true
		}
	}
	return Conflict{}, false
}

func (c *Checker) usesOf(id ontology.PropertyID) []ontology.Use {
	if c.uses[id] == nil {
		c.uses[id] = c.hierarchy.Ontology().Uses(id)
	}
	return c.uses[id]
}

// needs yields what a relation's property, and those that it implies, say of its subject and then of its object.
func (c *Checker) needs(n int, s Statement) iter.Seq[need] {
	return func(yield func(need) bool) {
		ends := []need{{node: s.Subject, inherited: true, end: "domain"}}
		if s.Value == "" {
			ends = append(ends, need{node: s.Object, inherited: c.terms.Individual(s.Object), end: "range"})
		}
		for i, end := range ends {
			for _, use := range c.usesOf(s.Property) {
				property := &c.hierarchy.Ontology().Properties[use.Property]
				unions := property.Domain
				if isObject := i == 1; isObject != use.Turned {
					unions = property.Range
				}
				for _, union := range unions {
					end.typing = typing{make([]hierarchy.Node, len(union)), n}
					for i, class := range union {
						end.union[i] = hierarchy.Node(class)
					}
					if !yield(end) {
						return
					}
				}
			}
		}
	}
}

// slots yields the slots that a relation fills, through its property and those that it implies.
func (c *Checker) slots(n int, s Statement) iter.Seq2[slot, filler] {
	return func(yield func(slot, filler) bool) {
		for _, use := range c.usesOf(s.Property) {
			from, to := s.Subject, s.Object
			if use.Turned {
				if !c.terms.Individual(from) || !c.terms.Individual(to) {
					continue // What holds of each member of a class cannot be turned round.
				}
				from, to = to, from
			}
			property := &c.hierarchy.Ontology().Properties[use.Property]
			if property.Functional && !yield(slot{from, use.Property, false}, filler{to, s.Value, n}) {
				return
			}
			if property.InverseFunctional && s.Value == "" && !yield(slot{to, use.Property, true}, filler{from, "", n}) {
				return
			}
		}
	}
}

func (c *Checker) fill(n int, s Statement) {
	maps.Insert(c.values, c.slots(n, s))
}

// overfills reports whether a node, or a class above it, already has another value where only one may be.
func (c *Checker) overfills(at slot, value filler) (conflict Conflict, found bool) {
	found = c.hierarchy.Climb(at.node, func(holder hierarchy.Node) bool {
		earlier, filled := c.values[slot{holder, at.property, at.inverse}]
		if !filled || c.agree(earlier, value) {
			return false
		}
		conflict.Statements = c.appendBehind([]int{value.statement}, at.node, holder)
		if earlier.statement != stated {
			conflict.Statements = append(conflict.Statements, earlier.statement)
		}
		conflict.Reason = fmt.Sprintf("%q allows %s only one value, not both %s and %s",
			c.hierarchy.Ontology().Properties[at.property].Label, c.terms.Label(at.node), c.name(earlier), c.name(value))
		return true
	})
	return conflict, found
}

func (c *Checker) agree(a, b filler) bool {
	if a.value != "" || b.value != "" {
		return a.value == b.value
	}
	return c.hierarchy.IsA(a.node, b.node) || c.hierarchy.IsA(b.node, a.node)
}

func (c *Checker) name(f filler) string {
	if f.value != "" {
		return f.value
	}
	return c.terms.Label(f.node)
}
