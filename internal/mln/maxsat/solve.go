// Package maxsat finds the most probable world of a ground network.
//
// Rules that never lose the optimum come first: what hard clauses force, variables with a dominant value, components,
// variable elimination and roof duality. Local search gets only what they leave.
package maxsat

import (
	"context"
	"math"
	"slices"

	"espalier/internal/mln/cnf"
	"espalier/internal/mln/exact"
	"espalier/internal/mln/hard"
)

// Options tune Solve. The zero value is a good default.
type Options struct {
	Seed uint64
	// Jobs is the number of threads. It never changes the result.
	Jobs int
	// Effort multiplies the work that is spent on the parts that no rule solves. Zero means 1.
	Effort float64
}

// Result is the best world found.
type Result struct {
	// World holds each variable's value. It satisfies every hard clause but those that Clashes drop.
	World []bool
	// Cost is the weight of the soft clauses that the world violates.
	Cost float64
	// Optimal tells that no clauses clash and that no world is proven to cost less.
	Optimal bool
	Clashes []hard.Clash
}

// Solve finds a world of least cost. It fails only if ctx ends.
func Solve(ctx context.Context, p *cnf.Problem, options Options) (Result, error) {
	settled, err := hard.Settle(ctx, p)
	if err != nil {
		return Result{}, err
	}
	return SolveSettled(ctx, settled, options)
}

// SolveSettled is Solve for a caller that has settled the hard clauses itself.
func SolveSettled(ctx context.Context, settled hard.Result, options Options) (Result, error) {
	if options.Effort <= 0 {
		options.Effort = 1
	}
	top := solver{ctx: ctx, options: options}
	world := slices.Clone(settled.World)
	optimal := top.solveRest(settled.Problem, slices.Clone(settled.Forced), world, 0)
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	cost, _ := settled.Problem.Cost(world)
	return Result{world, cost, optimal && len(settled.Clashes) == 0, settled.Clashes}, nil
}

// A solver is one thread's scratch space. Its methods take a world that satisfies the hard clauses, improve it in place,
// and tell whether it is then proven optimal.
type solver struct {
	ctx        context.Context
	options    Options
	eliminator exact.Eliminator
}

const (
	// maxRoofRounds bounds how often roof duality is tried on what it left.
	maxRoofRounds = 3
	// Elimination is tried first with tables so small that nothing is faster, and last with as much as search would cost.
	cheapTables = 32
	dearTables  = 2048
	maxTables   = 1 << 22
	// maxCheapVariables keeps large parts, which are seldom trees, from paying for a plan that fails.
	maxCheapVariables = 500
	// Branch and bound is tried on parts up to this size, for a number of visits to clauses.
	maxBranchVariables   = 100
	branchWorkPerLiteral = 100_000
	maxBranchWork        = 50_000_000
)

// solveRest solves what a safe assignment leaves open.
func (s *solver) solveRest(p *cnf.Problem, known cnf.Assignment, world []bool, round int) bool {
	fixDominant(p, known)
	known.Apply(world)
	jobs := 1
	if round == 0 || p.Variables() > maxCheapVariables {
		jobs = s.options.Jobs
	}
	return cnf.Split(p, known, p.Matters).Each(s.ctx, jobs, func() func(*cnf.Part) bool {
		worker := &solver{ctx: s.ctx, options: s.options}
		var local []bool
		return func(part *cnf.Part) bool {
			local = cnf.Gather(part, world, local)
			optimal := worker.solvePart(&part.Problem, local, round)
			cnf.Scatter(part, local, world)
			return optimal
		}
	})
}

func (s *solver) solvePart(p *cnf.Problem, world []bool, round int) bool {
	if p.Variables() <= maxCheapVariables && s.eliminate(p, world, cheapTables*p.Size()) {
		return true
	}
	snapWeights(p)
	if round < maxRoofRounds {
		if known, count := fixByRoofDuality(s.ctx, p, world); count > 0 {
			// What is left of a large part that hardly shrank would only give the same cut again.
			if 2*count < p.Variables() && p.Variables() > maxCheapVariables {
				round = maxRoofRounds
			}
			return s.solveRest(p, known, world, round+1)
		}
	}
	if s.eliminate(p, world, min(dearTables*p.Size(), maxTables)) {
		return true
	}
	return s.search(p, world)
}

// search improves the world locally, and then lets branch and bound try for a proof if the part is small.
func (s *solver) search(p *cnf.Problem, world []bool) bool {
	options := s.options
	if p.Variables() <= maxBranchVariables {
		// A short search is enough to give a tight bound, and a proof spares the long one.
		options.Effort /= 20
		budget := int(s.options.Effort * float64(min(branchWorkPerLiteral*p.Size(), maxBranchWork)))
		if improve(s.ctx, p, world, options) || exact.Branch(s.ctx, p, world, budget) {
			return true
		}
	}
	return improve(s.ctx, p, world, s.options)
}

func (s *solver) eliminate(p *cnf.Problem, world []bool, budget int) bool {
	if !s.eliminator.Plan(p, budget) {
		return false
	}
	s.eliminator.Best(world)
	return true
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
