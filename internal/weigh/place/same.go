package place

import (
	"slices"
	"strings"
	"unicode"

	"espalier/internal/ontology"
)

const mostMatches, sameCandidates, mostJudgedSame = 5, 10, 2

// IsKnown says whether the name more likely than not stands for the first of SameAs, or for a namesake of that.
func (a *Answer) IsKnown() bool { return isKnown(a.SameAs) }

func isKnown(matches []Match) bool {
	isLikely := func(counts func(name string) bool) bool {
		var sum float64
		for _, match := range matches {
			if counts(match.Name) {
				sum += match.Probability
			}
		}
		return sum >= 0.5
	}
	return isLikely(func(string) bool { return true }) &&
		isLikely(func(name string) bool { return newPhrase(name).key == newPhrase(matches[0].Name).key })
}

func (q *query) sameAs() []Match {
	if namesakes := q.namesakes(); len(namesakes) > 0 {
		return namesakes
	}
	candidates := q.sameFinalists(q.sameCandidates())
	q.rankFinally(candidates, &q.rankers.FinalSame)
	matches := make([]Match, len(candidates))
	for i, c := range candidates {
		matches[i] = Match{Term: c.term, Name: c.name.text, Probability: float64(c.probability)}
		if i < mostJudgedSame && c.probability >= LeastDescribed {
			matches[i].Features = slices.Clone(c.values)
		}
	}
	return matches
}

// namesakes gives the terms whose label or exact synonym is the name itself. They share the odds that it is used as the
// ontology uses it, and the network weighs a definition or sentence for each.
func (q *query) namesakes() []Match {
	const oddsOfKnownSense, labelOverSynonym, mostJudgedNamesakes = 50, 3, 8
	isInexact := func(number int32) bool { return q.names[number].scope != ontology.Exact }
	numbers := slices.DeleteFunc(slices.Clone(q.byKey[q.name.key]), isInexact)
	if len(numbers) == 0 && q.thorough {
		numbers = slices.DeleteFunc(q.spacedOtherwise(), isInexact)
	}
	terms := q.termsNamed(numbers)
	if q.thorough && !q.ontology.LinksBySense {
		// Of equals, the term with most names is the best known.
		sortByScore(terms, func(term ontology.TermID) float32 { return float32(len(q.namesOf(term))) })
	}
	odds := q.senseOdds(q.name.key, terms)
	candidates := make([]*candidate, len(terms))
	for i, term := range terms {
		number := numbers[slices.IndexFunc(numbers, func(number int32) bool { return q.names[number].term == term })]
		candidates[i] = &candidate{term: term, name: &q.names[number], prior: odds[i] * oddsOfKnownSense}
		if number != q.numbers[term].label && !q.ontology.LinksBySense {
			candidates[i].prior /= labelOverSynonym
		}
	}
	sortByScore(candidates, func(c *candidate) float32 { return c.prior })
	if asked := q.asked(); asked != q.Name && !q.Quick {
		candidates = candidates[:min(len(candidates), mostJudgedNamesakes)]
		for i, verdict := range q.judge(asked, candidates) {
			candidates[i].prior *= expOf(verdict.logOdds(same))
		}
		sortByScore(candidates, func(c *candidate) float32 { return c.prior })
	}
	sum := float32(1)
	for _, c := range candidates {
		sum += float32(c.prior)
	}
	var matches []Match
	for _, c := range candidates[:min(len(candidates), mostMatches)] {
		matches = append(matches, Match{Term: c.term, Name: c.name.text, Probability: float64(c.prior / sum)})
	}
	return matches
}

// spacedOtherwise gives the names that have the request's letters, such as "preauricular pit" for "pre-auricular pit".
func (q *query) spacedOtherwise() (numbers []int32) {
	for _, neighbour := range q.neighbours {
		for number := q.numbers[neighbour.term].label; number < q.numbers[neighbour.term].end; number++ {
			if q.isSpelled(q.names[number].phrase) {
				numbers = append(numbers, number)
			}
		}
	}
	return numbers
}

func (q *query) isSpelled(other phrase) bool {
	return other.key == q.name.key || q.thorough && closedUp(other.words) == closedUp(q.name.words)
}

// closedUp joins words, but keeps numbers apart from each other, and a single letter from the letters beside it.
func closedUp(words []string) string {
	var joined strings.Builder
	for i, word := range words {
		if i > 0 {
			before := words[i-1]
			endsInDigit, startsWithDigit := unicode.IsDigit(rune(before[len(before)-1])), unicode.IsDigit(rune(word[0]))
			if endsInDigit == startsWithDigit && (endsInDigit || min(len(before), len(word)) == 1) {
				joined.WriteByte(' ')
			}
		}
		joined.WriteString(word)
	}
	return joined.String()
}

func (q *query) sameCandidates() []*candidate {
	overall := func(l *likeness) float32 {
		return 2*l.by[byName] + l.by[byQuick] + l.by[bySpelling] + truth(slices.Contains(q.rewordings, l.term))/2
	}
	nearest := bestOf(q.neighbours, sameCandidates, overall)
	candidates := make([]*candidate, len(nearest))
	narrower := q.countNarrower()
	alignments, least := make([]alignment, len(nearest)), float32(6)
	for i, like := range nearest {
		alignments[i] = q.align(like.term)
		least = min(least, alignments[i].cost())
	}
	for i, like := range nearest {
		rival := nearest[0]
		if i == 0 {
			rival = nearest[min(1, len(nearest)-1)]
		}
		c := &candidate{term: like.term, name: &q.names[alignments[i].name], row: q.newRow()}
		for _, v := range []view{byName, byQuick, bySpelling} {
			c.add(like.by[v], viewNames[v])
			c.add(like.by[v]-q.best[v], viewNames[v], "less the nearest")
			c.add(like.by[v]-rival.by[v], viewNames[v], "less the rival")
		}
		c.add(alignments[i].extra, "unaligned in it")
		c.add(alignments[i].missing, "unaligned in the term")
		c.add(alignments[i].worst, "worst aligned word")
		c.add(alignments[i].cost()-least, "unaligned beside the best")
		c.flag(slices.Contains(q.rewordings, like.term), "reworded")
		c.count(narrower, "terms with all its words and more")
		c.flag(c.name == q.label(like.term), "by the label")
		q.describeDifference(&c.row, c.name)
		q.describeNames(&c.row, like, nearest)
		candidates[i] = c
	}
	return candidates
}

// countNarrower counts the neighbours that have a name with all the request's words and more. With several, it may be their parent.
func (q *query) countNarrower() (count int) {
	isNarrower := func(number int32) bool {
		other := &q.names[number]
		return len(other.words) > len(q.name.words) && len(contentWords(q.name.without(&other.phrase))) == 0
	}
	for _, l := range q.neighbours {
		count += int(truth(slices.ContainsFunc(l.names, isNarrower)))
	}
	return count
}

func (q *query) sameFinalists(candidates []*candidate) []*candidate {
	q.rankFirst(candidates, &q.rankers.FirstSame)
	kept := candidates[:min(len(candidates), mostMatches)]
	var judged []*candidate
	for rank, c := range kept {
		if !q.Quick && rank < mostJudgedSame && c.prior > worthJudging {
			judged = append(judged, c)
		}
	}
	q.addJudgements(kept, judged, q.Name, same)
	return kept
}
