// Package hierarchy is the is-a graph of a growing ontology: its own links, and those that were added.
package hierarchy

import (
	"slices"

	"espalier/internal/base/group"
	"espalier/internal/ontology"
)

// Node is a term of the ontology, which has the node of its TermID. The numbers after those are the user's to give.
type Node int32

// Hierarchy may be climbed on many threads while nothing is added or removed.
type Hierarchy struct {
	ontology *ontology.Ontology
	// stated holds the terms' own parents once more, close together, as weighing climbs them millions of times.
	stated group.Lists
	added  edges
	// The same links, downwards. They are nil until they are asked for.
	statedBelow, addedBelow *edges
	// roomBelow keeps the memory of addedBelow for its next use.
	roomBelow edges
}

// New makes the hierarchy of an ontology that has not grown yet.
func New(ont *ontology.Ontology) *Hierarchy {
	return &Hierarchy{ontology: ont, stated: group.Collect(len(ont.Terms), func(into []int32, id int32) []int32 {
		for _, parent := range ont.Terms[id].Parents {
			into = append(into, int32(parent))
		}
		return into
	})}
}

// Ontology gives the ontology that grows.
func (h *Hierarchy) Ontology() *ontology.Ontology { return h.ontology }

// IsTerm reports whether the ontology holds a node.
func (h *Hierarchy) IsTerm(n Node) bool { return int(n) < h.stated.Keys() }

// AddParent grows the hierarchy by one link.
func (h *Hierarchy) AddParent(n, parent Node) {
	if slices.Contains(h.added.of(n), parent) {
		return
	}
	if h.added.add(n, parent); h.addedBelow != nil {
		h.addedBelow.add(parent, n)
	}
}

// RemoveParent takes back a link that AddParent made.
func (h *Hierarchy) RemoveParent(n, parent Node) {
	h.added.remove(n, parent)
	h.addedBelow = nil
}

// Prune takes back every link that AddParent made.
func (h *Hierarchy) Prune() {
	h.added.clear()
	h.addedBelow = nil
}

// AddedParents gives the parents that AddParent gave a node. The caller must not change or keep them.
func (h *Hierarchy) AddedParents(n Node) []Node { return h.added.of(n) }

// AppendParents appends a node's parents: its own, then those that were added.
func (h *Hierarchy) AppendParents(nodes []Node, n Node) []Node {
	return append(h.appendStated(nodes, n), h.added.of(n)...)
}

func (h *Hierarchy) appendStated(nodes []Node, n Node) []Node {
	if h.IsTerm(n) {
		for _, parent := range h.stated.Of(int32(n)) {
			nodes = append(nodes, Node(parent))
		}
	}
	return nodes
}

// Children gives the nodes right below one: the ontology's, and those that were added. It is for one thread,
// and the lists hold until a link is taken back.
func (h *Hierarchy) Children(n Node) (own, added []Node) {
	if h.statedBelow == nil {
		h.statedBelow = &edges{}
		for child := range int32(h.stated.Keys()) {
			for _, parent := range h.stated.Of(child) {
				h.statedBelow.add(Node(parent), Node(child))
			}
		}
	}
	if h.addedBelow == nil {
		h.addedBelow = h.added.reversed(&h.roomBelow)
	}
	return h.statedBelow.of(n), h.addedBelow.of(n)
}

// Clash finds two classes, at or above a and b, that the ontology declares disjoint.
func (h *Hierarchy) Clash(a, b Node) (aboveA, aboveB Node, found bool) {
	found = h.Climb(a, func(above Node) bool {
		return h.IsTerm(above) && slices.ContainsFunc(h.ontology.Terms[above].Disjoint, func(other ontology.TermID) bool {
			aboveA, aboveB = above, Node(other)
			return h.IsA(b, aboveB)
		})
	})
	return aboveA, aboveB, found
}
