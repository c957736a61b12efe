package ilp

import (
	"slices"

	"espalier/internal/prolog"
)

// construct learns a theory from some of the examples.
func (e *evaluator) construct(train selection) []*clause {
	l := &learner{evaluator: e, train: train, open: slices.Clone(train[positive]), spared: slices.Clone(train[e.opposed()])}
	if e.program.Defines(e.target) {
		l.open.subtract(e.solveTheory(nil, positive, l.open))
	}
	for {
		before := len(l.theory)
		if e.Global {
			l.globally()
		} else {
			l.incrementally()
		}
		// A recursive clause may have lacked only its base case.
		if !e.mayRecurse() || len(l.theory) == before || e.stopped() {
			break
		}
	}
	l.dropRedundant()
	return l.theory
}

// incrementally adds the best clause of a few searches, sets aside what it covers, and repeats.
func (l *learner) incrementally() {
	seeds := l.seeds()
	for fruitless := 0; len(seeds) > 0 && fruitless < l.Patience; {
		var found []*clause
		var fruitful []int
		for len(seeds) > 0 && len(found) < max(l.SampleSize, 1) && fruitless < l.Patience && !l.stopped() {
			seed := seeds[0]
			if seeds = seeds[1:]; !l.open.has(seed) {
				continue
			}
			fruitless++
			if best := l.searchFrom(seed); best != nil {
				found, fruitful, fruitless = append(found, best), append(fruitful, seed), 0
			}
		}
		if !l.addBest(found) {
			return
		}
		seeds = append(seeds, fruitful...)
	}
}

// globally searches from every positive example, and then picks among all that was found.
func (l *learner) globally() {
	var found []*clause
	known, fruitless := map[prolog.Term]bool{}, 0
	for _, seed := range l.seeds() {
		if fruitless++; fruitless > l.Patience || l.stopped() {
			break
		}
		if best := l.searchFrom(seed); best != nil && !known[best.term()] {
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
	if l.Evaluation != PositivesOnly {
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
