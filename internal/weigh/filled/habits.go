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
	case j.graph.Ontology().IsWordNet:
	case len(c.Reason.Rules) > 0 || len(c.Reason.Support) > 0 && c.Reason.Support[0].Clause == "rule":
		// The rules in the working folder are the curator's own.
	case c.Property == claim.NoProperty:
		return "the ontology has no such property"
	case isFilled && (j.habits.IsForThings() || c.Text != ""):
	case !isFilled && !j.habits.Relates(c.Property):
		return fmt.Sprintf("the ontology does not use %q for such terms", c.Predicate)
	case !j.hasPrecedent(c):
		return fmt.Sprintf("the ontology uses %q between other sorts of term", c.Predicate)
	}
	return ""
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
