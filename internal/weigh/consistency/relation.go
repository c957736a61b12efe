package consistency

import (
	"fmt"
	"slices"

	"espalier/internal/ontology"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// slot is the one value that a functional property has for a node, or that an inverse functional one is a value of.
type slot struct {
	node     taxonomy.Node
	property ontology.PropertyID
	inverse  bool
}

// filler is what fills a slot, and the claim that says so, or stated.
type filler struct {
	node  taxonomy.Node
	claim int
}

const stated = -1

func (c *Checker) fillStatedValues() {
	c.values = map[slot]filler{}
	for _, assertion := range c.graph.Ontology().Assertions {
		for at, value := range c.slots(taxonomy.Node(assertion.Subject), assertion.Property, taxonomy.Node(assertion.Object)) {
			c.values[at] = filler{value, stated}
		}
	}
}

// slots gives the slots that a relation fills, through its property and those above it.
func (c *Checker) slots(subject taxonomy.Node, id ontology.PropertyID, object taxonomy.Node) func(func(slot, taxonomy.Node) bool) {
	properties := c.graph.Ontology().Properties
	return func(yield func(slot, taxonomy.Node) bool) {
		for _, id := range implied(properties, id) {
			if properties[id].Functional && !yield(slot{subject, id, false}, object) {
				return
			}
			if properties[id].InverseFunctional && !yield(slot{object, id, true}, subject) {
				return
			}
		}
	}
}

// implied gives a property and all above it.
func implied(properties []ontology.Property, id ontology.PropertyID) []ontology.PropertyID {
	all := []ontology.PropertyID{id}
	for i := 0; i < len(all); i++ {
		for _, parent := range properties[all[i]].Parents {
			if !slices.Contains(all, parent) {
				all = append(all, parent)
			}
		}
	}
	return all
}

func (c *Checker) admitRelation(n int) (Conflict, bool) {
	relation := &c.claims[n]
	if relation.Property == claim.NoProperty {
		return Conflict{}, false
	}
	domains, ranges := c.typings(relation.Property, n)
	// A class's relation says that each member has some such value, which types only those values and not their whole class.
	objectIsTyped := c.graph.Individual(relation.Object)
	for _, domain := range domains {
		if conflict, found := c.clash(relation.Subject, domain, true); found {
			conflict.Reason = fmt.Sprintf("%s is outside the domain of %q: %s", c.graph.Label(relation.Subject), relation.Predicate, conflict.Reason)
			return conflict, true
		}
	}
	for _, within := range ranges {
		if conflict, found := c.clash(relation.Object, within, objectIsTyped); found {
			conflict.Reason = fmt.Sprintf("%s is outside the range of %q: %s", c.graph.Label(relation.Object), relation.Predicate, conflict.Reason)
			return conflict, true
		}
	}
	for at, value := range c.slots(relation.Subject, relation.Property, relation.Object) {
		if conflict, found := c.overfills(at, value, n); found {
			return conflict, true
		}
	}
	for at, value := range c.slots(relation.Subject, relation.Property, relation.Object) {
		c.values[at] = filler{value, n}
	}
	c.typed[relation.Subject] = append(c.typed[relation.Subject], domains...)
	if objectIsTyped {
		c.typed[relation.Object] = append(c.typed[relation.Object], ranges...)
	}
	return Conflict{}, false
}

// typings gives what a property, those above it and their inverses say of its two ends.
func (c *Checker) typings(id ontology.PropertyID, n int) (domains, ranges []typing) {
	properties := c.graph.Ontology().Properties
	add := func(typings []typing, unions [][]ontology.TermID) []typing {
		for _, union := range unions {
			nodes := make([]taxonomy.Node, len(union))
			for i, class := range union {
				nodes[i] = taxonomy.Node(class)
			}
			typings = append(typings, typing{nodes, n})
		}
		return typings
	}
	for _, id := range implied(properties, id) {
		domains, ranges = add(domains, properties[id].Domain), add(ranges, properties[id].Range)
		for _, inverse := range properties[id].Inverses {
			domains, ranges = add(domains, properties[inverse].Range), add(ranges, properties[inverse].Domain)
		}
	}
	return domains, ranges
}

// overfills reports whether a node, or a class above it, already has another value where only one may be.
func (c *Checker) overfills(at slot, value taxonomy.Node, n int) (Conflict, bool) {
	for _, holder := range append([]taxonomy.Node{at.node}, c.graph.Ancestors(at.node)...) {
		earlier, filled := c.values[slot{holder, at.property, at.inverse}]
		if !filled || c.graph.IsA(value, earlier.node) || c.graph.IsA(earlier.node, value) {
			continue
		}
		conflict := Conflict{Claims: c.appendBehind([]int{n}, at.node, holder)}
		if earlier.claim != stated {
			conflict.Claims = append(conflict.Claims, earlier.claim)
		}
		conflict.Reason = fmt.Sprintf("%q allows %s only one value, not both %s and %s",
			c.graph.Ontology().Properties[at.property].Label, c.graph.Label(at.node), c.graph.Label(earlier.node), c.graph.Label(value))
		return conflict, true
	}
	return Conflict{}, false
}
