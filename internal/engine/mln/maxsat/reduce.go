package maxsat

import (
	"context"
	"math"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/exact"
)

const (
	// maxRoofRounds bounds how often roof duality is tried on what it left.
	maxRoofRounds = 3
	// Elimination goes first where its tables have so few entries a literal that nothing is faster.
	cheapTables = 32
	// A larger part is seldom a tree, so it is spared a plan that would fail.
	maxSmallVariables = 500
)

// A reducer applies the exact rules whose cost is about linear. Its methods take a world that satisfies the hard clauses
// and change it in place, mark the variables that they leave in doubt, and tell whether there are none.
type reducer struct {
	ctx        context.Context
	jobs       int
	eliminator exact.Eliminator
}

// reduce works on what a safe assignment leaves open.
func (r *reducer) reduce(p *cnf.Problem, known cnf.Assignment, world, inDoubt []bool, round int) bool {
	fixDominant(p, known)
	known.Apply(world)
	return cnf.Split(p, known, p.Matters).Each(r.ctx, r.jobs, func() func(*cnf.Part) bool {
		worker := &reducer{ctx: r.ctx, jobs: r.jobs}
		var local, doubts []bool
		return func(part *cnf.Part) bool {
			local, doubts = cnf.Gather(part, world, local), cnf.Zeroed(doubts, part.Variables())
			solved := worker.reducePart(&part.Problem, local, doubts, round)
			cnf.Scatter(part, local, world)
			cnf.Scatter(part, doubts, inDoubt)
			return solved
		}
	})
}

func (r *reducer) reducePart(p *cnf.Problem, world, inDoubt []bool, round int) bool {
	small := p.Variables() <= maxSmallVariables
	if small && r.eliminator.Plan(p, cheapTables*p.Size()) {
		r.eliminator.Best(world)
		return true
	}
	if round < maxRoofRounds {
		snapWeights(p)
		if known, count := fixByRoofDuality(r.ctx, p, world); count > 0 {
			// What is left of a large part that hardly shrank would only give the same cut again.
			if 2*count < p.Variables() && !small {
				round = maxRoofRounds
			}
			return r.reduce(p, known, world, inDoubt, round+1)
		}
	}
	for variable := range inDoubt {
		inDoubt[variable] = true
	}
	return false
}

// snapWeights rounds weights to a binary grid, so that adding and taking them away leaves no dust. Dust would pass for
// room in the flow graph and void its proofs. No weight moves by more than 2^-27, and whole numbers stay as they are.
func snapWeights(p *cnf.Problem) {
	total := 0.0
	for index := range p.Clauses() {
		if !p.IsHard(index) {
			total += math.Abs(p.Weight(index))
		}
	}
	_, exponent := math.Frexp(total)
	grid := math.Ldexp(1, max(min(exponent-50, -27), -500))
	for index := range p.Clauses() {
		if weight := p.Weight(index); !p.IsHard(index) {
			p.SetWeight(index, math.Copysign(max(math.Round(math.Abs(weight)/grid), 1)*grid, weight))
		}
	}
}
