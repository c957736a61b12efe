// Package marginal gives the probability of each variable of a ground network: exactly where a component is small or
// nearly a tree, and by MC-SAT elsewhere.
package marginal

import (
	"context"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/exact"
	"espalier/internal/engine/mln/hard"
	"espalier/internal/engine/mln/maxsat"
	"espalier/internal/engine/mln/sample"
)

// Options tune Compute. The zero value is a good default.
type Options struct {
	maxsat.Options
	// Samples is the number of worlds drawn in each component that is not exact. Zero means fewer the larger the network is.
	Samples int
}

// Result holds the marginals, given the hard clauses that no clash drops.
type Result struct {
	// Result is the most probable world, from which sampling starts.
	maxsat.Result
	Probabilities []float64
	// Exact tells that nothing was sampled.
	Exact bool
}

const (
	// By default sampling visits about this many literals, within bounds on the number of samples.
	samplingWork = 100_000_000
	minSamples   = 100
	maxSamples   = 200_000
	// maxTables is the most table entries of an elimination, at 8 bytes each.
	maxTables = 1 << 25
)

// Compute gives the marginals of a network whose hard clauses are settled. It fails only if ctx ends.
func Compute(ctx context.Context, settled hard.Result, options Options) (result Result, err error) {
	p := settled.Problem
	result = Result{Probabilities: make([]float64, p.Variables())}
	if result.Result, err = maxsat.SolveSettled(ctx, settled, options.Options); err != nil {
		return Result{}, err
	}
	for variable := range result.Probabilities {
		if settled.Forced[cnf.Pos(int32(variable))] {
			result.Probabilities[variable] = 1
		}
	}
	if options.Samples <= 0 {
		options.Samples = min(max(samplingWork/(p.Size()+1), minSamples), maxSamples)
	}
	components := cnf.Split(p, settled.Forced, p.Matters)
	result.Exact = components.Each(ctx, options.Jobs, func() func(*cnf.Part) bool {
		w := worker{options: options}
		return func(part *cnf.Part) bool {
			w.world = cnf.Gather(part, result.World, w.world)
			w.marginals = cnf.Zeroed(w.marginals, part.Variables())
			isExact := w.compute(ctx, &part.Problem)
			cnf.Scatter(part, w.marginals, result.Probabilities)
			return isExact
		}
	})
	return result, ctx.Err()
}

type worker struct {
	options    Options
	eliminator exact.Eliminator
	world      []bool
	marginals  []float64
}

func (w *worker) compute(ctx context.Context, p *cnf.Problem) (isExact bool) {
	// An exact answer is worth about as much work as sampling would take.
	budget := min(max(2*w.options.Samples, 4096)*(p.Size()+1), maxTables)
	if w.eliminator.Plan(p, budget) {
		w.eliminator.Sum(w.marginals, nil)
		return true
	}
	if least, _ := p.Cost(w.world); exact.Enumerate(ctx, p, least, w.marginals, budget) {
		return true
	}
	clear(w.marginals)
	chain := sample.New(p, w.world, nil, w.options.Seed)
	burnIn := w.options.Samples / 10
	for step := -burnIn; step < w.options.Samples && ctx.Err() == nil; step++ {
		if chain.Step(); step >= 0 {
			for variable, chance := range chain.Chances {
				w.marginals[variable] += chance
			}
		}
	}
	for variable := range w.marginals {
		w.marginals[variable] /= float64(w.options.Samples)
	}
	return false
}
