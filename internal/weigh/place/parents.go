package place

import (
	"slices"

	"espalier/internal/language/kernel"
	"espalier/internal/ontology"
)

const (
	mostParents = 10
	// finalists is how many candidates the second ranker sees, and mostJudged how many of them the network does.
	finalists, mostJudged = 14, 3
	// worthJudging is the first ranker's probability below which the network would hardly change the answer.
	worthJudging = 0.09
)

// candidate is a term on its way through the rankers.
type candidate struct {
	term ontology.TermID
	// name is the one of its names by which it is shown.
	name *name
	row
	// score is the first ranker's, and prior the probability made of it.
	score, prior float32
	// probability is that of being the answer, and under that of lying above it.
	probability, under float32
}

// rankFirst sorts candidates by the first ranker. Its scores are odds against there being no answer among them.
func (q *query) rankFirst(candidates []*candidate, ranker *Ranker) {
	sum := float32(1)
	for _, c := range candidates {
		c.score = min(30, ranker.apply(c.values, q.room(ranker.units()))[0])
		c.prior = expOf(c.score)
		sum += c.prior
	}
	for _, c := range candidates {
		c.prior /= sum
	}
	sortByScore(candidates, func(c *candidate) float32 { return c.score })
}

// rankFinally gives candidates their probabilities, and sorts them by those.
func (q *query) rankFinally(candidates []*candidate, ranker *Ranker) {
	for _, c := range candidates {
		logOdds := ranker.apply(c.values, q.room(ranker.units()))
		c.probability, c.under = sigmoid(logOdds[0]), sigmoid(max(logOdds[0], logOdds[1]))
	}
	sortByScore(candidates, func(c *candidate) float32 { return c.probability })
}

func (q *query) parentCandidates() []*candidate {
	q.gatherEvidence()
	q.compareCandidates()
	all, candidates := make([]candidate, len(q.candidates)), make([]*candidate, len(q.candidates))
	request := q.newRow()
	q.describeRequest(&request)
	for i, class := range q.candidates {
		c := &all[i]
		c.term, c.name, c.row, candidates[i] = class, q.label(class), q.newRow(), c
		q.describeParent(&c.row, q.known(class))
		c.values, c.names = append(c.values, request.values...), append(c.names, request.names...)
	}
	return candidates
}

// parentFinalists keeps the best candidates and the stated ones, and adds what the second ranker needs to their features.
func (q *query) parentFinalists(candidates []*candidate) []*candidate {
	q.rankFirst(candidates, &q.rankers.FirstParent)
	var kept, judged []*candidate
	var total float32
	for rank, c := range candidates {
		total, q.known(c.term).prior = total+c.prior, c.prior
		stated := slices.Contains(q.Stated, c.term)
		if rank >= finalists && !stated {
			continue
		}
		kept = append(kept, c)
		c.values, q.known(c.term).finalist = append(q.room(len(q.rankers.FinalParent.Features)+kernel.CombineWidth), c.values...), len(kept)
		q.describeWords(&c.row, q.known(c.term).likeness)
		q.describeChildren(&c.row, c.term)
		q.describeKin(&c.row, c.term)
		if !q.Quick && (stated || rank == 0 || rank < mostJudged && c.prior > worthJudging) {
			judged = append(judged, c)
		}
		for _, above := range q.ancestorsOf(c.term) {
			e := q.evidenceFor(above.class)
			e.below += c.prior
			e.directlyBelow += float32(c.prior * truth(above.steps == 1))
		}
	}
	q.describeSurroundings(kept)
	q.addJudgements(kept, judged, q.asked(), direct)
	for _, c := range kept {
		var above float32
		for _, ancestor := range q.ancestorsOf(c.term) {
			above += q.known(ancestor.class).prior
		}
		e := q.known(c.term)
		c.add(total, "first ranker's sum")
		c.add(e.below, "first ranker's sum below")
		c.add(logOf(0.001+e.below+c.prior), "first ranker's log sum at or below")
		c.add(e.directlyBelow, "first ranker's sum of children")
		c.add(above, "first ranker's sum above")
	}
	return kept
}

func (q *query) parents(same []Match) []Parent {
	stated := q.Stated
	// A name that the ontology has belongs where its term is.
	var known Match
	var itsParents []ontology.TermID
	if isKnown(same) && q.isSpelled(newPhrase(same[0].Name)) {
		known, itsParents = same[0], q.parentsOf(same[0].Term)
		q.Stated = slices.Concat(stated, itsParents)
	}
	candidates := q.parentFinalists(q.parentCandidates())
	q.rankFinally(candidates, &q.rankers.FinalParent)
	q.refine(candidates)
	if sure := float32(known.Probability); sure > 0 {
		ancestors := q.ancestorsOf(known.Term)
		for _, c := range candidates {
			isAbove := slices.ContainsFunc(ancestors, func(a ancestor) bool { return a.class == c.term })
			c.probability = float32(c.probability*(1-sure)) + float32(sure*truth(slices.Contains(itsParents, c.term)))
			c.under = float32(c.under*(1-sure)) + float32(sure*truth(isAbove))
		}
		sortByScore(candidates, func(c *candidate) float32 { return c.probability })
	}
	var parents []Parent
	for rank, c := range candidates {
		if rank >= mostParents && !slices.Contains(stated, c.term) {
			continue
		}
		reason := q.reason(c.term)
		if slices.Contains(itsParents, c.term) {
			reason = "the ontology has " + q.terms[known.Term].Label + " there"
		}
		parents = append(parents, Parent{c.term, float64(c.probability), float64(c.under), reason, slices.Clone(c.values)})
	}
	return parents
}
