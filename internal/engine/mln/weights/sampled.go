package weights

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"espalier/internal/engine/mln/maxsat"
	"espalier/internal/engine/mln/sample"
)

const (
	// By default sampling visits about this many literals, within bounds on the number of samples.
	samplingWork = 12_000_000
	minSamples   = 300
	maxSamples   = 30_000
	rounds       = 60
)

// fitBySampling takes damped Newton steps. The gradient is the difference between two chains with one seed, one of them
// held to the labels, and its covariance stands in for the curvature. The result is the mean of the later rounds.
func (n *network) fitBySampling(ctx context.Context, options Options) []float64 {
	samples := options.Samples
	if samples <= 0 {
		samples = min(max(samplingWork/n.Size(), minSamples), maxSamples)
	}
	perRound := max(samples/rounds, 3)
	theta, mean := slices.Clone(n.start), make([]float64, len(n.start))
	n.weigh(&n.Problem, theta)
	free := sample.New(&n.Problem, slices.Clone(n.world), nil, options.Seed)
	given := sample.New(&n.Problem, n.world, n.labels, options.Seed)
	allLabelled := len(n.labels) >= n.Variables()

	newton := newStepper(len(theta), n.precision)
	differences := mat.NewDense(perRound, len(theta), nil)
	gradient := make([]float64, len(theta))
	chances := make([]float64, n.Variables())
	for round := range rounds {
		if round%3 == 2 {
			n.escape(ctx, free, chances)
		}
		differences.Zero()
		clear(chances)
		// The first draw lets the chains follow the new weights, and is not counted.
		for draw := -1; draw < perRound && ctx.Err() == nil; draw++ {
			if free.Step(); !allLabelled {
				given.Step()
			}
			if draw >= 0 {
				n.compare(free, given, differences.RawRowView(draw))
				floats.AddScaled(chances, 1/float64(perRound), free.Chances)
			}
		}
		n.prior(theta, gradient)
		floats.Sub(theta, newton.step(differences, gradient))
		if round >= rounds/2 {
			floats.AddScaled(mean, 2.0/rounds, theta)
		}
		n.weigh(&n.Problem, theta)
		free.Reweigh()
		given.Reweigh()
	}
	return mean
}

// escape moves a chain to the most probable world if that world alone outweighs all those that the chain moves among.
// Otherwise weights could drift to where a far-off mode, which inference would find, holds all the probability.
func (n *network) escape(ctx context.Context, chain *sample.Chain, marginals []float64) {
	best, err := maxsat.Solve(ctx, &n.Problem, maxsat.Options{Effort: 0.1})
	if err != nil {
		return
	}
	entropy := 0.0
	for _, chance := range marginals {
		entropy += stat.Entropy([]float64{chance, max(1-chance, 0)})
	}
	if cost, _ := n.Cost(chain.World); cost-best.Cost > entropy {
		chain.MoveTo(best.World)
	}
}

// compare counts, for each template, how many more clauses the free chain satisfies.
func (n *network) compare(free, given *sample.Chain, difference []float64) {
	for index, template := range n.templates {
		if template == Fixed {
			continue
		}
		if satisfied := free.Satisfied(index); satisfied && !given.Satisfied(index) {
			difference[template] += n.scales[index]
		} else if !satisfied && given.Satisfied(index) {
			difference[template] -= n.scales[index]
		}
	}
}
