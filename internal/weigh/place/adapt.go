package place

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"espalier/internal/language/kernel"
	"espalier/internal/ontology"
)

// Each kind of request has its own refinement.
type requestKind int

const (
	nameAlone requestKind = iota
	nameAndDefinition
	requestKinds
)

// kindOf does not take a bare genus, "a small bird", for a definition, as it is not like the ontology's.
func (p *Placer) kindOf(r *Request) requestKind {
	const longestGenus = 5
	if p.thorough && strings.Count(r.Definition, " ") >= longestGenus {
		return nameAndDefinition
	}
	return nameAlone
}

// trial is a hidden term's best candidates.
type trial []rival

type rival struct {
	score    float32
	features []float32
	right    bool
}

// teachers gives a request for each of some terms that have a parent, if they are enough to learn from.
// WordNet has none, as the rankers were trained on it.
func (p *Placer) teachers(kind requestKind) (requests []Request) {
	const fewest, most, mostIfThorough = 150, 600, 1500
	if p.ontology.IsGeneral || p.unadapted {
		return nil
	}
	for id := range p.ontology.Terms {
		term := &p.ontology.Terms[id]
		// A requested term is to be the ontology's own, and imported ones follow other editors' habits.
		if !isLive(term) || len(term.Parents) == 0 || term.Source != "" {
			continue
		}
		request := Request{Name: term.Label, Hidden: []ontology.TermID{ontology.TermID(id)}, Quick: true}
		if kind == nameAndDefinition {
			request.Definition = term.Definition
		}
		if kind == nameAlone || request.Definition != "" {
			requests = append(requests, request)
		}
	}
	if len(requests) < fewest {
		return nil
	}
	if p.thorough {
		return spread(requests, mostIfThorough)
	}
	// Chosen by name, they are nearly the same in the next release, and so are a run's proposals.
	slices.SortStableFunc(requests, func(a, b Request) int { return cmp.Compare(xxhash.Sum64String(a.Name), xxhash.Sum64String(b.Name)) })
	return requests[:min(len(requests), most)]
}

// learnRefinement hides terms, places them, and learns a weight for each of the final ranker's features from where they really are.
func (p *Placer) learnRefinement(ctx context.Context, kind requestKind) ([]float32, error) {
	const rivals = 10
	requests := p.teachers(kind)
	all := make([]trial, len(requests))
	err := p.eachBlock(ctx, len(requests), func(w *worker, first, last int) {
		w.each(requests[first:last], func(i int, q *query) {
			best := q.parentFinalists(q.parentCandidates())
			q.rankFinally(best, &p.rankers.FinalParent)
			for _, c := range best[:min(len(best), rivals)] {
				right := slices.Contains(q.parentsOf(q.Hidden[0]), c.term)
				all[first+i] = append(all[first+i], rival{logOddsOf(c.probability), slices.Clone(q.habitsOf(c)), right})
			}
		})
	})
	all = slices.DeleteFunc(all, func(t trial) bool { return !slices.ContainsFunc(t, func(r rival) bool { return r.right }) })
	if len(all) == 0 || err != nil {
		return nil, err
	}
	spreads := standardise(all)
	weights := fitRefinement(all)
	for k := range weights {
		weights[k] /= spreads[k]
	}
	return weights, nil
}

// standardise measures each feature from its mean among a trial's candidates, in units of its spread, and gives the spreads.
func standardise(all []trial) []float32 {
	const least = 0.1
	spreads := make([]float32, len(all[0][0].features))
	for k := range spreads {
		var squares, count float32
		for _, t := range all {
			var mean float32
			for _, c := range t {
				mean += c.features[k] / float32(len(t))
			}
			for _, c := range t {
				c.features[k] -= mean
				squares, count = squares+float32(c.features[k]*c.features[k]), count+1
			}
		}
		spreads[k] = max(least, rootOf(squares/count))
		for _, t := range all {
			for _, c := range t {
				c.features[k] /= spreads[k]
			}
		}
	}
	return spreads
}

// fitRefinement finds, by Adagrad, the weights that make the true parents most probable. Caution pulls them towards 0.
func fitRefinement(all []trial) []float32 {
	const rounds, caution, rate = 60, 200, 0.02
	width := len(all[0][0].features)
	weights, gradient, squares := make([]float32, width), make([]float32, width), make([]float32, width)
	odds := make([]float32, finalists)
	for range rounds {
		for k, weight := range weights {
			gradient[k] = caution * weight
		}
		for _, t := range all {
			sum, rightSum := float32(1e-20), float32(1e-20)
			first := t[0].score + dot(weights, t[0].features)
			for i, c := range t {
				odds[i] = expOf(min(30, c.score+dot(weights, c.features)-first))
				sum, rightSum = sum+odds[i], rightSum+float32(odds[i]*truth(c.right))
			}
			for i, c := range t {
				excess := []float32{odds[i]/sum - odds[i]*truth(c.right)/rightSum}
				kernel.Combine(gradient, excess, c.features, width)
			}
		}
		for k, slope := range gradient {
			squares[k] += float32(slope * slope)
			weights[k] -= rate * slope / rootOf(squares[k]+1e-6)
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
