package place

import "espalier/internal/language/kernel"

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
