package place

import (
	"context"
	"math"
	"strings"

	"espalier/internal/language/kernel"
	"espalier/internal/ontology"
)

// isRefined says whether a request is ranked as the ontology's definitions teach. A bare genus, "a small bird", is not like them.
func (p *Placer) isRefined(r *Request) bool {
	const longestGenus = 5
	return p.thorough && strings.Count(r.Definition, " ") >= longestGenus
}

// learnRefinement hides defined terms, places them, and learns a weight for each of the final ranker's features from where they really are.
func (p *Placer) learnRefinement(ctx context.Context) ([]float32, error) {
	const mostTrials, rivals, caution, rate = 1500, 10, 200, 0.02
	terms := p.ontology.Terms
	// A requested term is to be the ontology's own, and imported ones follow other editors' habits.
	defined := p.teachers(func(term *ontology.Term) bool { return term.Definition != "" && term.Source == "" })
	var requests []Request
	for _, id := range spread(defined, mostTrials) {
		requests = append(requests, Request{Name: terms[id].Label, Definition: terms[id].Definition, Hidden: []ontology.TermID{id}, Quick: true})
	}
	all, err := p.try(ctx, requests, func(q *query) []*candidate {
		best := q.parentFinalists(q.parentCandidates())
		q.rankFinally(best, &p.rankers.FinalParent)
		for _, c := range best {
			c.score, c.hidden = logOddsOf(c.probability), q.habitsOf(c)
		}
		return best[:min(len(best), rivals)]
	})
	if len(all) == 0 {
		return nil, err
	}
	spreads := standardise(all)
	weights := fitCorrection(all, caution, rate)
	for k := range weights {
		weights[k] /= spreads[k]
	}
	return weights, err
}

// habitsOf gives the final ranker's features and some that only one ontology can weigh, filled up to a length that the kernels take.
func (q *query) habitsOf(c *candidate) []float32 {
	const step = kernel.CombineWidth
	children, own := spread(q.childrenOf(c.term), mostChildren), 0
	for _, child := range children {
		own += int(truth(q.terms[child].Source == ""))
	}
	values := c.values
	values = append(values, truth(q.terms[c.term].Source == ""), truth(own > 0), share(len(children)-own, len(children)))
	return append(values, make([]float32, (step-len(values)%step)%step)...)
}

// standardise measures each feature from its mean among a trial's candidates, in units of its spread, and gives the spreads.
func standardise(all []trial) []float32 {
	const least = 0.1
	spreads := make([]float32, len(all[0].candidates[0].hidden))
	for k := range spreads {
		var squares, count float32
		for _, t := range all {
			var mean float32
			for _, c := range t.candidates {
				mean += c.hidden[k] / float32(len(t.candidates))
			}
			for _, c := range t.candidates {
				c.hidden[k] -= mean
				squares, count = squares+float32(c.hidden[k]*c.hidden[k]), count+1
			}
		}
		spreads[k] = max(least, float32(math.Sqrt(float64(squares/count))))
		for _, t := range all {
			for _, c := range t.candidates {
				c.hidden[k] /= spreads[k]
			}
		}
	}
	return spreads
}

// refine moves probability between the candidates by the weights, and sorts them again. The probabilities keep their sum.
func (q *query) refine(candidates []*candidate) {
	if len(q.refinement) == 0 {
		return
	}
	var sum float32
	for _, c := range candidates {
		sum, c.score = sum+c.probability, logOddsOf(c.probability)+dot(q.refinement, q.habitsOf(c))
	}
	// Bisection finds the shift of all log odds that restores the sum.
	low, high := float32(-64), float32(64)
	for range 24 {
		shift, shiftedSum := (low+high)/2, float32(0)
		for _, c := range candidates {
			c.probability = sigmoid(c.score + shift)
			shiftedSum += c.probability
		}
		if shiftedSum < sum {
			low = shift
		} else {
			high = shift
		}
	}
	for _, c := range candidates {
		c.under = max(c.under, c.probability)
	}
	sortByScore(candidates, func(c *candidate) float32 { return c.probability })
}
