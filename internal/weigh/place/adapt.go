package place

import (
	"context"
	"math"
	"slices"
	"strings"

	"espalier/internal/language/kernel"
	"espalier/internal/ontology"
)

const (
	// fewestToAdapt is the size below which an ontology has too little to teach, and trials how many of its terms are hidden.
	fewestToAdapt, trials = 150, 400
	// caution pulls the correction towards none.
	caution = 30
)

// A kind of request has a correction of its own.
type kind int

const (
	named kind = iota
	defined
	kinds
)

// kindOf takes a bare genus, such as "a small bird", for no definition, as the ontology's own are not like it.
func (p *Placer) kindOf(r *Request) kind {
	const longestGenus = 5
	if p.thorough && strings.Count(r.Definition, " ") >= longestGenus {
		return defined
	}
	return named
}

// trial is a hidden term's best candidates, and which of them are its parents.
type trial struct {
	candidates []*candidate
	right      []bool
}

// adapt hides terms of the ontology, places them, and learns a correction to the first ranker from where they really are.
// WordNet needs none, as the rankers were trained on it.
func (p *Placer) adapt(ctx context.Context, of kind) ([]float32, error) {
	terms := p.ontology.Terms
	var placed []ontology.TermID
	for id := range terms {
		if term := &terms[id]; isLive(term) && len(term.Parents) > 0 && (of == named || term.Definition != "") {
			placed = append(placed, ontology.TermID(id))
		}
	}
	if len(placed) < fewestToAdapt || p.ontology.IsGeneral || p.unadapted {
		return nil, nil
	}
	var requests []Request
	for _, id := range spread(placed, trials) {
		request := Request{Name: terms[id].Label, Hidden: []ontology.TermID{id}}
		if of == defined {
			request.Definition = terms[id].Definition
		}
		requests = append(requests, request)
	}
	all := make([]trial, len(requests))
	err := p.eachBlock(ctx, len(requests), func(w *worker, first, last int) {
		w.each(requests[first:last], func(i int, q *query) {
			t := &all[first+i]
			best := q.rankFirst(q.parentCandidates(), &p.rankers.FirstParent, nil)
			for _, c := range best[:min(len(best), finalists)] {
				t.candidates = append(t.candidates, &candidate{score: c.score, hidden: slices.Clone(c.hidden)})
				t.right = append(t.right, slices.Contains(q.parentsOf(q.Hidden[0]), c.term))
			}
		})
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
