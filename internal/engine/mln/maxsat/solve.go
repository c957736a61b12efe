// Package maxsat finds the most probable world of a ground network.
//
// Rules that never lose the optimum come first: what hard clauses force, variables with a dominant value, components,
// variable elimination and roof duality. Search gets only what they leave in doubt.
package maxsat

import (
	"context"
	"slices"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/hard"
)

// Options tune Solve. The zero value is a good default.
type Options struct {
	Seed uint64
	// Jobs is the number of threads. It never changes the result.
	Jobs int
	// Effort multiplies the work that is spent on the parts that no rule solves. Zero means 1.
	Effort float64
}

// Result is the best world found.
type Result struct {
	// World holds each variable's value. It satisfies every hard clause but those that Clashes drop.
	World []bool
	// Cost is the weight of the soft clauses that the world violates.
	Cost float64
	// Optimal tells that no clauses clash and that no world is proven to cost less.
	Optimal bool
	Clashes []hard.Clash
}

// Solve finds a world of least cost. It fails only if ctx ends.
func Solve(ctx context.Context, p *cnf.Problem, options Options) (Result, error) {
	settled, err := hard.Settle(ctx, p)
	if err != nil {
		return Result{}, err
	}
	return SolveSettled(ctx, settled, options)
}

// SolveSettled is Solve for a caller that has settled the hard clauses itself.
func SolveSettled(ctx context.Context, settled hard.Result, options Options) (Result, error) {
	if options.Effort <= 0 {
		options.Effort = 1
	}
	p, world := settled.Problem, slices.Clone(settled.World)
	inDoubt := make([]bool, len(world))
	top := reducer{ctx: ctx, jobs: options.Jobs}
	optimal := top.reduce(p, slices.Clone(settled.Forced), world, inDoubt, 0) || searchRest(ctx, p, world, inDoubt, options)
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	cost, _ := p.Cost(world)
	return Result{world, cost, optimal && len(settled.Clashes) == 0, settled.Clashes}, nil
}
