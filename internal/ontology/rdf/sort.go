package rdf

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
)

// SortByName sorts nodes by their IRIs. IRIs share long beginnings, so it compares eight bytes at a time, as numbers.
func (g *Graph) SortByName(nodes []Node) {
	keyed := make([]keyedNode, len(nodes))
	for i, node := range nodes {
		keyed[i].node = node
	}
	g.sortFrom(keyed, 0)
	for i := range keyed {
		nodes[i] = keyed[i].node
	}
}

type keyedNode struct {
	key  uint64
	node Node
}

func (g *Graph) sortFrom(nodes []keyedNode, offset int) {
	const few, deep = 8, 256
	if len(nodes) <= few || offset >= deep {
		slices.SortFunc(nodes, func(a, b keyedNode) int { return strings.Compare(g.iris[a.node], g.iris[b.node]) })
		return
	}
	for i := range nodes {
		var bytes [8]byte
		iri := g.iris[nodes[i].node]
		copy(bytes[:], iri[min(offset, len(iri)):])
		nodes[i].key = binary.BigEndian.Uint64(bytes[:])
	}
	slices.SortFunc(nodes, func(a, b keyedNode) int { return cmp.Compare(a.key, b.key) })
	for len(nodes) > 0 {
		same := 1
		for same < len(nodes) && nodes[same].key == nodes[0].key {
			same++
		}
		g.sortFrom(nodes[:same], offset+8)
		nodes = nodes[same:]
	}
}
