package ilp

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// question asks which of some examples a part covers.
type question struct {
	side  side
	among bitset
	// effort limits the answers that are looked at for one example.
	effort int
	// needed lets the work stop once it is clear that fewer examples are covered. The answer is then too small.
	needed int
	// tolerated, if not 0, lets it stop once that many are covered. The answer then has at least that many.
	tolerated int
}

// narrow sets into to the answer of a question. It may be the set that is asked about.
func (e *evaluator) narrow(into bitset, c *coverage, q question) {
	s, among := q.side, q.among
	if c.known[s] == nil {
		both := make(bitset, 2*len(among))
		c.known[s], c.covered[s] = both[:len(among)], both[len(among):]
		e.cacheWords += len(both)
	}
	if unknown := among.countWithout(c.known[s]); unknown > 0 {
		covered := among.countCommon(c.covered[s])
		left := allowance{failures: unknown + covered - q.needed, successes: cmp.Or(q.tolerated, math.MaxInt) - covered}
		if left.failures >= 0 && left.successes > 0 {
			e.prove(c, q, left, unknown >= minParallel)
		}
	}
	into.intersect(among, c.covered[s])
}

// allowance is how many more proofs may fail, or succeed, before the rest cannot matter.
type allowance struct{ failures, successes int }

func (e *evaluator) prove(c *coverage, q question, left allowance, inParallel bool) {
	for number := range slices.Backward(e.provers) {
		if inParallel && number > 0 {
			e.threads.Go(func() { e.proveBlocks(number, c, q, left) })
		} else {
			e.proveBlocks(number, c, q, left)
		}
	}
	e.threads.Wait()
	for _, p := range e.provers {
		e.err = cmp.Or(e.err, p.err)
	}
}

// proveBlocks proves the examples that belong to one prover.
func (e *evaluator) proveBlocks(number int, c *coverage, q question, left allowance) {
	p, among, known, covered := e.provers[number], q.among, c.known[q.side], c.covered[q.side]
	p.load(c.plan)
	for start := number * blockWords; start < len(among) && e.ctx.Err() == nil; start += blockWords * len(e.provers) {
		for i := start; i < min(start+blockWords, len(among)); i++ {
			for word := among[i] &^ known[i]; word != 0; word &= word - 1 {
				proved, decided := p.proves(c.plan, q.side, i*64+bits.TrailingZeros64(word), q.effort)
				if known[i] |= word & -word; !decided {
					c.undecided.Store(true)
				}
				if proved || !decided && q.side != positive {
					covered[i] |= word & -word
					left.successes--
				} else {
					left.failures--
				}
				if left.failures < 0 || left.successes == 0 {
					return
				}
			}
		}
	}
}

// owner gives the number of the prover that an example belongs to.
func (e *evaluator) owner(example int) int { return example / 64 / blockWords % len(e.provers) }
