package maxsat

import (
	"context"

	"espalier/internal/mln/cnf"
	"espalier/internal/mln/flow"
)

// fixByRoofDuality gives values that some optimal world shares, and counts them. Where all clauses are units or
// implications, it is a minimum cut and gives every value.
//
// The graph has a node for each literal and an edge for each way of reading a clause of two as an implication. A maximum
// flow rewrites those clauses as others of equal cost and positive weight. An assignment is safe if it satisfies every
// clause that it touches, rewritten or longer: it starts as the source side of the cut, and sheds literals until it does.
func fixByRoofDuality(ctx context.Context, p *cnf.Problem) (known cnf.Assignment, count int) {
	long := func(index int) bool { return len(p.Clause(index)) > 2 }
	longClauses := 0
	for index := range p.Clauses() {
		if long(index) {
			longClauses++
		}
	}
	if 2*longClauses > p.Clauses() {
		return nil, 0
	}
	graph := implicationGraph(p)
	graph.Solve(ctx)

	a := autarky{problem: p, graph: graph, known: cnf.NewAssignment(p)}
	a.occurrences.Fill(p, long)
	for variable := range int32(p.Variables()) {
		a.known[cnf.Is(variable, graph.Drains(int32(cnf.Neg(variable))))] = true
	}
	a.shedUnsafe()
	for _, holds := range a.known {
		if holds {
			count++
		}
	}
	return a.known, count
}

func implicationGraph(p *cnf.Problem) *flow.Graph {
	graph := &flow.Graph{}
	graph.Reset(2 * p.Variables())
	for index := range p.Clauses() {
		// A negative weight on "a or b" is that weight on "a", and its magnitude on "a or not b".
		if clause, weight := p.Clause(index), p.Weight(index); len(clause) == 1 || len(clause) == 2 && weight < 0 {
			graph.Supply[clause[0]] += weight
			graph.Supply[clause[0].Not()] -= weight
		}
	}
	graph.Connect(func(add func(from, to int32, capacity float64)) {
		for index := range p.Clauses() {
			if clause, weight := p.Clause(index), p.Weight(index); len(clause) == 2 {
				a, b := clause[0], clause[1]
				if weight < 0 {
					b, weight = b.Not(), -weight
				}
				add(int32(a.Not()), int32(b), weight)
				add(int32(b.Not()), int32(a), weight)
			}
		}
	})
	return graph
}

// An autarky is an assignment that satisfies every clause that it touches.
type autarky struct {
	problem     *cnf.Problem
	graph       *flow.Graph
	occurrences cnf.Occurrences
	known       cnf.Assignment
	// shed lists the literals whose removal has not been followed up.
	shed []cnf.Literal
}

func (a *autarky) shedUnsafe() {
	for node, holds := range a.known {
		if literal := cnf.Literal(node); !holds {
			a.shed = append(a.shed, literal)
		} else if a.graph.Supply[literal] < 0 || a.graph.Supply[literal.Not()] > 0 {
			a.remove(literal)
		}
	}
	for index := range a.problem.Clauses() {
		if clause := a.problem.Clause(index); len(clause) > 2 && a.problem.Weight(index) < 0 {
			for _, literal := range clause {
				a.remove(literal)
			}
		}
	}
	for len(a.shed) > 0 {
		literal := a.shed[len(a.shed)-1]
		a.shed = a.shed[:len(a.shed)-1]
		for node := range a.graph.Predecessors(int32(literal)) {
			a.remove(cnf.Literal(node))
		}
		for node := range a.graph.Successors(int32(literal.Not())) {
			a.remove(cnf.Literal(node).Not())
		}
		for _, index := range a.occurrences.Of(literal) {
			if clause := a.problem.Clause(int(index)); a.problem.Weight(int(index)) > 0 && !a.known.Satisfies(clause) {
				for _, other := range clause {
					a.remove(other.Not())
				}
			}
		}
	}
}

func (a *autarky) remove(literal cnf.Literal) {
	if a.known[literal] {
		a.known[literal] = false
		a.shed = append(a.shed, literal)
	}
}
