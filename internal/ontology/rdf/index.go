package rdf

import "iter"

// Index finds the triples of a finished graph by their subject.
type Index struct {
	*Graph
	starts []int32
	pairs  []Pair
}

// Pair is a triple without its subject.
type Pair struct{ Predicate, Object Node }

// NewIndex sorts a graph's triples by subject.
func NewIndex(g *Graph) *Index {
	starts := make([]int32, g.Size()+2)
	for _, t := range g.Triples {
		starts[t.Subject+2]++
	}
	for i := 2; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	pairs := make([]Pair, len(g.Triples))
	for _, t := range g.Triples {
		pairs[starts[t.Subject+1]] = Pair{t.Predicate, t.Object}
		starts[t.Subject+1]++
	}
	return &Index{Graph: g, starts: starts, pairs: pairs}
}

// About gives what is stated of a node.
func (x *Index) About(subject Node) []Pair {
	if subject.IsLiteral() {
		return nil
	}
	return x.pairs[x.starts[subject]:x.starts[subject+1]]
}

// Value gives the first object of a subject and predicate, or None.
func (x *Index) Value(subject, predicate Node) Node {
	for _, pair := range x.About(subject) {
		if pair.Predicate == predicate {
			return pair.Object
		}
	}
	return None
}

// IsBlank says whether a node is a blank node.
func (x *Index) IsBlank(n Node) bool { return n > None && x.iris[n] == "" }

// Items yields the items of a collection. One that runs in a circle ends where the circle is noticed.
func (x *Index) Items(head Node) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		mark := None
		for cell, steps := head, 1; cell != mark; cell, steps = x.Value(cell, Rest), steps+1 {
			if item := x.Value(cell, First); item == None || !yield(item) {
				return
			}
			if steps&(steps-1) == 0 {
				mark = cell
			}
		}
	}
}
