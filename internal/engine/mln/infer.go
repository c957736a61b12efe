package mln

import (
	"context"
	"errors"

	"espalier/internal/base/fault"
	"espalier/internal/engine/mln/ground"
	"espalier/internal/engine/mln/hard"
	"espalier/internal/engine/mln/marginal"
	"espalier/internal/engine/mln/maxsat"
	"espalier/internal/engine/mln/syntax"
)

// Inference is a question to a model.
type Inference struct {
	Source
	marginal.Options
	// Evidence names .db files, which describe one world.
	Evidence  []string
	Marginals bool
	// WithFalse lists the query's false atoms too.
	WithFalse bool
}

// Infer answers for the query's atoms that the evidence leaves unknown.
func Infer(ctx context.Context, task Inference) (*Answer, error) {
	network, query, err := task.Ground(ctx)
	if breach, found := errors.AsType[*ground.Breach](err); found {
		return &Answer{Clashes: []string{breach.Clause}}, nil
	} else if err != nil {
		return nil, err
	}
	settled, err := hard.Require(ctx, &network.Problem)
	if err != nil {
		return nil, err
	}
	if len(settled.Clashes) > 0 {
		return &Answer{Clashes: network.Describe(settled.Clashes[0].Clauses)}, nil
	}

	var result marginal.Result
	if task.Marginals {
		result, err = marginal.Compute(ctx, settled, task.Options)
	} else {
		result.Result, err = maxsat.SolveSettled(ctx, settled, task.Options.Options)
	}
	if err != nil {
		return nil, err
	}
	answer := &Answer{Cost: formatCost(result.Cost), Optimal: result.Optimal}
	if task.Marginals {
		answer.Exact = &result.Exact
	}
	listed := func(variable int32) bool { return task.Marginals || task.WithFalse || result.World[variable] }
	for _, atom := range network.Atoms(query, listed) {
		value := truthValue(result.World[atom.Variable])
		if task.Marginals {
			value = result.Probabilities[atom.Variable]
		}
		answer.Atoms = append(answer.Atoms, Value{atom.Name, value})
	}
	return answer, nil
}

// Ground gives the network that Infer solves, and the query.
func (task Inference) Ground(ctx context.Context) (*ground.Network, []*syntax.Node, error) {
	in, err := task.load()
	if err != nil {
		return nil, nil, err
	}
	for _, formula := range in.Model.Formulas {
		if formula.Strength == syntax.Unweighted {
			return nil, nil, &fault.Error{
				File: task.Model, Line: formula.Line, Message: "the formula has no weight",
				Remedy: `put one before it, end it with "." to make it hard, or run "espalier mln learn"`,
			}
		}
	}
	if in.Evidence, err = syntax.ReadEvidence(in.Model, task.Evidence); err != nil {
		return nil, nil, err
	}
	// As in Alchemy, a predicate is closed if it has evidence and is not queried.
	counts := takeCensus(in.Model, in.Evidence)
	for _, predicate := range in.Model.Predicates {
		if _, given := in.Roles[predicate]; !given {
			in.Roles[predicate] = ground.Role{Open: queried(in, predicate) || !predicate.Closed && !counts.lists(predicate)}
		}
	}
	in.WholeQuery = task.Marginals || task.WithFalse
	network, err := ground.Ground(ctx, in)
	return network, in.Query, err
}
