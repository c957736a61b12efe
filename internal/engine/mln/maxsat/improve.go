package maxsat

import (
	"context"
	"math"
	"slices"

	"espalier/internal/engine/mln/cnf"
)

// improve searches locally, and tells whether the world then costs nothing. Three kinds of move, none of which can
// lose, take turns: the next is the one that gained fastest last time, or the one that has waited longest.
func improve(ctx context.Context, p *cnf.Problem, world []bool, seed uint64, budget int) (free bool) {
	s := newState(p, world, seed)
	c := newCutter(s)
	typical := s.typicalWeight()
	best := make([]bool, len(world))
	// No one setting suits all networks, so the turns differ.
	noises, heats, fadings := []float64{0, 0.3, 1, 0.5, 2}, []float64{1, 0.3, 0.1, 3, 0.5}, []float64{0.004, 0, 0.0015}
	moves := []move{
		{make: func(turn int) float64 { return c.cutWhole(ctx, typical*noises[turn%len(noises)]) }},
		{make: func(int) float64 { return c.cutRegions(ctx, s.work+budget/24+1) }},
		{make: func(turn int) float64 {
			copy(best, world)
			s.anneal(ctx, typical*heats[turn%len(heats)], fadings[turn%len(fadings)], budget/8+1)
			return s.fuse(best)
		}},
	}
	for i := range moves {
		moves[i].rate = math.Inf(1)
	}
	for cost, _ := p.Cost(world); cost > tolerance && s.work < budget && ctx.Err() == nil; {
		next := 0
		for i, m := range moves {
			if m.rate > moves[next].rate {
				next = i
			}
		}
		m, start := moves[next], s.work
		gain := m.make(m.turns)
		if s.work++; gain < 1e-6*typical {
			gain = 0
		}
		cost -= gain
		m.turns, m.rate = m.turns+1, gain/float64(s.work-start)
		moves = append(slices.Delete(moves, next, next+1), m)
	}
	cost, _ := p.Cost(world)
	return cost == 0
}

type move struct {
	// make gives the gain.
	make  func(turn int) float64
	turns int
	rate  float64
}
