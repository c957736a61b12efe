package ilp

import (
	"slices"

	"espalier/internal/engine/prolog"
)

// construct learns a theory from some of the examples.
func (e *evaluator) construct(train selection) []*clause {
	l := &learner{evaluator: e, train: train, draw: e.newRandom()}
	l.reopen()
	l.extend()
	for range e.Revisions {
		l.revise()
	}
	l.dropRedundant()
	return l.theory
}

// extend adds rules for as long as it finds acceptable ones.
func (l *learner) extend() {
	for {
		before := len(l.theory)
		if l.Global {
			l.globally()
		} else {
			l.incrementally(nil)
		}
		// A recursive clause may have lacked only its base case.
		if !l.mayRecurse() || len(l.theory) == before || l.stopped() {
			return
		}
	}
}

// incrementally adds the best clause of a few searches, sets aside what it covers, and repeats.
// An example from which no acceptable clause is found is not tried again.
func (l *learner) incrementally(tried bitset) {
	seeds := l.seeds()
	if tried != nil {
		seeds = slices.DeleteFunc(seeds, tried.has)
	}
	for fruitless := 0; len(seeds) > 0 && fruitless < l.Patience && !l.stopped(); seeds = seeds[1:] {
		if !l.open.has(seeds[0]) {
			continue
		}
		fruitless++
		best := l.searchFrom(seeds[0], nil)
		if best != nil && l.addBest([]*clause{l.improve(best, l.open, l.SampleSize-1)}) {
			seeds, fruitless = append(seeds, seeds[0]), 0
		}
	}
}

// improve searches from a sample of some open examples for a better clause.
func (l *learner) improve(best *clause, among bitset, searches int) *clause {
	if searches < 1 {
		return best
	}
	seeds := l.shuffle(slices.Collect(among.all()))
	for _, seed := range seeds[:min(len(seeds), searches)] {
		best = l.searchFrom(seed, best)
	}
	return best
}

// globally searches from every positive example, and then picks among all that was found.
func (l *learner) globally() {
	var found []*clause
	known, fruitless := map[prolog.Term]bool{}, 0
	for _, seed := range l.seeds() {
		if fruitless++; fruitless > l.Patience || l.stopped() {
			break
		}
		if best := l.searchFrom(seed, nil); best != nil && !known[best.term()] {
			known[best.term()], found, fruitless = true, append(found, best), 0
		}
	}
	for added := true; added; {
		added = l.addBest(found)
	}
}

// addBest adds the clause that does most for the open examples, if any is acceptable.
func (l *learner) addBest(candidates []*clause) bool {
	judge := l.scorer()
	var best *clause
	var gained [2]bitset
	for _, c := range candidates {
		if slices.Contains(l.theory, c) {
			continue
		}
		if covered, ended := l.measure(c); ended && judge.acceptable(c.merit) && (best == nil || judge.better(c.merit, best.merit)) {
			best, gained = c, covered
		}
	}
	if best == nil || l.stopped() {
		return false
	}
	l.theory = append(l.theory, best)
	l.open.subtract(gained[0])
	if l.opposed() == negative {
		l.spared.subtract(gained[1])
	}
	if slices.ContainsFunc(l.theory, (*clause).isRecursive) {
		l.open.subtract(l.solveTheory(l.theory, positive, l.open))
	}
	return true
}

// dropRedundant removes rules whose positives the other rules all cover.
func (l *learner) dropRedundant() {
	if slices.ContainsFunc(l.theory, (*clause).isRecursive) {
		return
	}
	covers := make([]bitset, len(l.theory))
	for i, c := range l.theory {
		covers[i] = l.cover(c, positive, l.train[positive])
	}
	for i := 0; i < len(l.theory); {
		own := slices.Clone(covers[i])
		for j, other := range covers {
			if j != i {
				own.subtract(other)
			}
		}
		if own.count() > 0 {
			i++
		} else {
			l.theory, covers = slices.Delete(l.theory, i, i+1), slices.Delete(covers, i, i+1)
		}
	}
}

// revise takes out each rule in turn, and puts back the best clause for what the others leave.
// The first rules were chosen with no regard to the later ones, and are often too general.
func (l *learner) revise() {
	if slices.ContainsFunc(l.theory, (*clause).isRecursive) {
		return
	}
	before := slices.Clone(l.open)
	for range len(l.theory) {
		old := l.theory[0]
		l.theory = l.theory[1:]
		l.reopen()
		covered, _ := l.measure(old)
		if !l.scorer().acceptable(old.merit) {
			old = nil
		}
		if best := l.improve(old, covered[0], l.SampleSize); best != nil {
			l.addBest([]*clause{best})
		}
	}
	l.incrementally(before)
}

// reopen works out anew which examples the theory leaves.
func (l *learner) reopen() {
	l.open, l.spared = slices.Clone(l.train[positive]), slices.Clone(l.train[l.opposed()])
	if l.program.Defines(l.target) {
		l.open.subtract(l.solveTheory(nil, positive, l.open))
	}
	for _, c := range l.theory {
		l.open.subtract(l.cover(c, positive, l.open))
		if l.opposed() == negative {
			l.spared.subtract(l.cover(c, negative, l.spared))
		}
	}
}
