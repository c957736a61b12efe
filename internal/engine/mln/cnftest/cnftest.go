// Package cnftest makes networks for tests and benchmarks, and solves small ones by trying every world.
package cnftest

import (
	"iter"
	"math"
	"math/rand/v2"

	"espalier/internal/engine/mln/cnf"
)

// Shape describes random problems.
type Shape struct {
	Variables, Clauses int
	// Longest is the most literals in a clause.
	Longest int
	// Hard and Negative are the shares of such clauses.
	Hard, Negative float64
}

// Random makes a problem. Weights are multiples of a quarter, so that ties are common.
func Random(random *rand.Rand, shape Shape) *cnf.Problem {
	p := &cnf.Problem{}
	p.SetVariables(shape.Variables)
	for range shape.Clauses {
		clause := make([]cnf.Literal, 1+random.IntN(shape.Longest))
		for i := range clause {
			clause[i] = cnf.Literal(random.IntN(2 * shape.Variables))
		}
		weight := float64(random.IntN(10)) / 4
		switch draw := random.Float64(); {
		case draw < shape.Hard:
			weight = cnf.Hard
		case draw < shape.Hard+shape.Negative:
			weight = -weight
		}
		p.Add(weight, clause...)
	}
	return p
}

// Worlds yields each world that satisfies the hard clauses, with its cost.
func Worlds(p *cnf.Problem) iter.Seq2[[]bool, float64] {
	return func(yield func([]bool, float64) bool) {
		world := make([]bool, p.Variables())
		for bits := range 1 << len(world) {
			for variable := range world {
				world[variable] = bits>>variable&1 == 1
			}
			if cost, broken := p.Cost(world); broken == 0 && !yield(world, cost) {
				return
			}
		}
	}
}

// Optimum gives the least cost, which is infinite if the hard clauses clash.
func Optimum(p *cnf.Problem) float64 {
	least := math.Inf(1)
	for _, cost := range Worlds(p) {
		least = min(least, cost)
	}
	return least
}

// Marginals gives the probability of each variable, or nil if the hard clauses clash.
func Marginals(p *cnf.Problem) []float64 {
	marginals, total := make([]float64, p.Variables()), 0.0
	for world, cost := range Worlds(p) {
		mass := math.Exp(-cost)
		total += mass
		for variable, value := range world {
			if value {
				marginals[variable] += mass
			}
		}
	}
	if total == 0 {
		return nil
	}
	for variable := range marginals {
		marginals[variable] /= total
	}
	return marginals
}
