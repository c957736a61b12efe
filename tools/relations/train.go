package main

import (
	"context"
	"fmt"
	"maps"
	"math"
	"strings"

	"espalier/internal/base/atomicfile"
	"espalier/internal/engine/logistic"
	"espalier/internal/weigh/support"
)

const (
	folds = 5
	l2    = 4
	// caution is taken from the log-odds, so that nine in ten are right from sure up, where a run adds them.
	caution, sure = 0.45, 0.8
)

// beliefs are the weights that training starts from: those of what is too rare in a sample to be learned from it.
func beliefs() logistic.Model {
	model := logistic.Model{
		"denials": -1.5, "subject is object": -3, "extractions": 0.5, "subject has an owner": -1, "object has an owner": -1,
	}
	for clause := range support.ClauseCount {
		model[support.SupportFeature+clause.String()] = 0.15
		model[support.ClauseWeight+clause.String()] = 0.1
	}
	return model
}

// trainingLabels leaves out every subject of the test set.
func trainingLabels() labels {
	tested := map[string]bool{}
	for key := range readLabels("fruit-test") {
		tested[key[0]] = true
	}
	given := readLabels("train", "fruit-train")
	maps.DeleteFunc(given, func(key words, _ bool) bool { return tested[key[0]] })
	return given
}

// eachTrainingRun visits the runs that may be trained on. Each label goes to the first run that has its triple.
func eachTrainingRun(ctx context.Context, w workspace, visit func(name string, s *merged, labelled []support.Label)) error {
	given := trainingLabels()
	for _, r := range runs {
		if r.heldOut {
			continue
		}
		s, err := w.merged(ctx, r.name, false)
		if err != nil {
			return err
		}
		labelled := s.labelled(given)
		for _, label := range labelled {
			delete(given, s.words(label.Place))
		}
		visit(r.name, s, labelled)
	}
	return nil
}

type trainingRun struct {
	name     string
	merged   *merged
	labelled []support.Label
	// first is the index of its first example.
	first int
}

func train(ctx context.Context, w workspace) error {
	var examples []logistic.Example
	var foldOf []int
	var parts []trainingRun
	err := eachTrainingRun(ctx, w, func(name string, s *merged, labelled []support.Label) {
		parts = append(parts, trainingRun{name, s, labelled, len(examples)})
		for i, describe := range []support.Describer{s.Describe, s.DescribeAlone} {
			for n, example := range support.Examples(labelled, describe) {
				example.Weight = [...]float64{0.75, 0.25}[i]
				examples, foldOf = append(examples, example), append(foldOf, int(hash(s.words(labelled[n].Place)[0])%folds))
			}
		}
	})
	if err != nil {
		return err
	}
	options := logistic.Options{L2: l2, Prior: beliefs(), MinCount: 3}
	models, model := logistic.TrainFolds(examples, foldOf, options), logistic.Train(examples, options)
	var clauseExamples []logistic.Example
	var allOdds []float64
	var allTruths []bool
	for _, part := range parts {
		heldOut := func(label int) logistic.Model { return models[foldOf[part.first+label]] }
		odds := make([]float64, len(part.labelled))
		for i := range odds {
			odds[i] = heldOut(i).LogOdds(&examples[part.first+i].Features)
		}
		reportFit(part.name, odds, truths(part.labelled))
		allOdds, allTruths = append(allOdds, odds...), append(allTruths, truths(part.labelled)...)
		probabilities, err := support.Score(ctx, len(part.merged.inScope), 1, model, part.merged.Describe)
		if err != nil {
			return err
		}
		groundings := part.merged.Evidence.Ground(probabilities, support.Everything)
		clauseExamples = append(clauseExamples, support.ClauseExamples(groundings, part.labelled, heldOut, part.merged.Describe)...)
	}
	reportFit("all", allOdds, allTruths)
	support.LearnClauses(model, clauseExamples)
	model[logistic.Bias] -= caution
	return writeModel("internal/weigh/relation/weights.tsv", model, 0.02)
}

// reportFit prints how well held-out log-odds rank the labels, and how they do at the default threshold.
func reportFit(name string, logOdds []float64, labels []bool) {
	added := make([]bool, len(labels))
	probabilities := make([]float64, len(labels))
	for i, odds := range logOdds {
		probabilities[i] = logistic.Sigmoid(odds)
		added[i] = probabilities[i] >= logistic.Sigmoid(logistic.Logit(sure)+caution)
	}
	precision, recall, _ := confusion(added, labels)
	_, gap := logistic.Calibration(probabilities, labels, 10)
	fmt.Printf("%-8s %4d labels, cross-validated: ROC AUC %.3f, at the threshold P %.3f R %.3f, calibration gap %.3f\n",
		name, len(labels), logistic.AUC(logOdds, labels), precision, recall, gap)
}

// writeModel first holds the weights of repetition and support above 0. A sample can make either seem to count
// against a triple, as empty phrases are the commonest, but a user whose triple is confirmed must never see it fall.
func writeModel(path string, model logistic.Model, negligible float64) error {
	for name, belief := range beliefs() {
		if belief > 0 && !strings.HasPrefix(name, support.ClauseWeight) {
			model[name] = max(model[name], belief*0.7)
		}
	}
	maps.DeleteFunc(model, func(_ string, weight float64) bool { return math.Abs(weight) < negligible })
	return atomicfile.Write(path, model.Write)
}
