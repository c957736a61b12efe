package judge

import (
	"cmp"
	"math"
	"slices"
)

const (
	// maxEntailments is how many of the best entailments are kept.
	maxEntailments = 20000
	// minShared keeps a triple from vouching for its neighbour on no evidence but their own pair of arguments.
	minShared = 2
	// maxPairRelations passes over a pair of arguments that is related in so many ways that it tells nothing.
	maxPairRelations = 48
	// minEntailmentScore drops relations that overlap by chance, as all frequent ones do.
	minEntailmentScore = 0.25
)

// Entailment says that where Premise holds, Conclusion does: of the same arguments, or if Turned, of them swapped.
type Entailment struct {
	Premise, Conclusion int32
	Turned              bool
	// Shared counts the pairs of arguments that both relations have.
	Shared int32
	// Score is the share of the premise's pairs that are shared, times the log of the conclusion's number of pairs.
	Score float64
}

type entailmentKey struct {
	premise, conclusion int32
	turned              bool
}

// learnEntailments gives the best entailments first.
func (e *Evidence) learnEntailments() []Entailment {
	var found []Entailment
	// One premise at a time, so that the tallies are a flat array. Slot 2r+1 is relation r turned round.
	shared := make([]int32, 2*len(e.pool.Relations))
	var touched []int32
	tally := func(group []entry, premise, turned int32) {
		if len(group) > maxPairRelations {
			return
		}
		for _, other := range group {
			if slot := 2*other.relation + turned; other.relation != premise {
				if shared[slot]++; shared[slot] == 1 {
					touched = append(touched, slot)
				}
			}
		}
	}
	for premise := range int32(len(e.pool.Relations)) {
		places := e.byRelation.of(premise)
		for _, place := range places {
			triple := e.pool.Triples[place]
			tally(e.exact.group(triple.Subject, triple.Object), premise, 0)
			if triple.Subject != triple.Object {
				tally(e.exact.group(triple.Object, triple.Subject), premise, 1)
			}
		}
		for _, slot := range touched {
			score := float64(shared[slot]) / float64(len(places)) * math.Log(float64(len(e.byRelation.of(slot/2))))
			if shared[slot] >= minShared && score >= minEntailmentScore {
				found = append(found, Entailment{premise, slot / 2, slot%2 == 1, shared[slot], score})
			}
			shared[slot] = 0
		}
		touched = touched[:0]
	}
	slices.SortStableFunc(found, func(a, b Entailment) int { return cmp.Compare(b.Score, a.Score) })
	return found[:min(len(found), maxEntailments)]
}

// useEntailments prepares the look-ups that finding supporters needs.
func (e *Evidence) useEntailments(entailments []Entailment) {
	e.Entailments = entailments
	e.entails = make(map[entailmentKey]struct{}, len(entailments))
	e.related = make([][]int32, len(e.pool.Relations))
	for relation := range e.related {
		e.related[relation] = []int32{int32(relation)}
	}
	for _, entailment := range entailments {
		premise, conclusion := entailment.Premise, entailment.Conclusion
		e.entails[entailmentKey{premise, conclusion, entailment.Turned}] = struct{}{}
		if !entailment.Turned {
			e.related[premise] = append(e.related[premise], conclusion)
			e.related[conclusion] = append(e.related[conclusion], premise)
		}
	}
	for relation, related := range e.related {
		slices.Sort(related)
		e.related[relation] = slices.Compact(related)
	}
}
