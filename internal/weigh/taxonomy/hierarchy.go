package taxonomy

import (
	"slices"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
)

// edges holds the parents that a run has added. Most nodes have none, and cost four bytes.
type edges struct {
	// places holds, by node, one more than the index of its list.
	places []int32
	lists  [][]Node
}

func (e *edges) of(n Node) []Node {
	if int(n) >= len(e.places) || e.places[n] == 0 {
		return nil
	}
	return e.lists[e.places[n]-1]
}

// AddParent grows the hierarchy by one edge.
func (g *Graph) AddParent(n, parent Node) {
	e := &g.added
	if int(n) >= len(e.places) {
		e.places = append(e.places, make([]int32, g.Len()-len(e.places))...)
	}
	if e.places[n] == 0 {
		e.lists = append(e.lists, nil)
		e.places[n] = int32(len(e.lists))
	}
	if list := &e.lists[e.places[n]-1]; !slices.Contains(*list, parent) {
		*list = append(*list, parent)
	}
}

// RemoveParent takes back an edge that AddParent made.
func (g *Graph) RemoveParent(n, parent Node) {
	if at := slices.Index(g.added.of(n), parent); at >= 0 {
		g.added.lists[g.added.places[n]-1] = slices.Delete(g.added.of(n), at, at+1)
	}
}

// Prune takes back every edge that AddParent made.
func (g *Graph) Prune() {
	clear(g.added.places)
	g.added.lists = g.added.lists[:0]
}

// AppendParents appends a node's parents in the grown ontology: its own, then those that the run added.
func (g *Graph) AppendParents(nodes []Node, n Node) []Node {
	return append(g.appendStated(nodes, n), g.added.of(n)...)
}

func (g *Graph) appendStated(nodes []Node, n Node) []Node {
	if g.IsTerm(n) {
		for _, parent := range g.stated.Of(int32(n)) {
			nodes = append(nodes, Node(parent))
		}
	}
	return nodes
}

// AppendBroader appends a node's parents, and those that WordNet has for it. The result may hold cycles.
func (g *Graph) AppendBroader(nodes []Node, n Node) []Node {
	start := len(nodes)
	nodes = g.AppendParents(nodes, n)
	sense, whole := g.Sense(n)
	if sense == wordnet.NoSynset || g.IsTerm(n) && g.ontology.IsWordNet {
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

// IsA reports whether n is the class or stands below it in the grown ontology.
func (g *Graph) IsA(n, class Node) bool { return g.reaches(n, class, grown) }

// Entails reports whether n is the class or stands below it in the ontology as it was given.
func (g *Graph) Entails(n, class Node) bool {
	return n == class || g.IsTerm(class) && g.reaches(n, class, given)
}

// reaches first tries every way up without noting where it has been, which is quickest where the ways are few.
func (g *Graph) reaches(n, class Node, withAdded bool) bool {
	const patience = 64
	waiting := append(make([]Node, 0, patience), n)
	for range patience {
		last := len(waiting) - 1
		if last < 0 || waiting[last] == class {
			return last >= 0
		}
		next := waiting[last]
		if waiting = g.appendStated(waiting[:last], next); withAdded {
			waiting = append(waiting, g.added.of(next)...)
		}
	}
	return g.climb(n, withAdded, func(above Node) bool { return above == class })
}

// Ancestors gives all that stands above a node in the grown ontology, nearest first.
func (g *Graph) Ancestors(n Node) []Node {
	var ancestors []Node
	g.climb(n, grown, func(above Node) bool {
		ancestors = append(ancestors, above)
		return false
	})
	return ancestors[1:]
}

// Clash finds two classes, at or above a and b, that the ontology declares disjoint.
func (g *Graph) Clash(a, b Node) (aboveA, aboveB Node, found bool) {
	found = g.climb(a, grown, func(above Node) bool {
		return g.IsTerm(above) && slices.ContainsFunc(g.ontology.Terms[above].Disjoint, func(other ontology.TermID) bool {
			aboveA, aboveB = above, Node(other)
			return g.IsA(b, aboveB)
		})
	})
	return aboveA, aboveB, found
}

// The edges that a climb follows.
const given, grown = false, true

// climb visits n and each node above it once, nearest first, until stop is true.
func (g *Graph) climb(n Node, withAdded bool, stop func(Node) bool) bool {
	// Few nodes have more ancestors than this; past it a set keeps the climb linear.
	const few = 48
	queue := append(make([]Node, 0, few), n)
	var seen map[Node]bool
	for i := 0; i < len(queue); i++ {
		if stop(queue[i]) {
			return true
		}
		kept := len(queue)
		if queue = g.appendStated(queue, queue[i]); withAdded {
			queue = append(queue, g.added.of(queue[i])...)
		}
		for _, parent := range queue[kept:] {
			if kept >= few && seen[parent] || slices.Contains(queue[:min(kept, few)], parent) {
				continue
			}
			if kept >= few {
				if seen == nil {
					seen = map[Node]bool{}
				}
				seen[parent] = true
			}
			queue[kept] = parent
			kept++
		}
		queue = queue[:kept]
	}
	return false
}
