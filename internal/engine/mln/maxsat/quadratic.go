package maxsat

import (
	"cmp"
	"math"
	"slices"

	"espalier/internal/engine/mln/cnf"
)

// maxRewritten is the longest positive clause that is rewritten as clauses of two. The rewriting grows with its square.
const maxRewritten = 4

// quadratic writes a problem with clauses of one and two literals of positive weight, and further variables.
// The least cost over those variables is the original cost plus a constant.
type quadratic struct {
	problem *cnf.Problem
	// biases holds the sum of each variable's unit clauses.
	biases    []float64
	variables int32
	unit      func(weight float64, a cnf.Literal)
	pair      func(weight float64, a, b cnf.Literal)
}

func newQuadratic(p *cnf.Problem) *quadratic {
	q := &quadratic{problem: p, biases: make([]float64, p.Variables())}
	for index := range p.Clauses() {
		if clause := p.Clause(index); len(clause) == 1 && clause[0].Positive() {
			q.biases[clause[0].Variable()] += p.Weight(index)
		} else if len(clause) == 1 {
			q.biases[clause[0].Variable()] -= p.Weight(index)
		}
	}
	return q
}

// leavesOut tells whether a clause has no quadratic form that is of use.
func (q *quadratic) leavesOut(index int) bool {
	length := len(q.problem.Clause(index))
	return length > 2 && q.problem.IsHard(index) || length > maxRewritten && q.problem.Weight(index) > 0
}

// each calls unit and pair with the clauses, and gives the number of variables. A unit's weight may be negative.
func (q *quadratic) each(unit func(weight float64, a cnf.Literal), pair func(weight float64, a, b cnf.Literal)) int {
	q.variables, q.unit, q.pair = int32(q.problem.Variables()), unit, pair
	for index := range q.problem.Clauses() {
		switch clause, weight := q.problem.Clause(index), q.problem.Weight(index); {
		case len(clause) == 1:
			unit(weight, clause[0])
		case len(clause) == 2 && weight > 0:
			pair(weight, clause[0], clause[1])
		case len(clause) == 2:
			unit(weight, clause[0])
			pair(-weight, clause[0], clause[1].Not())
		case weight < 0:
			q.penalise(-weight, clause)
		case !q.leavesOut(index):
			q.reward(weight, clause)
		}
	}
	return int(q.variables)
}

// penalise charges a weight if any literal holds, through a new variable that each of them implies.
func (q *quadratic) penalise(weight float64, clause []cnf.Literal) {
	some := cnf.Pos(q.variables)
	q.variables++
	q.unit(-weight, some)
	for _, literal := range clause {
		q.pair(weight, literal.Not(), some)
	}
}

// reward charges a weight if no literal holds. That is the charge for the clause without its last literal, less a
// refund if that literal alone holds.
func (q *quadratic) reward(weight float64, clause []cnf.Literal) {
	// The relaxation is loose only where the first two literals are both in doubt, so the firmest go first.
	var buffer [maxRewritten]cnf.Literal
	sorted := append(buffer[:0], clause...)
	slices.SortStableFunc(sorted, func(a, b cnf.Literal) int {
		return cmp.Compare(math.Abs(q.biases[b.Variable()]), math.Abs(q.biases[a.Variable()]))
	})
	for last := len(sorted) - 1; last >= 2; last-- {
		sorted[last] = sorted[last].Not()
		q.penalise(weight, sorted[:last+1])
	}
	q.pair(weight, sorted[0], sorted[1])
}
