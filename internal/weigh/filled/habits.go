package filled

import (
	"cmp"
	"fmt"
	"slices"

	"espalier/internal/ontology"
	"espalier/internal/read/habit"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// kinSteps is how far up two classes may meet, to count as alike.
const kinSteps = 2

// judge holds claims to an ontology's habits.
type judge struct {
	graph  *taxonomy.Graph
	habits *habit.Habits
	// ends holds, for a property, the classes at and just above the subjects and the objects of its uses.
	ends map[ontology.PropertyID][2]map[taxonomy.Node]bool
}

func newJudge(graph *taxonomy.Graph) *judge {
	return &judge{graph, habit.Of(graph.Ontology()), map[ontology.PropertyID][2]map[taxonomy.Node]bool{}}
}

func (j *judge) holdBack(claims []claim.Claim) {
	for i := range claims {
		claims[i].Held = cmp.Or(claims[i].Held, j.objection(&claims[i]))
	}
}

func (j *judge) objection(c *claim.Claim) string {
	isFilled := c.Property != claim.NoProperty && j.graph.Individual(c.Subject) && j.habits.Fills(c.Property)
	switch {
	case j.graph.Ontology().IsGeneral:
	case len(c.Reason.Rules) > 0 || len(c.Reason.Support) > 0 && c.Reason.Support[0].Clause == "rule":
		// The rules in the working folder are the curator's own.
	case c.Details != nil && c.Details.Inferred:
		// It was learned from the ontology's own axioms.
	case c.Property == claim.NoProperty:
		return "the ontology has no such property"
	case isFilled && j.isOtherwise(c.Subject, j.graph.Ontology().Properties[c.Property].Domain):
		return fmt.Sprintf("%s is of another class than the domain of %q", j.graph.Label(c.Subject), c.Predicate)
	case isFilled && c.Text == "" && j.isOtherwise(c.Object, j.graph.Ontology().Properties[c.Property].Range):
		return fmt.Sprintf("%s is of another class than the range of %q", j.graph.Label(c.Object), c.Predicate)
	case isFilled && (j.habits.IsForThings() || c.Text != ""):
	case !isFilled && !j.habits.Relates(c.Property):
		return fmt.Sprintf("the ontology does not use %q for such terms", c.Predicate)
	case !j.hasPrecedent(c):
		return fmt.Sprintf("the ontology uses %q between other sorts of term", c.Predicate)
	}
	return ""
}

// isOtherwise reports whether a thing has classes, and they lie in other branches of the ontology than a domain or range does.
// Few ontologies declare such classes disjoint, so the check of consistency would let it pass.
func (j *judge) isOtherwise(node taxonomy.Node, unions [][]ontology.TermID) bool {
	own, parents := append(j.graph.Ancestors(node), node), j.graph.AppendParents(nil, node)
	isNear := func(id ontology.TermID) bool {
		class := taxonomy.Node(id)
		isAbove := func(parent taxonomy.Node) bool { return j.graph.IsA(class, parent) }
		return j.graph.Ontology().Terms[id].Foreign || slices.Contains(own, class) || slices.ContainsFunc(parents, isAbove)
	}
	return len(own) > 1 && slices.ContainsFunc(unions, func(union []ontology.TermID) bool { return !slices.ContainsFunc(union, isNear) })
}

func (j *judge) hasPrecedent(c *claim.Claim) bool {
	ends, surveyed := j.ends[c.Property]
	if !surveyed {
		ends = [2]map[taxonomy.Node]bool{{}, {}}
		for _, use := range j.habits.Precedents(c.Property) {
			for side, term := range [...]ontology.TermID{use.Subject, use.Object} {
				for _, node := range j.near(taxonomy.Node(term)) {
					ends[side][node] = true
				}
			}
		}
		j.ends[c.Property] = ends
	}
	return len(ends[0]) == 0 || slices.ContainsFunc(j.near(c.Subject), func(n taxonomy.Node) bool { return ends[0][n] }) &&
		slices.ContainsFunc(j.near(c.Object), func(n taxonomy.Node) bool { return ends[1][n] })
}

// near gives a node and those just above it.
func (j *judge) near(node taxonomy.Node) []taxonomy.Node {
	nodes, from := []taxonomy.Node{node}, 0
	for range kinSteps {
		to := len(nodes)
		for ; from < to; from++ {
			nodes = j.graph.AppendParents(nodes, nodes[from])
		}
	}
	return nodes
}
