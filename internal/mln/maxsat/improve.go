package maxsat

import (
	"context"
	"slices"

	"espalier/internal/mln/cnf"
)

const (
	// A part's search may visit this many clauses for each of its literals, up to a ceiling; huge parts get the floor.
	workPerLiteral = 4000
	workCeiling    = 40_000_000
	workFloor      = 20
	// regionBudget is about the most clauses in one cut move.
	regionBudget = 1 << 17
)

// improve searches for a better world. Rounds of cut moves alternate with annealing, whose result is fused with the best.
func improve(ctx context.Context, p *cnf.Problem, world []bool, options Options) (optimal bool) {
	budget := int(options.Effort * float64(max(min(workPerLiteral*p.Size(), workCeiling), workFloor*p.Size())))
	s := newState(p, world, options.Seed)
	c := newCutter(s)
	typical := s.typicalWeight()
	best := slices.Clone(world)
	heats := []float64{1, 0.3, 3, 0.5, 10}
	for round := 0; s.work < budget && ctx.Err() == nil; round++ {
		for until := s.work + budget/8; c.sweep(ctx, until) > tolerance && s.work < until; {
			continue
		}
		copy(best, world)
		s.anneal(ctx, typical*heats[round%len(heats)], budget/8)
		s.fuse(best)
	}
	c.sweep(ctx, s.work+budget/8)
	cost, _ := p.Cost(world)
	return cost == 0
}

// sweep makes cut moves, until every variable has been in a region or the work reaches until, and gives the gain.
func (c *cutter) sweep(ctx context.Context, until int) (gain float64) {
	covered := make([]bool, len(c.world))
	for _, seed := range c.random.Perm(len(c.world)) {
		if c.work >= until || ctx.Err() != nil {
			break
		}
		if !covered[seed] {
			gain += c.cutAround(ctx, int32(seed), regionBudget>>c.random.IntN(8))
			for _, variable := range c.region {
				covered[variable] = true
			}
		}
	}
	return gain
}
