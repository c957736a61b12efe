package hierarchy

import "slices"

// IsA reports whether n is the class or stands below it in the grown ontology.
func (h *Hierarchy) IsA(n, class Node) bool { return h.reaches(n, class, grown) }

// Entails reports whether n is the class or stands below it in the ontology as it was given.
func (h *Hierarchy) Entails(n, class Node) bool {
	return n == class || h.IsTerm(class) && h.reaches(n, class, given)
}

// reaches first tries every way up without noting where it has been, which is quickest where the ways are few.
func (h *Hierarchy) reaches(n, class Node, along links) bool {
	const patience = 64
	waiting := append(make([]Node, 0, patience), n)
	for range patience {
		last := len(waiting) - 1
		if last < 0 || waiting[last] == class {
			return last >= 0
		}
		next := waiting[last]
		if waiting = h.appendStated(waiting[:last], next); along == grown {
			waiting = append(waiting, h.added.of(next)...)
		}
	}
	return h.walk(n, along, func(above Node) bool { return above == class })
}

// Ancestors gives all that stands above a node in the grown ontology, nearest first.
func (h *Hierarchy) Ancestors(n Node) []Node {
	var ancestors []Node
	h.Climb(n, func(above Node) bool {
		ancestors = append(ancestors, above)
		return false
	})
	return ancestors[1:]
}

// Climb visits n and each node above it once, nearest first, and reports whether stop ended that.
func (h *Hierarchy) Climb(n Node, stop func(Node) bool) bool { return h.walk(n, grown, stop) }

// Descend is Climb for the nodes below n. It is for one thread.
func (h *Hierarchy) Descend(n Node, stop func(Node) bool) bool { return h.walk(n, downwards, stop) }

// Below says of each of so many nodes whether it is n or stands below it. It is Descend for a large part of the hierarchy.
func (h *Hierarchy) Below(n Node, nodes int) []bool {
	below := make([]bool, nodes)
	for waiting := []Node{n}; len(waiting) > 0; {
		next := waiting[len(waiting)-1]
		if waiting = waiting[:len(waiting)-1]; !below[next] {
			own, added := h.Children(next)
			below[next], waiting = true, append(append(waiting, own...), added...)
		}
	}
	return below
}

// Way gives the added links on one way up from a node to its ancestor, lowest first.
func (h *Hierarchy) Way(n, ancestor Node) (way [][2]Node) {
	for !h.Entails(n, ancestor) && h.walk(n, given, func(from Node) bool {
		return slices.ContainsFunc(h.added.of(from), func(to Node) bool {
			if slices.Contains(way, [2]Node{from, to}) || !h.IsA(to, ancestor) {
				return false
			}
			way = append(way, [2]Node{from, to})
			return true
		})
	}) {
		n = way[len(way)-1][1]
	}
	return way
}

// links says which links a walk follows.
type links uint8

const (
	given links = iota
	grown
	downwards
)

func (h *Hierarchy) walk(n Node, along links, stop func(Node) bool) bool {
	// Few nodes have more ancestors than this; past it a set keeps the walk linear.
	const few = 48
	queue := append(make([]Node, 0, few), n)
	var seen map[Node]bool
	for i := 0; i < len(queue); i++ {
		if stop(queue[i]) {
			return true
		}
		kept := len(queue)
		switch along {
		case given:
			queue = h.appendStated(queue, queue[i])
		case grown:
			queue = h.AppendParents(queue, queue[i])
		case downwards:
			own, added := h.Children(queue[i])
			queue = append(append(queue, own...), added...)
		}
		for _, next := range queue[kept:] {
			if kept >= few && seen[next] || slices.Contains(queue[:min(kept, few)], next) {
				continue
			}
			if kept >= few {
				if seen == nil {
					seen = map[Node]bool{}
				}
				seen[next] = true
			}
			queue[kept] = next
			kept++
		}
		queue = queue[:kept]
	}
	return false
}
