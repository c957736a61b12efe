package ilp

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"espalier/internal/fault"
	"espalier/internal/prolog"
)

const (
	// blockWords is how many words of a bit set belong to one prover, so that provers seldom ask the same questions.
	blockWords = 8
	// minParallel is the number of proofs that are worth waking threads for.
	minParallel = 4096
	// searchEffort limits the answers that one part may look at for one example.
	searchEffort = 20_000
	// maxCacheWords is the memory that is kept from one search to the next: 512 MB.
	maxCacheWords = 64 << 20
)

// evaluator finds the examples that clauses cover. What it remembers never changes a result.
type evaluator struct {
	*problem
	ctx     context.Context
	provers []*prover
	threads sync.WaitGroup
	// recursion proves recursive clauses, which depend on the theory and so are not remembered.
	recursion *prolog.Machine

	coverages      map[uint64]*coverage
	exampleIndexes map[uint64]*[sides][]int32
	headMatches    map[uint64]*selection
	hashes         map[prolog.Term]uint64
	cacheWords     int
	// scored is scratch space for searches.
	scored map[uint64]*node
	// err is the first error. After it, results mean nothing.
	err error
}

// coverage is what is known of one part. An example that took too much effort counts against it.
type coverage struct {
	plan           *plan
	known, covered selection
	undecided      atomic.Bool
}

func newEvaluator(ctx context.Context, p *problem, jobs int) *evaluator {
	e := &evaluator{problem: p, ctx: ctx, recursion: p.newMachine(), hashes: map[prolog.Term]uint64{}, scored: map[uint64]*node{}}
	e.recursion.MaxDepth, e.recursion.MaxSteps = min(p.Depth, recursionDepth), min(p.Steps, recursionSteps)
	for range max(1, min(jobs, (len(p.examples[positive].atoms)+len(p.examples[negative].atoms))/minParallel)) {
		e.provers = append(e.provers, &prover{machine: p.newMachine()})
	}
	e.forget()
	return e
}

func (e *evaluator) forget() {
	e.coverages, e.exampleIndexes, e.headMatches = map[uint64]*coverage{}, map[uint64]*[sides][]int32{}, map[uint64]*selection{}
	e.cacheWords = 0
	for _, p := range e.provers {
		p.forget()
	}
}

// trim forgets everything once that has grown too large.
func (e *evaluator) trim() {
	words := e.cacheWords
	for _, p := range e.provers {
		words += len(p.records) + len(p.slots)
	}
	if words > maxCacheWords {
		e.forget()
	}
}

// stopped reports whether learning must end with e.err.
func (e *evaluator) stopped() bool {
	e.err = cmp.Or(e.err, e.ctx.Err())
	return e.err != nil
}

func (e *evaluator) noteError(m *background, err error) { e.err = cmp.Or(e.err, m.explain(err)) }

// explain places an error that arose in no file at the mode that made the call.
func (m *background) explain(err error) error {
	if err == nil {
		return nil
	}
	if placed, ok := errors.AsType[*fault.Error](err); ok && placed.File == "" {
		return m.place.Fault("", "%v", err)
	}
	return err
}

// matches gives the examples that fit the head of a bottom clause, with its constants and repeated variables.
func (e *evaluator) matches(b *bottom) *selection {
	identity := prolog.Hash(uint64(b.head.number), b.headArgs)
	if known := e.headMatches[identity]; known != nil {
		return known
	}
	var found selection
	for s := range sides {
		found[s] = newBitset(len(e.examples[s].atoms))
		e.cacheWords += len(found[s])
		for i := range b.head.fits[s].all() {
			values := b.head.valuesOf(s, i)
			if slices.EqualFunc(values, b.headArgs, func(value, arg prolog.Term) bool {
				return value == arg || arg.IsVar() && value == values[arg.Int()]
			}) {
				found[s].add(i)
			}
		}
	}
	e.headMatches[identity] = &found
	return &found
}

func (e *evaluator) coverageOf(b *bottom, p part) *coverage {
	const wordsPerLiteral = 40
	c := e.coverages[p.key]
	if c == nil {
		c = &coverage{plan: e.newPlan(b, p.literals)}
		e.coverages[p.key] = c
		e.cacheWords += wordsPerLiteral * len(p.literals)
	}
	return c
}

// question asks which of some examples a part covers.
type question struct {
	side  side
	among bitset
	// effort limits the answers that are looked at for one example.
	effort int
	// needed lets the work stop once it is clear that fewer examples are covered. The answer is then too small.
	needed int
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
		if spare := unknown + among.countCommon(c.covered[s]) - q.needed; spare >= 0 {
			e.prove(c, q, spare, unknown >= minParallel)
		}
	}
	into.intersect(among, c.covered[s])
}

func (e *evaluator) prove(c *coverage, q question, spare int, inParallel bool) {
	for number := range slices.Backward(e.provers) {
		if inParallel && number > 0 {
			e.threads.Go(func() { e.proveBlocks(number, c, q, spare) })
		} else {
			e.proveBlocks(number, c, q, spare)
		}
	}
	e.threads.Wait()
	for _, p := range e.provers {
		e.err = cmp.Or(e.err, p.err)
	}
}

// proveBlocks proves the examples that belong to one prover, until more than spare have failed.
func (e *evaluator) proveBlocks(number int, c *coverage, q question, spare int) {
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
				} else if spare--; spare < 0 {
					return
				}
			}
		}
	}
}

// cover gives the examples among a set that a clause covers, if its recursive literals were left out.
func (e *evaluator) cover(c *clause, s side, among bitset) bitset {
	covered := make(bitset, len(among))
	covered.intersect(among, e.matches(c.bottom)[s])
	for _, each := range c.parts {
		if !slices.ContainsFunc(each.literals, func(l *literal) bool { return l.recursive }) {
			e.narrow(covered, e.coverageOf(c.bottom, each), question{side: s, among: covered, effort: searchEffort})
		}
	}
	return covered
}

// coverExactly is cover without the search's limit on effort.
func (e *evaluator) coverExactly(c *clause, s side, among bitset) bitset {
	covered := e.cover(c, s, among)
	if !slices.ContainsFunc(c.parts, func(p part) bool { return e.coverageOf(c.bottom, p).undecided.Load() }) {
		return covered
	}
	covered.intersect(among, e.matches(c.bottom)[s])
	for _, each := range c.parts {
		again := &coverage{plan: e.coverageOf(c.bottom, each).plan}
		if e.narrow(covered, again, question{side: s, among: covered, effort: 100 * max(e.Steps, searchEffort)}); again.undecided.Load() {
			e.err = cmp.Or(e.err, errors.New("a learned rule is too costly to prove; raise steps, or lower clauselength or i"))
		}
	}
	return covered
}

// owner gives the number of the prover that an example belongs to.
func (e *evaluator) owner(example int) int { return example / 64 / blockWords % len(e.provers) }
