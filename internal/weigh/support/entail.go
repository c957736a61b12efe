package support

import (
	"cmp"
	"math"
	"slices"

	"espalier/internal/language/sense"
)

const (
	// maxEntailments is how many of the best entailments are kept.
	maxEntailments = 20000
	// minUnrelated is how many of the shared pairs must differ in both arguments. One list gives many pairs, but
	// is one witness, and a triple must not vouch for its neighbour on no evidence but their own pair.
	minUnrelated = 2
	// ampleUnrelated is how many suffice where the two phrases are not used alike.
	ampleUnrelated = 4
	// maxPairRelations passes over a pair of arguments that is related in so many ways that it tells nothing.
	maxPairRelations = 48
	// minEntailmentScore drops relations that overlap by chance, as all frequent ones do.
	minEntailmentScore = 0.15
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

// overlap tallies the pairs of arguments that a premise shares with one other relation.
type overlap struct {
	pairs int32
	// unrelated holds the first few of them that have no argument in common.
	unrelated [ampleUnrelated]Triple
	found     int
}

func (o *overlap) add(t Triple) {
	o.pairs++
	if o.found < ampleUnrelated && !slices.ContainsFunc(o.unrelated[:o.found],
		func(u Triple) bool { return u.Subject == t.Subject || u.Object == t.Object }) {
		o.unrelated[o.found] = t
		o.found++
	}
}

// learnEntailments gives the best entailments first.
func (e *Evidence) learnEntailments() []Entailment {
	var found []Entailment
	// One premise at a time, so that the tallies are a flat array. Slot 2r+1 is relation r turned round.
	overlaps := make([]overlap, 2*len(e.pool.Relations))
	var touched []int32
	words := wordings{e.pool.Relations, map[int32]*sense.Vector{}}
	tally := func(place int32, group []entry, turned int32) {
		if len(group) > maxPairRelations {
			return
		}
		for _, other := range group {
			if slot := 2*other.relation + turned; other.relation != e.pool.Triples[place].Relation && !e.pool.sameOrigin(place, other.triple) {
				if overlaps[slot].add(e.pool.Triples[place]); overlaps[slot].pairs == 1 {
					touched = append(touched, slot)
				}
			}
		}
	}
	for premise := range int32(len(e.pool.Relations)) {
		places := e.byRelation.Of(premise)
		for _, place := range places {
			triple := e.pool.Triples[place]
			tally(place, e.exact.group(triple.Subject, triple.Object), 0)
			if triple.Subject != triple.Object {
				tally(place, e.exact.group(triple.Object, triple.Subject), 1)
			}
		}
		for _, slot := range touched {
			o := &overlaps[slot]
			score := float64(o.pairs) / float64(len(places)) * math.Log(float64(len(e.byRelation.Of(slot/2))))
			if o.found >= minUnrelated && score >= minEntailmentScore && (o.found == ampleUnrelated || words.akin(premise, slot/2)) &&
				!words.opposed(premise, slot/2) {
				found = append(found, Entailment{premise, slot / 2, slot%2 == 1, o.pairs, score})
			}
			*o = overlap{}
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
