package maxsat

import (
	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/flow"
)

// An autarky is an assignment that satisfies every clause that it touches.
type autarky struct {
	problem *cnf.Problem
	known   cnf.Assignment
	// occurrences indexes the clauses that the graph leaves out, and holding counts their true literals.
	occurrences cnf.Occurrences
	holding     []int32
	// shed lists the literals whose removal has not been followed up.
	shed []cnf.Literal
}

// shedUnsafe shrinks an assignment to an autarky of the clauses that a solved graph stands for, and of those it leaves out.
func shedUnsafe(known cnf.Assignment, graph *flow.Graph, q *quadratic) {
	a := autarky{problem: q.problem, known: known, holding: make([]int32, q.problem.Clauses())}
	a.occurrences.Fill(a.problem, q.leavesOut)
	for node := range known {
		if literal := cnf.Literal(node); graph.Supply[literal] < 0 || graph.Supply[literal.Not()] > 0 || !known[literal] {
			known[literal] = false
			a.shed = append(a.shed, literal)
		}
	}
	// Every literal counts as true until its removal is followed up.
	for index := range a.holding {
		a.holding[index] = int32(len(a.problem.Clause(index)))
	}
	for len(a.shed) > 0 {
		literal := a.shed[len(a.shed)-1]
		a.shed = a.shed[:len(a.shed)-1]
		a.follow(literal, graph)
	}
}

// follow removes the literals that are safe only with one that does not hold.
func (a *autarky) follow(literal cnf.Literal, graph *flow.Graph) {
	for node := range graph.Predecessors(int32(literal)) {
		a.remove(cnf.Literal(node))
	}
	for node := range graph.Successors(int32(literal.Not())) {
		a.remove(cnf.Literal(node).Not())
	}
	if int(literal.Variable()) >= a.problem.Variables() {
		return
	}
	for _, index := range a.occurrences.Of(literal) {
		if a.holding[index]--; a.holding[index] == 0 {
			for _, other := range a.problem.Clause(int(index)) {
				a.remove(other.Not())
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
