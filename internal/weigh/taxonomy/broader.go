package taxonomy

import (
	"slices"

	"espalier/internal/language/wordnet"
)

// AppendBroader appends a node's parents, and those that WordNet has for it. The result may hold cycles.
func (g *Graph) AppendBroader(nodes []Node, n Node) []Node {
	start := len(nodes)
	nodes = g.AppendParents(nodes, n)
	sense, whole := g.Sense(n)
	if sense == wordnet.NoSynset {
		return nodes
	}
	behind := []wordnet.Synset{sense}
	if whole {
		behind = sense.Parents()
	}
	for _, above := range behind {
		if node := g.OfSense(above); node != n && !slices.Contains(nodes[start:], node) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}
