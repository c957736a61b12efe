package place

import (
	"slices"
	"strings"
	"unicode"

	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

const mostMatches, sameCandidates, mostJudgedSame = 5, 12, 2

// IsKnown says whether the name more likely than not stands for the first of SameAs, or for a namesake of that.
func (a *Answer) IsKnown() bool { return isKnown(a.SameAs) }

func isKnown(matches []Match) bool {
	var sum float64
	for _, match := range matches {
		if newPhrase(match.Name).key == newPhrase(matches[0].Name).key {
			sum += match.Probability
		}
	}
	return sum >= 0.5
}

func (q *query) sameAs() []Match {
	if namesakes := q.namesakes(); len(namesakes) > 0 {
		return namesakes
	}
	candidates := q.sameFinalists(q.sameCandidates())
	rankFinally(candidates, &q.rankers.FinalSame)
	matches := make([]Match, len(candidates))
	for i, c := range candidates {
		matches[i] = Match{c.term, c.name.text, float64(c.probability)}
	}
	return matches
}

// namesakes gives the terms whose label or exact synonym is the name itself. They share the odds that it is used as the
// ontology uses it, and the network weighs a definition or sentence for each.
func (q *query) namesakes() []Match {
	const oddsOfKnownSense, labelOverSynonym, mostJudgedNamesakes = 50, 3, 8
	numbers := slices.DeleteFunc(slices.Clone(q.byKey[q.name.key]), func(number int32) bool { return q.names[number].scope != ontology.Exact })
	terms := q.termsNamed(numbers)
	odds := q.senseOdds(q.name.key, terms)
	candidates := make([]*candidate, len(terms))
	for i, term := range terms {
		number := numbers[slices.IndexFunc(numbers, func(number int32) bool { return q.names[number].term == term })]
		candidates[i] = &candidate{term: term, name: &q.names[number], prior: odds[i] * oddsOfKnownSense}
		if number != q.entries[term].label && !q.ontology.IsWordNet {
			candidates[i].prior /= labelOverSynonym
		}
	}
	sortByScore(candidates, func(c *candidate) float32 { return c.prior })
	if asked := q.asked(); asked != q.Name && !q.Quick {
		candidates = candidates[:min(len(candidates), mostJudgedNamesakes)]
		for i, verdict := range q.judge(asked, candidates) {
			candidates[i].prior = candidates[i].prior * expOf(verdict.logOdds(same))
		}
		sortByScore(candidates, func(c *candidate) float32 { return c.prior })
	}
	sum := float32(1)
	for _, c := range candidates {
		sum += float32(c.prior)
	}
	var matches []Match
	for _, c := range candidates[:min(len(candidates), mostMatches)] {
		matches = append(matches, Match{c.term, c.name.text, float64(c.prior / sum)})
	}
	return matches
}

func (q *query) sameCandidates() []*candidate {
	overall := func(l *likeness) float32 { return 2*l.by[byName] + l.by[byQuick] + l.by[bySpelling] }
	nearest := slices.Clone(q.neighbours)
	sortByScore(nearest, overall)
	nearest = nearest[:min(len(nearest), sameCandidates)]
	candidates := make([]*candidate, len(nearest))
	for i, like := range nearest {
		rival := nearest[0]
		if i == 0 {
			rival = nearest[min(1, len(nearest)-1)]
		}
		c := &candidate{term: like.term, name: q.closestName(like), row: q.newRow()}
		for _, v := range []view{byName, byQuick, bySpelling} {
			c.add(like.by[v], viewNames[v])
			c.add(like.by[v]-q.best[v], viewNames[v], "less the nearest")
			c.add(like.by[v]-rival.by[v], viewNames[v], "less the rival")
		}
		q.describeDifference(c.row, c.name)
		q.describeNames(c.row, like, nearest)
		candidates[i] = c
	}
	return candidates
}

// closestName gives the term's name that has the most in common with the request's.
func (q *query) closestName(like *likeness) *name {
	var closest *name
	var best float32
	for i, vector := range q.vectors.of(q.network, q.textsOf(like.names)) {
		n := &q.names[like.names[i]]
		if score := 2*encoder.Dot(q.vector, vector) + q.spelling.likeness(q.spelled, like.names[i]); i == 0 || score > best {
			closest, best = n, score
		}
	}
	return closest
}

func (q *query) textsOf(names []int32) []string {
	texts := make([]string, len(names))
	for i, number := range names {
		texts[i] = q.names[number].text
	}
	return texts
}

// describeDifference looks at the words in which two names differ.
func (q *query) describeDifference(r *row, other *name) {
	extra, missing := q.name.without(&other.phrase), other.without(&q.name)
	r.add(q.covered(&q.name, &other.phrase), "its words in the term")
	r.add(q.covered(&other.phrase, &q.name), "the term's words in it")
	r.add(q.unsharedLikeness(&q.name, &other.phrase), "likeness of the other words")
	r.flag(len(extra)+len(missing) == 0, "same words")
	r.flag(strings.ReplaceAll(q.name.key, " ", "") == strings.ReplaceAll(other.key, " ", ""), "same letters")
	r.flag(q.name.headWord() == other.headWord(), "same head")
	r.flag(strings.HasSuffix(q.name.key, " "+other.key), "ends in the term")
	r.flag(strings.HasSuffix(other.key, " "+q.name.key), "the term ends in it")
	r.flag(q.name.key == other.initials() || other.key == q.name.initials(), "initials")
	r.flag(lexicon.IsAbbreviation(q.Name), "abbreviation")
	r.flag(other.scope != ontology.Exact, "inexact synonym")
	r.flag(areSynonyms(q.senses(strings.Join(extra, " ")), q.senses(strings.Join(missing, " "))), "the other words are synonyms")
	r.count(len(q.name.words), "words")
	r.count(len(other.words), "the term's words")
	r.count(q.timesSwapped(extra, missing, other.term), "terms with this swap")
	r.count(q.timesContrasted(extra, missing)+q.timesContrasted(missing, extra), "terms that this swap tells apart")
	q.describeLeftOver(r, extra, missing, "extra")
	q.describeLeftOver(r, missing, extra, "missing")
}

// describeLeftOver says how much the words that one name has alone matter, and whether the other has their like.
func (q *query) describeLeftOver(r *row, words, others []string, kind string) {
	var rarest, unmatched float32
	worstCosine, worstStem := float32(1), float32(1)
	var numbered, negated bool
	for _, word := range words {
		var cosine, stem float32
		vector := q.model.Quick(word)
		for _, other := range others {
			cosine, stem = max(cosine, encoder.Dot(vector, q.model.Quick(other))), max(stem, sharedStem(word, other))
		}
		rarity := q.rarity(word) / q.rarity("")
		rarest, unmatched = max(rarest, rarity), unmatched+float32(rarity*(1-max(cosine, stem)))
		worstCosine, worstStem = min(worstCosine, cosine), min(worstStem, stem)
		numbered = numbered || len(word) == 1 || strings.ContainsFunc(word, unicode.IsDigit)
		negated = negated || lexicon.IsPrivative(word)
	}
	r.count(len(words), kind, "words")
	r.flag(len(words) == 0, "no", kind, "word")
	r.add(rarest, "rarest", kind, "word")
	r.add(min(unmatched, 3), "unmatched", kind, "words")
	r.add(worstCosine, "worst cosine of", kind, "words")
	r.add(worstStem, "worst stem of", kind, "words")
	r.flag(numbered, kind, "number")
	r.flag(negated, kind, "negation")
}

func sharedStem(a, b string) float32 {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return share(n, max(len(a), len(b)))
}

func areSynonyms(a, b []wordnet.Synset) bool {
	return slices.ContainsFunc(a, func(sense wordnet.Synset) bool { return slices.Contains(b, sense) })
}

// describeNames looks at all the term's names, and at its kin among the nearest terms.
func (q *query) describeNames(r *row, like *likeness, nearest []*likeness) {
	var all phrase
	var seen, children, siblings int
	var synonym, spelled bool
	senses := q.senses(q.name.key)
	names := q.namesOf(like.term)
	for i := range names {
		if n := &names[i]; q.sees(n) {
			seen++
			all.words = append(all.words, n.words...)
			synonym = synonym || len(senses) > 0 && areSynonyms(senses, q.senses(n.key))
			spelled = spelled || n.key == q.name.key
		}
	}
	parents := q.parentsOf(like.term)
	for _, other := range nearest {
		above := q.parentsOf(other.term)
		children += int(truth(slices.Contains(above, like.term)))
		siblings += int(truth(other != like && len(parents) > 0 && slices.Contains(above, parents[0])))
	}
	r.add(q.covered(&q.name, &all), "its words in any name")
	r.add(encoder.Dot(q.quick, names[0].quick), "quick likeness of the label")
	r.add(q.covered(&q.name, &q.entries[like.term].definition), "its words in the definition")
	r.flag(seen > 1, "has synonyms")
	r.flag(synonym, "synonyms in WordNet")
	r.flag(spelled, "an inexact synonym is the name")
	r.flag(len(senses) > 0, "in WordNet")
	r.count(children, "children among the nearest")
	r.count(siblings, "siblings among the nearest")
	r.count(min(len(q.live), 1000), "terms")
}

func (q *query) sameFinalists(candidates []*candidate) []*candidate {
	rankFirst(candidates, &q.rankers.FirstSame, nil)
	kept := candidates[:min(len(candidates), mostMatches)]
	var judged []*candidate
	for rank, c := range kept {
		if !q.Quick && rank < mostJudgedSame && c.prior > 3*worthJudging {
			judged = append(judged, c)
		}
	}
	q.addJudgements(kept, judged, q.Name, same)
	return kept
}
