// Package sample draws worlds of a ground network by MC-SAT.
//
// MC-SAT binds a random slice of the satisfied clauses and moves among the worlds that keep them. Here those moves obey
// detailed balance, so the chain has no bias, and each step ends with a Gibbs sweep, which mixes better where weights compete.
package sample

import (
	"math"

	"espalier/internal/engine/mln/cnf"
)

// Chain is a Markov chain over the worlds that satisfy the hard clauses.
//
// Its random numbers depend only on the seed, the step and the variable or clause that they decide. So two chains with
// one seed agree wherever nothing sets them apart, and their difference has little noise.
type Chain struct {
	// World is the current sample.
	World []bool
	// Chances holds each variable's probability of being true given the others, as of its turn in the last sweep.
	// Its mean over steps is the marginal, with less noise than the mean of World.
	Chances []float64

	problem     *cnf.Problem
	occurrences cnf.Occurrences
	frozen      []bool
	// biases sums each variable's unit clauses, as a log-odds.
	biases []float64
	links  []link
	// bindChances holds the probability with which a slice takes each clause.
	bindChances []float32
	twins       [][2]int32
	salt        uint64
	cascade
}

// A link is a clause of several literals in the current phase.
type link struct {
	// weight is what its being false costs: cnf.Hard if it must stay true, and -cnf.Hard if it must stay false.
	weight  float64
	holding int32
}

// New starts a chain at a world that satisfies the hard clauses, and takes it over. Frozen variables never change.
func New(p *cnf.Problem, world []bool, frozen []cnf.Literal, seed uint64) *Chain {
	c := &Chain{
		World: world, Chances: make([]float64, len(world)), problem: p, frozen: make([]bool, len(world)),
		biases: make([]float64, len(world)), links: make([]link, p.Clauses()), bindChances: make([]float32, p.Clauses()),
		twins: findTwins(p), salt: seed, cascade: cascade{flipped: make([]bool, len(world))},
	}
	c.occurrences.Fill(p, p.Links)
	for _, literal := range frozen {
		c.frozen[literal.Variable()] = true
	}
	for index := range c.links {
		for _, literal := range p.Clause(index) {
			if literal.Holds(world) {
				c.links[index].holding++
			}
		}
	}
	c.Reweigh()
	return c
}

// Reweigh takes note of changes to the weights of the problem's soft clauses.
func (c *Chain) Reweigh() {
	clear(c.biases)
	for index := range c.links {
		clause, weight := c.problem.Clause(index), c.problem.Weight(index)
		switch {
		case len(clause) != 1:
			c.bindChances[index] = float32(-math.Expm1(-math.Abs(weight)))
		case weight == cnf.Hard:
			c.frozen[clause[0].Variable()] = true
		case clause[0].Positive():
			c.biases[clause[0].Variable()] += weight
		default:
			c.biases[clause[0].Variable()] -= weight
		}
	}
}

// Satisfied tells whether a clause is true in the current sample.
func (c *Chain) Satisfied(index int) bool {
	if c.problem.Links(index) {
		return c.links[index].holding > 0
	}
	return c.problem.Satisfied(index, c.World)
}

// MoveTo continues from another world that satisfies the hard clauses and the frozen values.
func (c *Chain) MoveTo(world []bool) {
	for variable, value := range world {
		if value != c.World[variable] {
			c.flip(int32(variable))
		}
	}
}

// Step draws the next sample.
func (c *Chain) Step() {
	c.slice()
	c.sweep()
	for index := range c.links {
		c.links[index].weight = c.problem.Weight(index)
	}
	c.sweep()
}

// slice binds each clause that costs nothing now with probability 1 - exp(-|weight|), and frees the others.
func (c *Chain) slice() {
	c.salt = mix(c.salt)
	for index := range c.links {
		l, weight := &c.links[index], c.problem.Weight(index)
		l.weight = 0
		if chance := c.bindChances[index]; weight == cnf.Hard ||
			chance > 0 && (l.holding > 0) == (weight > 0) && uniform(mix(c.salt+uint64(index))) < float64(chance) {
			l.weight = math.Copysign(cnf.Hard, weight)
		}
	}
	// The halves of an equivalence are one factor. Bound together they tie whole clusters, which then flip as one.
	for _, twin := range c.twins {
		first, second := &c.links[twin[0]], &c.links[twin[1]]
		if weight := c.problem.Weight(int(twin[0])); weight > 0 && weight == c.problem.Weight(int(twin[1])) {
			if second.holding == 0 {
				first.weight = 0
			}
			second.weight = first.weight
		}
	}
}

// findTwins pairs each clause "a or b" with a clause "not a or not b".
func findTwins(p *cnf.Problem) (twins [][2]int32) {
	single := map[[2]cnf.Literal]int32{}
	for index := range p.Clauses() {
		clause := p.Clause(index)
		if len(clause) != 2 || p.IsHard(index) {
			continue
		}
		mirror := [2]cnf.Literal{clause[0].Not(), clause[1].Not()}
		if other, found := single[mirror]; found {
			twins = append(twins, [2]int32{other, int32(index)})
			delete(single, mirror)
		} else {
			single[[2]cnf.Literal(clause)] = int32(index)
		}
	}
	return twins
}

// mix is the SplitMix64 generator's step and output function.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// uniform turns random bits into a number from 0 up to 1.
func uniform(bits uint64) float64 { return float64(int64(bits>>11)) / (1 << 53) }
