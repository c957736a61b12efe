// Package weights learns the weights that ground clauses share, from labels on some variables.
//
// It maximises the probability of the labels, with all other variables summed out, under a Gaussian prior.
package weights

import (
	"context"
	"slices"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/hard"
)

// Fixed is the template of a clause whose weight is not learned. Hard clauses are fixed whatever their template.
const Fixed = -1

// Task is what to learn from.
type Task struct {
	Problem *cnf.Problem
	// Templates gives each clause's template, or Fixed. The clause weighs its own weight times the template's.
	Templates []int32
	// Labels are the literals that are known to hold. Where they break a hard clause, that clause is left out.
	Labels []cnf.Literal
	// Start holds the prior mean of each template's weight, and so says how many there are.
	Start []float64
}

// Options tune Learn. The zero value is a good default.
type Options struct {
	// Deviation is that of the prior. Zero means 2.
	Deviation float64
	Seed      uint64
	// Samples is the number of worlds drawn in all, if the network is not exact. Zero means fewer the larger it is.
	Samples int
}

// Learn gives the weight of each template. It fails only if ctx ends.
func Learn(ctx context.Context, task Task, options Options) ([]float64, error) {
	if options.Deviation <= 0 {
		options.Deviation = 2
	}
	labelled := task.Problem.Clone()
	for _, label := range task.Labels {
		labelled.AddHard(label)
	}
	settled, err := hard.Settle(ctx, labelled)
	if err != nil {
		return nil, err
	}
	n := neighbourhood(task, settled)
	n.start, n.precision = task.Start, 1/(options.Deviation*options.Deviation)
	if !slices.ContainsFunc(n.templates, func(template int32) bool { return template != Fixed }) {
		return slices.Clone(task.Start), nil
	}
	theta, isExact := n.fitExactly(ctx)
	if !isExact {
		theta = n.fitBySampling(ctx, options)
	}
	return theta, ctx.Err()
}

// network is the part of a task that bears on its labels.
type network struct {
	cnf.Problem
	templates []int32
	// scales holds the clauses' own weights.
	scales []float64
	labels []cnf.Literal
	// world satisfies the labels and the hard clauses.
	world     []bool
	start     []float64
	precision float64
}

// weigh gives the clauses of the network, or of a copy, the weights that theta means.
func (n *network) weigh(p *cnf.Problem, theta []float64) {
	for index, template := range n.templates {
		if template != Fixed {
			p.SetWeight(index, n.scales[index]*theta[template])
		}
	}
}

// prior gives the prior's part of the loss, and writes its part of the gradient.
func (n *network) prior(theta, gradient []float64) (loss float64) {
	for template, weight := range theta {
		offset := weight - n.start[template]
		gradient[template] = n.precision * offset
		loss += n.precision * offset * offset / 2
	}
	return loss
}
