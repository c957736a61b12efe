package maxsat

import (
	"cmp"
	"context"
	"slices"

	"espalier/internal/engine/mln/cnf"
)

// regionBudget is about the most clauses in a region that grows from one seed.
const regionBudget = 1 << 17

// cutRegions makes cut moves around random seeds, until every variable has been in a region or the work reaches until.
func (c *cutter) cutRegions(ctx context.Context, until int) (gain float64) {
	covered := make([]bool, len(c.world))
	for _, seed := range c.random.Perm(len(c.world)) {
		if c.work >= until || ctx.Err() != nil {
			break
		}
		if !covered[seed] {
			c.grow(int32(seed), regionBudget>>c.random.IntN(8), false)
			for _, variable := range c.region {
				covered[variable] = true
			}
			gain += c.cut(ctx)
		}
	}
	return gain
}

// cutWhole makes one cut move over all variables. Those that gain most by a flip, give or take some noise, rank first,
// each with what hard clauses would make follow it. So every set of rivals tries its best challenger at once.
func (c *cutter) cutWhole(ctx context.Context, noise float64) (gain float64) {
	type challenger struct {
		variable int32
		delta    float64
	}
	var challengers []challenger
	for variable, delta := range c.deltas {
		if delta += noise * c.random.NormFloat64(); delta < 0 && c.deltas[variable] != 0 {
			challengers = append(challengers, challenger{int32(variable), delta})
		}
	}
	slices.SortFunc(challengers, func(a, b challenger) int {
		return cmp.Or(cmp.Compare(a.delta, b.delta), cmp.Compare(a.variable, b.variable))
	})
	for _, next := range challengers {
		c.grow(next.variable, 2*c.problem.Size(), true)
	}
	for variable := range int32(len(c.world)) {
		c.admit(variable)
	}
	return c.cut(ctx)
}

// grow adds to the region, breadth first from a seed, the variables whose flips would mend what those before them break.
// It stops when their clauses number about budget.
func (c *cutter) grow(seed int32, budget int, onlyHard bool) {
	next := len(c.region)
	for budget -= c.admit(seed); next < len(c.region) && budget > 0; next++ {
		variable := c.region[next]
		clauses := c.occurrences.Of(cnf.Is(variable, c.world[variable]))
		c.work += len(clauses)
		for _, index := range clauses {
			if c.tallies[index].holding != 1 || budget <= 0 {
				continue
			}
			clause, weight := c.problem.Clause(int(index)), c.problem.Weight(int(index))
			if len(clause) > 1 && (weight == cnf.Hard || weight > 0 && !onlyHard) {
				// Any literal but the one that holds.
				other := clause[c.random.IntN(len(clause)-1)].Variable()
				if other == variable {
					other = clause[len(clause)-1].Variable()
				}
				budget -= c.admit(other)
			}
		}
	}
}

// admit gives a variable the next rank, if it has none, and then counts its clauses.
func (c *cutter) admit(variable int32) (clauses int) {
	if c.ranks[variable] != 0 {
		return 0
	}
	c.region = append(c.region, variable)
	c.ranks[variable] = int32(len(c.region))
	return len(c.occurrences.Of(cnf.Pos(variable))) + len(c.occurrences.Of(cnf.Neg(variable)))
}
