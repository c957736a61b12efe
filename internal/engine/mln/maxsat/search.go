package maxsat

import (
	"context"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/exact"
)

// Work is counted in visits to clauses, about 10 ns each. The parts in doubt share it by size.
const (
	baseWork           = 24_000_000
	minWorkPerLiteral  = 4
	minWorkPerVariable = 280
	maxWorkPerLiteral  = 100_000
	// Elimination may take this many table entries a literal whatever the work, and never more than maxTables.
	tablesPerLiteral = 256
	maxTables        = 1 << 23
	// maxBranchVariables is the largest part on which branch and bound is tried.
	maxBranchVariables = 100
)

// searchRest improves the variables in doubt, and tells whether the world is then proven optimal.
func searchRest(ctx context.Context, p *cnf.Problem, world, inDoubt []bool, options Options) bool {
	known := cnf.NewAssignment(p)
	doubts := 0
	for variable, value := range world {
		if inDoubt[variable] {
			doubts++
		} else {
			known[cnf.Is(int32(variable), value)] = true
		}
	}
	components := cnf.Split(p, known, p.Matters)
	work := float64(max(baseWork, minWorkPerVariable*doubts))
	rate := options.Effort * min(max(work/float64(components.Size()), minWorkPerLiteral), maxWorkPerLiteral)
	return components.Each(ctx, options.Jobs, func() func(*cnf.Part) bool {
		s := searcher{ctx: ctx, seed: options.Seed}
		var local []bool
		return func(part *cnf.Part) bool {
			local = cnf.Gather(part, world, local)
			optimal := s.search(&part.Problem, local, int(rate*float64(part.Size())))
			cnf.Scatter(part, local, world)
			return optimal
		}
	})
}

type searcher struct {
	ctx        context.Context
	seed       uint64
	eliminator exact.Eliminator
}

func (s *searcher) search(p *cnf.Problem, world []bool, budget int) (optimal bool) {
	if s.eliminator.Plan(p, min(max(budget, tablesPerLiteral*p.Size()), maxTables)) {
		s.eliminator.Best(world)
		return true
	}
	snapWeights(p)
	// A short search is enough to give branching a tight bound, and a proof spares the long one.
	if p.Variables() <= maxBranchVariables &&
		(improve(s.ctx, p, world, s.seed, budget/50) || exact.Branch(s.ctx, p, world, 2*budget)) {
		return true
	}
	return improve(s.ctx, p, world, s.seed, budget)
}
