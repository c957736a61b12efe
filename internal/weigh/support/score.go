package support

import (
	"context"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
	"espalier/internal/language/wordnet"
	"espalier/internal/weigh/taxonomy"
)

// Over gives the taxonomy of a graph: the ontology, WordNet behind it, and the edges that a run has added.
func Over(graph *taxonomy.Graph) Taxonomy {
	var broader []taxonomy.Node
	return Taxonomy{graph.Len(), func(term int32) (parents []int32) {
		broader = graph.AppendBroader(broader[:0], taxonomy.Node(term))
		for _, node := range appendTwinParents(broader, graph, taxonomy.Node(term)) {
			parents = append(parents, int32(node))
		}
		return parents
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
	probabilities, places := make([]float64, triples), make([]int32, triples)
	for place := range places {
		places[place] = int32(place)
	}
	return probabilities, ScoreSome(ctx, probabilities, places, jobs, model, describe)
}

// ScoreSome fills in the probabilities of the triples at some places.
func ScoreSome(ctx context.Context, probabilities []float64, places []int32, jobs int, model logistic.Model, describe Describer) error {
	const batch = 2048
	return parallel.Each(ctx, jobs, len(places), batch, func() func(int) {
		var v logistic.Vector
		return func(i int) {
			v.Reset()
			describe(&v, places[i])
			// Never 0, which marks a triple that takes no part.
			probabilities[places[i]] = max(model.Probability(&v), 1e-9)
		}
	})
}
