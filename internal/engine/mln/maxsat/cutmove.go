package maxsat

import (
	"context"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/flow"
)

// cutter finds the best set of flips within a region, by a minimum cut.
//
// Each clause is strengthened to at most one literal that is true now and one that is false. That never understates a
// cost, is exact if nothing flips, and reads "if this flips, so must that". With one value of many for each thing, the
// move is an expansion: any set of things takes the seed's value at once.
type cutter struct {
	*state
	graph  flow.Graph
	region []int32
	// ranks holds each variable's place in the region, counted from 1.
	ranks []int32
	// visits holds, for each clause, the last move that looked at it.
	visits []int32
	move   int32
	edges  []edge
	flips  []int32
}

type edge struct {
	from, to int32
	capacity float64
}

func newCutter(s *state) *cutter {
	return &cutter{state: s, ranks: make([]int32, len(s.world)), visits: make([]int32, len(s.tallies))}
}

// cut makes the best move within the region, empties it, and gives the gain.
func (c *cutter) cut(ctx context.Context) (gain float64) {
	c.build()
	c.graph.Solve(ctx)
	c.work += 4 * (len(c.edges) + len(c.region))
	c.flips = c.flips[:0]
	for node, variable := range c.region {
		c.ranks[variable] = 0
		if c.graph.Drains(int32(node)) {
			c.flips = append(c.flips, variable)
		}
	}
	c.region = c.region[:0]
	return c.tryFlips(c.flips)
}

// build makes a graph whose sink side is the variables to flip, so a node's supply is what its flip costs.
func (c *cutter) build() {
	c.move++
	c.edges = c.edges[:0]
	c.graph.Reset(len(c.region))
	for _, variable := range c.region {
		for _, literal := range [2]cnf.Literal{cnf.Pos(variable), cnf.Neg(variable)} {
			clauses := c.occurrences.Of(literal)
			c.work += 2 * len(clauses)
			for _, index := range clauses {
				if c.visits[index] != c.move {
					c.visits[index] = c.move
					c.addClause(int(index))
				}
			}
		}
	}
	c.graph.Connect(func(add func(from, to int32, capacity float64)) {
		for _, e := range c.edges {
			add(e.from, e.to, e.capacity)
		}
	})
}

func (c *cutter) addClause(index int) {
	weight, clause := c.problem.Weight(index), c.problem.Clause(index)
	c.work += len(clause) / literalsPerVisit
	if weight < 0 {
		c.addNegative(index)
		return
	}
	// The true literal kept is the least likely to flip, and the false one the most likely.
	var keeper, mender int32
	for _, literal := range clause {
		rank := c.ranks[literal.Variable()]
		switch holds := literal.Holds(c.world); {
		case holds && rank == 0:
			return
		case holds:
			keeper = max(keeper, rank)
		case rank != 0 && (mender == 0 || rank < mender):
			mender = rank
		}
	}
	switch {
	case keeper == 0:
		c.graph.Supply[mender-1] -= weight
	case mender == 0:
		// Finite, so that supplies can be added up; tryFlips has the last word on hard clauses.
		c.graph.Supply[keeper-1] += min(weight, 1e18)
	default:
		c.edges = append(c.edges, edge{mender - 1, keeper - 1, weight})
	}
}

// addNegative counts a clause that costs when true: each flip that would make it true pays, and the flip of its only
// true literal gains, which the others then take back.
func (c *cutter) addNegative(index int) {
	t := c.tallies[index]
	if t.holding > 1 || t.holding == 1 && c.ranks[t.holders] == 0 {
		return
	}
	for _, literal := range c.problem.Clause(index) {
		if rank := c.ranks[literal.Variable()]; rank != 0 && literal.Holds(c.world) {
			c.graph.Supply[rank-1] += t.weight
		} else if rank != 0 {
			c.graph.Supply[rank-1] -= t.weight
		}
	}
}
