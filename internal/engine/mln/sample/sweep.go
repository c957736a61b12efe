package sample

import (
	"math"

	"espalier/internal/engine/logistic"
	"espalier/internal/engine/mln/cnf"
)

// cascade is the scratch space of a move that flips several variables.
type cascade struct {
	flipped       []bool
	forward, back []int32
}

// sweep gives each variable a turn to flip: alone if the bound clauses allow it, and else with those that mend them.
func (c *Chain) sweep() {
	c.salt = mix(c.salt)
	for variable := range int32(len(c.World)) {
		chance := 0.0
		was := c.World[variable]
		if !c.frozen[variable] {
			bits := mix(c.salt + uint64(variable))
			if cost, allowed := c.costOfFlip(variable); allowed {
				chance = logistic.Sigmoid(-cost)
				// The number decides the value, not the flip, so that chains with one seed come together.
				if draw := uniform(bits); was && draw >= 1-chance || !was && draw < chance {
					c.flip(variable)
				}
			} else {
				c.tryCascade(variable, bits)
			}
		}
		if was {
			chance = 1 - chance
		}
		c.Chances[variable] = chance
	}
}

func (c *Chain) costOfFlip(variable int32) (cost float64, allowed bool) {
	holds := cnf.Is(variable, c.World[variable])
	for _, index := range c.occurrences.Of(holds) {
		if l := c.links[index]; l.holding == 1 {
			if l.weight == cnf.Hard {
				return 0, false
			}
			cost += l.weight
		}
	}
	for _, index := range c.occurrences.Of(holds.Not()) {
		if l := c.links[index]; l.holding == 0 {
			if l.weight == -cnf.Hard {
				return 0, false
			}
			cost -= l.weight
		}
	}
	return cost + c.biasAgainstFlip(variable), true
}

func (c *Chain) biasAgainstFlip(variable int32) float64 {
	if c.World[variable] {
		return c.biases[variable]
	}
	return -c.biases[variable]
}

// flip changes a variable, and gives what that costs in clauses that are not bound to be true.
func (c *Chain) flip(variable int32) (cost float64) {
	cost = c.biasAgainstFlip(variable)
	held := cnf.Is(variable, c.World[variable])
	c.World[variable] = !c.World[variable]
	for _, index := range c.occurrences.Of(held) {
		l := &c.links[index]
		if l.holding--; l.holding == 0 && l.weight != cnf.Hard {
			cost += l.weight
		}
	}
	for _, index := range c.occurrences.Of(held.Not()) {
		l := &c.links[index]
		if l.holding++; l.holding == 1 && l.weight != cnf.Hard {
			cost -= l.weight
		}
	}
	return cost
}

// tryCascade proposes the flips that follow from one, by the heat-bath rule. The proposal is a fixed function of the
// world and the random bits, and stands only if the same function leads back, so the move is reversible.
func (c *Chain) tryCascade(seed int32, bits uint64) {
	// Most cascades are kept short, but any length has a chance, at a logarithmic mean cost.
	limit := int(2 * float64(c.degree(seed)+4) / (uniform(mix(bits)) + 1e-9))
	var cost float64
	var mended bool
	c.forward, cost, mended = c.spread(seed, bits, limit, c.forward[:0])
	if mended && uniform(bits)*(1+math.Exp(cost)) < 1 {
		c.back, _, mended = c.spread(seed, bits, limit, c.back[:0])
		mended = mended && c.sameFlips()
		c.undo(c.back)
		if mended {
			return
		}
	}
	c.undo(c.forward)
}

// spread flips the seed, and then, for each bound clause that breaks, the variable of it that the bits rank first.
// It fails if a clause has none left, or if the variables stand in more than limit clauses.
func (c *Chain) spread(seed int32, bits uint64, limit int, flips []int32) (_ []int32, cost float64, mended bool) {
	take := func(variable int32) bool {
		if limit -= c.degree(variable); limit < 0 {
			return false
		}
		c.flipped[variable] = true
		flips = append(flips, variable)
		cost += c.flip(variable)
		return cost < cnf.Hard/4
	}
	mended = take(seed)
	for next := 0; mended && next < len(flips); next++ {
		for _, index := range c.occurrences.Of(cnf.Is(flips[next], !c.World[flips[next]])) {
			if l := c.links[index]; l.holding == 0 && l.weight == cnf.Hard {
				mender, found := c.menderOf(index, bits)
				if mended = found && take(mender); !mended {
					break
				}
			}
		}
	}
	for _, variable := range flips {
		c.flipped[variable] = false
	}
	return flips, cost, mended
}

func (c *Chain) menderOf(index int32, bits uint64) (mender int32, found bool) {
	var first uint64
	for _, literal := range c.problem.Clause(int(index)) {
		if variable := literal.Variable(); !c.flipped[variable] && !c.frozen[variable] {
			if rank := mix(bits + uint64(variable) + 1); !found || rank < first {
				mender, first, found = variable, rank, true
			}
		}
	}
	return mender, found
}

func (c *Chain) sameFlips() bool {
	for _, variable := range c.forward {
		c.flipped[variable] = true
	}
	same := len(c.forward) == len(c.back)
	for _, variable := range c.back {
		same = same && c.flipped[variable]
	}
	for _, variable := range c.forward {
		c.flipped[variable] = false
	}
	return same
}

func (c *Chain) undo(flips []int32) {
	for _, variable := range flips {
		c.flip(variable)
	}
}

func (c *Chain) degree(variable int32) int {
	return len(c.occurrences.Of(cnf.Pos(variable))) + len(c.occurrences.Of(cnf.Neg(variable)))
}
