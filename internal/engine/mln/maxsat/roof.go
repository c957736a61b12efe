package maxsat

import (
	"context"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/flow"
)

// fixByRoofDuality gives values that some optimal world shares, and counts them. Where all clauses are units or
// implications, it is a minimum cut and gives every value. It moves the world towards the cut, as a start for search.
//
// The graph has a node for each literal and an edge for each way of reading a clause of two as an implication. A maximum
// flow rewrites those clauses as others of equal cost and positive weight. An assignment is safe if it satisfies every
// clause that it touches, rewritten or left out: it starts as the source side of the cut, and sheds literals until it does.
func fixByRoofDuality(ctx context.Context, p *cnf.Problem, world []bool) (known cnf.Assignment, count int) {
	long := 0
	for index := range p.Clauses() {
		if len(p.Clause(index)) > 2 {
			long++
		}
	}
	if 2*long > p.Clauses() {
		return nil, 0
	}
	q := newQuadratic(p)
	graph := implicationGraph(q)
	graph.Solve(ctx)

	known = make(cnf.Assignment, len(graph.Supply))
	for variable := range int32(len(known) / 2) {
		known[cnf.Is(variable, graph.Drains(int32(cnf.Neg(variable))))] = true
	}
	cut := make([]bool, len(world))
	known.Apply(cut)
	retreat(p, cut, world, func(variable int32) { cut[variable] = !cut[variable] })
	copy(world, cut)

	shedUnsafe(known, graph, q)
	known = known[:2*p.Variables()]
	for _, holds := range known {
		if holds {
			count++
		}
	}
	return known, count
}

func implicationGraph(q *quadratic) *flow.Graph {
	noUnit, noPair := func(float64, cnf.Literal) {}, func(float64, cnf.Literal, cnf.Literal) {}
	graph := &flow.Graph{}
	graph.Reset(2 * q.each(noUnit, noPair))
	q.each(func(weight float64, a cnf.Literal) {
		graph.Supply[a] += weight
		graph.Supply[a.Not()] -= weight
	}, noPair)
	graph.Connect(func(add func(from, to int32, capacity float64)) {
		q.each(noUnit, func(weight float64, a, b cnf.Literal) {
			add(int32(a.Not()), int32(b), weight)
			add(int32(b.Not()), int32(a), weight)
		})
	})
	return graph
}
