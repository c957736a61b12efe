package ilp

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"espalier/internal/base/fault"
	"espalier/internal/engine/prolog"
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
