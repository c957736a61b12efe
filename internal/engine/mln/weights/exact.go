package weights

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/optimize"

	"espalier/internal/engine/mln/exact"
)

// Elimination may take this many table entries, and some more for each variable. It runs about a hundred times.
const (
	baseTables        = 1 << 19
	tablesPerVariable = 128
)

// fitExactly minimises the loss by L-BFGS, if the network is narrow enough for exact sums.
func (n *network) fitExactly(ctx context.Context) (theta []float64, possible bool) {
	clamped := n.Clone()
	for _, label := range n.labels {
		clamped.AddHard(label)
	}
	var free, given exact.Eliminator
	budget := min(baseTables+tablesPerVariable*n.Variables(), 1<<25)
	if !free.Plan(&n.Problem, budget) || !given.Plan(clamped, budget) {
		return nil, false
	}
	marginals := make([]float64, n.Variables())
	freeFalsity, givenFalsity := make([]float64, n.Clauses()), make([]float64, clamped.Clauses())
	var at []float64
	var loss float64
	gradient := make([]float64, len(n.start))
	evaluate := func(theta []float64) float64 {
		if slices.Equal(at, theta) {
			return loss
		}
		at = append(at[:0], theta...)
		n.weigh(&n.Problem, theta)
		n.weigh(clamped, theta)
		loss = n.prior(theta, gradient) + free.Sum(marginals, freeFalsity) - given.Sum(marginals, givenFalsity)
		for index, template := range n.templates {
			if template != Fixed {
				gradient[template] += n.scales[index] * (givenFalsity[index] - freeFalsity[index])
			}
		}
		return loss
	}
	// An error is ctx's, or a line search that rounding has stopped; the best point stands either way.
	result, _ := optimize.Minimize(optimize.Problem{
		Func: evaluate,
		Grad: func(into, theta []float64) {
			evaluate(theta)
			copy(into, gradient)
		},
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, ctx.Err() },
	}, n.start, &optimize.Settings{
		GradientThreshold: 1e-5, MajorIterations: 500,
		Converger: &optimize.FunctionConverge{Absolute: 1e-9, Relative: 1e-8, Iterations: 5},
	}, &optimize.LBFGS{})
	if result == nil {
		return slices.Clone(n.start), true
	}
	return result.X, true
}
