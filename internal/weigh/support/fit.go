package support

import (
	"context"

	"espalier/internal/engine/logistic"
	"espalier/internal/engine/mln/cnf"
)

const (
	// maxClauseLabels is enough to learn ten weights from.
	maxClauseLabels = 6000
	clauseFolds     = 3
)

// Describer adds the features of the triple at a place.
type Describer func(v *logistic.Vector, place int32)

// Examples describes labelled triples to the regression.
func Examples(labels []Label, describe Describer) []logistic.Example {
	examples := make([]logistic.Example, len(labels))
	var v logistic.Vector
	for i, label := range labels {
		v.Reset()
		describe(&v, label.Place)
		examples[i] = logistic.Example{Features: v.Clone(), Label: label.True}
	}
	return examples
}

// Judgement is how probable the triples of a pool are, and how they are tied together.
type Judgement struct {
	// Model holds the weights of the features and of the clauses.
	Model         logistic.Model
	Probabilities []float64
	// Priors are what the selection starts from. Below Counted they are the probabilities of F0, as in the paper.
	Priors     []float64
	Groundings []Grounding
}

// Task is what to judge a pool by.
type Task struct {
	Level Level
	// Describe adds the level's features, and any others.
	Describe Describer
	// Labels train the weights, starting from those that Prior gives for a level.
	Labels []Label
	Prior  func(Level) logistic.Model
	L2     float64
	Jobs   int
}

// Judge trains on a task's labels, if it has any, and scores and grounds the whole pool.
func (e *Evidence) Judge(ctx context.Context, task Task) (*Judgement, error) {
	var j Judgement
	var err error
	examples, options := Examples(task.Labels, task.Describe), logistic.Options{L2: task.L2, Prior: task.Prior(task.Level)}
	j.Model = logistic.Train(examples, options)
	if j.Probabilities, err = Score(ctx, len(e.pool.Triples), task.Jobs, j.Model, task.Describe); err != nil {
		return nil, err
	}
	j.Priors = j.Probabilities
	describePrior := task.Describe
	if task.Level == Entailing || task.Level == Patterns {
		describePrior = func(v *logistic.Vector, place int32) { e.Describe(v, place, Local) }
		examples, options.Prior = Examples(task.Labels, describePrior), task.Prior(Local)
		if j.Priors, err = Score(ctx, len(e.pool.Triples), task.Jobs, logistic.Train(examples, options), describePrior); err != nil {
			return nil, err
		}
	}
	j.Groundings = e.Ground(j.Priors, task.Level)
	if len(task.Labels) > 0 && len(j.Groundings) > 0 {
		few := min(len(examples), maxClauseLabels)
		folds := make([]int, few)
		for i := range folds {
			folds[i] = int(e.pool.Triples[task.Labels[i].Place].Subject % clauseFolds)
		}
		models := logistic.TrainFolds(examples[:few], folds, options)
		heldOut := func(label int) logistic.Model { return models[folds[label]] }
		LearnClauses(j.Model, ClauseExamples(j.Groundings, task.Labels[:few], heldOut, describePrior))
	}
	return &j, ctx.Err()
}

// Network gives the Markov logic network in which variable n is the triple at place n.
// Without its clauses, it selects the triples whose prior is above the threshold.
func (j *Judgement) Network(threshold float64) *cnf.Problem {
	var problem cnf.Problem
	problem.Grow(len(j.Priors)+len(j.Groundings), len(j.Priors)+2*len(j.Groundings))
	problem.SetVariables(len(j.Priors))
	for place, prior := range j.Priors {
		problem.Add(logistic.Logit(prior)-logistic.Logit(threshold), cnf.Pos(int32(place)))
	}
	weights := ClauseWeights(j.Model)
	for _, g := range j.Groundings {
		if weight := weights[g.Clause] * float64(g.Share); weight > 0 {
			problem.Add(weight, cnf.Neg(g.Body), cnf.Pos(g.Head))
		}
	}
	return &problem
}
