package main

import (
	"context"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/run/learn"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/rules"
)

// label is what is known of a pair.
type label struct {
	right bool
	// assumed marks a label that nobody gave: it guides the rules, and is left out of the weights and the report.
	assumed bool
}

// lesson is a pooled corpus, and what is known of its pairs.
type lesson struct {
	pool  *isa.Candidates
	label func(*isa.Pair) (label, bool)
	// made says that the corpus is not real text. It counts for less in the weights, and is left out of the report.
	made bool
}

// eachLabelled weighs each lesson, and visits its labelled pairs.
func eachLabelled(
	ctx context.Context, lessons []lesson, model *rules.Model, jobs int, visit func(*lesson, *isa.Weighing, *isa.Pair, label),
) error {
	for _, l := range lessons {
		weighing, err := l.pool.Weigh(ctx, model, jobs)
		if err != nil {
			return err
		}
		for _, pair := range weighing.Pairs {
			if known, found := l.label(pair); found {
				visit(&l, weighing, pair, known)
			}
		}
	}
	return nil
}

// foldOf holds whole classes out, as the rules and weights must serve classes that they never saw.
func foldOf(w *isa.Weighing, pair *isa.Pair) int { return learn.FoldOf(w.Graph().Key(pair.Class)) }

// fit learns rules from the labelled mentions, and then the weights that pool their evidence.
func fit(ctx context.Context, lessons []lesson, start *rules.Model, jobs int) (*learn.Fitted, error) {
	var examples []rules.Example
	err := eachLabelled(ctx, lessons, start, jobs, func(_ *lesson, w *isa.Weighing, pair *isa.Pair, known label) {
		if pair.Direct() {
			examples = append(examples, w.Examples(pair, known.right, foldOf(w, pair)+1)...)
		}
	})
	if err != nil {
		return nil, err
	}
	learned, err := rules.Induce(ctx, rules.Modes, rules.BuiltInTag, examples, tiers, jobs)
	if err != nil {
		return nil, err
	}
	fitted := &learn.Fitted{Text: preface + learned, Rules: strings.Count(learned, rules.BuiltInTag)}
	model, err := rules.Parse(builtIn, fitted.Text+rules.FormatWeights(start.Weights))
	if err != nil {
		return nil, err
	}
	const madeWeight = 0.5
	var vectors []logistic.Example
	var folds, reported []int
	err = eachLabelled(ctx, lessons, model, jobs, func(l *lesson, w *isa.Weighing, pair *isa.Pair, known label) {
		if known.assumed || pair.Mentions[0].Denied() {
			return
		}
		example := logistic.Example{Label: known.right, Weight: madeWeight}
		if w.Describe(pair, &example.Features); !l.made {
			example.Weight, reported = 1, append(reported, len(vectors))
			fitted.Labels, fitted.Before = append(fitted.Labels, known.right), append(fitted.Before, pair.Stated)
		}
		vectors, folds = append(vectors, example), append(folds, foldOf(w, pair))
	})
	if err != nil {
		return nil, err
	}
	fitted.Text += rules.FormatWeights(train(fitted, vectors, folds, reported))
	return fitted, nil
}

// train gives the weights, calibrated on the reported examples when they are held out.
func train(fitted *learn.Fitted, vectors []logistic.Example, folds, reported []int) logistic.Model {
	options := logistic.Options{L2: 4}
	heldOut := logistic.CrossValidate(vectors, folds, options)
	scores := make([]float64, len(reported))
	for i, n := range reported {
		scores[i] = heldOut[n]
	}
	weights := logistic.Train(vectors, options)
	slope, intercept := logistic.Calibrate(scores, fitted.Labels)
	for feature := range weights {
		weights[feature] *= slope
	}
	weights[logistic.Bias] += intercept
	for _, score := range scores {
		fitted.After = append(fitted.After, logistic.Sigmoid(slope*score+intercept))
	}
	return weights
}
