package place

import (
	"context"
	"math"
	"slices"

	"espalier/internal/language/kernel"
	"espalier/internal/ontology"
)

// fewestToAdapt is the size below which an ontology has too little to teach.
const fewestToAdapt = 150

// trial is a hidden term's best candidates, and which of them are its parents.
type trial struct {
	candidates []*candidate
	right      []bool
}

// teachers lists the terms that have a parent and pass a test, if they are enough to learn from.
// WordNet has none, as the rankers were trained on it.
func (p *Placer) teachers(passes func(*ontology.Term) bool) (ids []ontology.TermID) {
	if p.ontology.IsGeneral || p.unadapted {
		return nil
	}
	for id := range p.ontology.Terms {
		if term := &p.ontology.Terms[id]; isLive(term) && len(term.Parents) > 0 && passes(term) {
			ids = append(ids, ontology.TermID(id))
		}
	}
	if len(ids) < fewestToAdapt {
		return nil
	}
	return ids
}

// try ranks the parents of hidden terms, and gives the trials that have a right one.
func (p *Placer) try(ctx context.Context, requests []Request, rank func(*query) []*candidate) ([]trial, error) {
	all := make([]trial, len(requests))
	err := p.eachBlock(ctx, len(requests), func(w *worker, first, last int) {
		w.each(requests[first:last], func(i int, q *query) {
			t := &all[first+i]
			for _, c := range rank(q) {
				t.candidates = append(t.candidates, &candidate{score: c.score, hidden: slices.Clone(c.hidden)})
				t.right = append(t.right, slices.Contains(q.parentsOf(q.Hidden[0]), c.term))
			}
		})
	})
	return slices.DeleteFunc(all, func(t trial) bool { return !slices.Contains(t.right, true) }), err
}

// learnCorrection hides terms, places them by name, and learns weights for the first ranker's hidden units from where they really are.
func (p *Placer) learnCorrection(ctx context.Context) ([]float32, error) {
	const mostTrials, caution, rate = 400, 30, 0.05
	var requests []Request
	for _, id := range spread(p.teachers(func(*ontology.Term) bool { return true }), mostTrials) {
		requests = append(requests, Request{Name: p.ontology.Terms[id].Label, Hidden: []ontology.TermID{id}})
	}
	all, err := p.try(ctx, requests, func(q *query) []*candidate {
		best := q.rankFirst(q.parentCandidates(), &p.rankers.FirstParent, nil)
		return best[:min(len(best), finalists)]
	})
	return fitCorrection(all, caution, rate), err
}

// fitCorrection finds, by Adagrad, the weights that make the true parents most probable. Caution pulls them towards 0.
func fitCorrection(all []trial, caution, rate float32) []float32 {
	const rounds = 60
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
			first := t.candidates[0].score + dot(weights, t.candidates[0].hidden)
			for i, c := range t.candidates {
				odds[i] = expOf(min(30, c.score+dot(weights, c.hidden)-first))
				sum, rightSum = sum+odds[i], rightSum+float32(odds[i]*truth(t.right[i]))
			}
			for i, c := range t.candidates {
				excess := []float32{odds[i]/sum - odds[i]*truth(t.right[i])/rightSum}
				kernel.Combine(gradient, excess, c.hidden, width)
			}
		}
		for k, slope := range gradient {
			squares[k] += float32(slope * slope)
			weights[k] -= rate * slope / float32(math.Sqrt(float64(squares[k]+1e-6)))
		}
	}
	return weights
}

// dot keeps four sums, so that no addition waits for the one before.
func dot(a, b []float32) float32 {
	var p, q, r, s float32
	for i := 0; i < len(a); i += 4 {
		x, y := (*[4]float32)(a[i:]), (*[4]float32)(b[i:])
		p, q, r, s = p+float32(x[0]*y[0]), q+float32(x[1]*y[1]), r+float32(x[2]*y[2]), s+float32(x[3]*y[3])
	}
	return p + q + r + s
}
