package interpret

import (
	"fmt"

	"espalier/internal/base/fault"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

// A few triples can mean a great deal: blank nodes are shared, an exact cardinality holds its filler twice,
// and a disjoint group is spelt out in pairs.
const (
	baseParts      = 1_000_000
	partsPerTriple = 10
	// maxDisjointPairs is that of one group of 5,000.
	maxDisjointPairs = 12_500_000
)

// budget is how much more the model may grow.
type budget struct {
	parts, pairs int
	// blame is the last named node that was worked on, for the message.
	blame rdf.Node
}

func newBudget(graph *rdf.Graph) budget {
	return budget{parts: baseParts + partsPerTriple*len(graph.Triples), pairs: maxDisjointPairs}
}

// attend notes the node that is being worked on.
func (n *interpreter) attend(node rdf.Node) {
	if n.Name(node) != "" {
		n.budget.blame = node
	}
}

func (n *interpreter) spendPart() {
	if n.budget.parts--; n.budget.parts < 0 {
		n.refuse(fmt.Sprintf("class expressions grow to over %d times the size of the ontology when they are spelt out", partsPerTriple),
			"give names to the parts that are nested or shared")
	}
}

// spendCopy pays for one more use of an expression.
func (n *interpreter) spendCopy(e ontology.Expression) {
	n.spendPart()
	for _, operand := range e.Operands {
		n.spendCopy(operand)
	}
}

func (n *interpreter) spendPairs(members int) {
	if n.budget.pairs -= members * (members - 1) / 2; n.budget.pairs < 0 {
		n.refuse(fmt.Sprintf("a disjoint group of %d takes the ontology past 12.5 million disjoint pairs", members),
			"state disjointness between a few parents instead")
	}
}

// refuse ends the work with an error, which Graph catches.
func (n *interpreter) refuse(message, remedy string) {
	if iri := n.Name(n.budget.blame); iri != "" {
		message = fmt.Sprintf("near <%.200s>, %s", iri, message)
	}
	panic(&fault.Error{Message: message, Remedy: remedy})
}
