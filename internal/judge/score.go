package judge

import (
	"context"
	"slices"

	"espalier/internal/logistic"
	"espalier/internal/parallel"
	"espalier/internal/taxonomy"
	"espalier/internal/wordnet"
)

// Over gives the taxonomy of a graph: the ontology, WordNet behind it, and the edges that a run has added.
func Over(graph *taxonomy.Graph) Taxonomy {
	parents := make([][]int32, graph.Len())
	var broader []taxonomy.Node
	return Taxonomy{graph.Len(), func(term int32) []int32 {
		if parents[term] == nil {
			broader = graph.AppendBroader(broader[:0], taxonomy.Node(term))
			broader = appendTwinParents(broader, graph, taxonomy.Node(term))
			parents[term] = make([]int32, len(broader))
			for i, node := range broader {
				parents[term][i] = int32(node)
			}
		}
		return parents[term]
	}}
}

// appendTwinParents lets a plant draw on the kin of the food of the same name, and the food on the plant's.
// Text seldom says which of the two it means, and what it says of one is mostly evidence for the other.
func appendTwinParents(nodes []taxonomy.Node, graph *taxonomy.Graph, node taxonomy.Node) []taxonomy.Node {
	sense, whole := graph.Sense(node)
	if sense == wordnet.NoSynset || !whole {
		return nodes
	}
	wanted := ""
	switch sense.Lexname() {
	case "noun.plant":
		wanted = "noun.food"
	case "noun.food":
		wanted = "noun.plant"
	default:
		return nodes
	}
	senses := wordnet.Senses(sense.Word())
	if twin := slices.IndexFunc(senses, func(other wordnet.Synset) bool { return other.Lexname() == wanted }); twin >= 0 {
		for _, parent := range senses[twin].Parents() {
			if above := graph.OfSense(parent); above != node && !slices.Contains(nodes, above) {
				nodes = append(nodes, above)
			}
		}
	}
	return nodes
}

// Score gives the probability of each of so many triples. Describe is called on several threads.
func Score(ctx context.Context, triples, jobs int, model logistic.Model, describe Describer) ([]float64, error) {
	const batch = 2048
	probabilities := make([]float64, triples)
	var starts []int
	for start := 0; start < triples; start += batch {
		starts = append(starts, start)
	}
	newWorker := func() func(int) error {
		var v logistic.Vector
		return func(start int) error {
			for place := start; place < min(start+batch, triples); place++ {
				v.Reset()
				describe(&v, int32(place))
				// Never 0, which marks a triple that takes no part.
				probabilities[place] = max(model.Probability(&v), 1e-9)
			}
			return ctx.Err()
		}
	}
	for err := range parallel.Map(jobs, slices.Values(starts), newWorker) {
		if err != nil {
			return nil, err
		}
	}
	return probabilities, nil
}
