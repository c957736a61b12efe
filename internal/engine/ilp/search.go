package ilp

import (
	"math"
	"math/rand/v2"
	"slices"
)

// learner builds one theory.
type learner struct {
	*evaluator
	train selection
	// open holds the positive examples that the theory does not prove yet.
	open bitset
	// spared holds the negative examples that the theory does not prove.
	spared bitset
	theory []*clause
	draw   *rand.Rand
}

// search looks for the best clause within one bottom clause.
type search struct {
	*learner
	bottom *bottom
	judge  scorer
	best   *clause
}

func (l *learner) scorer() scorer {
	all := merit{positives: l.examples[positive].weigh(l.open)}
	all.negatives, all.noise = l.weighNegatives(l.train[l.opposed()])
	judge := scorer{&l.Settings, all, max(l.MinPrecision, 0)}
	if l.MinPrecision == Automatic && math.IsInf(l.Noise, 1) {
		// A rule must close a part of the gap between the share of positives and 1.
		const part = 0.4
		positives := l.examples[positive].weigh(l.train[positive])
		judge.minPrecision = (positives + part*all.noise) / (positives + all.noise)
	}
	return judge
}

func (l *learner) weighNegatives(covered bitset) (spared, all float64) {
	examples := &l.examples[l.opposed()]
	all = examples.weigh(covered)
	return examples.weighCommon(covered, l.spared), all
}

// searchFrom gives the best acceptable clause that covers a positive example, unless that is no better than
// a rival, which it then gives. The rival may be nil.
func (l *learner) searchFrom(seed int, rival *clause) *clause {
	l.trim()
	if l.mayRecurse() {
		l.assumeExamples(l.theory, l.train[positive], seed)
	}
	s := search{learner: l, bottom: l.saturate(seed), judge: l.scorer(), best: rival}
	switch {
	case s.bottom == nil || l.stopped():
	case l.BottomUp:
		s.bottomUp(seed)
	default:
		s.topDown()
	}
	return s.best
}

// measure sets a clause's merit, and gives the open positives and the negatives that it covers.
// A recursive clause is proved together with the theory so far, and may not end.
func (l *learner) measure(c *clause) (covered [2]bitset, ended bool) {
	opposed := l.opposed()
	covered = [2]bitset{l.cover(c, positive, l.open), l.cover(c, opposed, l.train[opposed])}
	ended = true
	if c.isRecursive() {
		rule := c.term()
		l.assume(append(clauseTerms(l.theory), rule))
		ended = l.solveAll(rule, positive, covered[0], true) && l.solveAll(rule, opposed, covered[1], true)
	}
	c.merit = merit{positives: l.examples[positive].weigh(covered[0])}
	c.negatives, c.noise = l.weighNegatives(covered[1])
	for _, each := range c.parts {
		c.length += len(each.literals)
	}
	return covered, ended
}

// improves reports whether a clause of this merit would be the best so far.
func (s *search) improves(m merit) bool {
	return s.judge.acceptable(m) && (s.best == nil || s.judge.better(m, s.best.merit))
}

func (s *search) offer(c *clause) {
	if s.improves(c.merit) && c.bindsOutputs() {
		s.best = &clause{c.bottom, keep(c.parts), c.merit}
	}
}

// seeds gives the open positives in a shuffled order, for files are often sorted by kind.
func (l *learner) seeds() []int { return l.shuffle(slices.Collect(l.open.all())) }

func (l *learner) shuffle(examples []int) []int {
	l.draw.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	return examples
}
