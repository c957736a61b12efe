package hierarchy

import "slices"

// edges holds a list of nodes for each node. Most have none, and cost four bytes.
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

func (e *edges) add(from, to Node) {
	if missing := int(from) + 1 - len(e.places); missing > 0 {
		e.places = append(e.places, make([]int32, missing)...)
	}
	if e.places[from] == 0 {
		// A list from before the last clear is used again.
		last := len(e.lists)
		e.lists = slices.Grow(e.lists, 1)[:last+1]
		e.lists[last], e.places[from] = e.lists[last][:0], int32(last+1)
	}
	list := &e.lists[e.places[from]-1]
	*list = append(*list, to)
}

func (e *edges) remove(from, to Node) {
	if at := slices.Index(e.of(from), to); at >= 0 {
		e.lists[e.places[from]-1] = slices.Delete(e.of(from), at, at+1)
	}
}

func (e *edges) clear() {
	clear(e.places)
	e.lists = e.lists[:0]
}

// reversed fills other edges, and gives them.
func (e *edges) reversed(reversed *edges) *edges {
	reversed.clear()
	for from := range Node(len(e.places)) {
		for _, to := range e.of(from) {
			reversed.add(to, from)
		}
	}
	return reversed
}
