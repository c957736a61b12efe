package place

import (
	"context"
	"math"
	"slices"

	"espalier/internal/ontology"
)

const (
	// fewestToAdapt is the size below which an ontology has too little to teach, and trials how many of its terms are hidden.
	fewestToAdapt, trials = 150, 400
	// caution pulls the correction towards none.
	caution = 30
)

// trial is a hidden term's best candidates, and which of them are its parents.
type trial struct {
	candidates []*candidate
	right      []bool
}

// adapt hides terms of the ontology, places them, and learns a correction to the first ranker from where they really are.
// WordNet needs none, as the rankers were trained on it.
func (p *Placer) adapt(ctx context.Context, defined bool) ([]float32, error) {
	terms := p.ontology.Terms
	var placed []ontology.TermID
	for id := range terms {
		if term := &terms[id]; isLive(term) && len(term.Parents) > 0 && (!defined || term.Definition != "") {
			placed = append(placed, ontology.TermID(id))
		}
	}
	if len(placed) < fewestToAdapt || p.ontology.IsWordNet || p.unadapted {
		return nil, nil
	}
	var requests []Request
	for _, id := range spread(placed, trials) {
		request := Request{Name: terms[id].Label, Hidden: []ontology.TermID{id}}
		if defined {
			request.Definition = terms[id].Definition
		}
		requests = append(requests, request)
	}
	all := make([]trial, len(requests))
	err := p.eachBlock(ctx, len(requests), func(w *worker, first, last int) {
		for i, q := range w.retrieve(requests[first:last]) {
			t := trial{candidates: q.parentCandidates()}
			rankFirst(t.candidates, &p.rankers.FirstParent, nil)
			t.candidates = t.candidates[:min(len(t.candidates), finalists)]
			for _, c := range t.candidates {
				t.right = append(t.right, slices.Contains(q.parentsOf(q.Hidden[0]), c.term))
			}
			all[first+i] = t
		}
	})
	return fitCorrection(slices.DeleteFunc(all, func(t trial) bool { return !slices.Contains(t.right, true) })), err
}

// fitCorrection finds, by Adagrad, the weights on the ranker's hidden units that make the true parents most probable.
func fitCorrection(all []trial) []float32 {
	const rounds, rate = 60, 0.05
	if len(all) == 0 {
		return nil
	}
	width := len(all[0].candidates[0].hidden)
	weights, gradient, squares := make([]float32, width), make([]float32, width), make([]float32, width)
	odds := make([]float32, finalists)
	for range rounds {
		for k, weight := range weights {
			gradient[k] = caution * weight
		}
		for _, t := range all {
			sum, rightSum := float32(1e-20), float32(1e-20)
			for i, c := range t.candidates {
				odds[i] = expOf(min(30, c.score-t.candidates[0].score+dot(weights, c.hidden)-dot(weights, t.candidates[0].hidden)))
				sum, rightSum = sum+odds[i], rightSum+float32(odds[i]*truth(t.right[i]))
			}
			for i, c := range t.candidates {
				excess := odds[i]/sum - odds[i]*truth(t.right[i])/rightSum
				for k, value := range c.hidden {
					gradient[k] += float32(excess * value)
				}
			}
		}
		for k, slope := range gradient {
			squares[k] += float32(slope * slope)
			weights[k] -= rate * slope / float32(math.Sqrt(float64(squares[k]+1e-6)))
		}
	}
	return weights
}

func dot(a, b []float32) float32 {
	var sum float32
	for i, value := range a {
		sum += float32(value * b[i])
	}
	return sum
}
