package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"espalier/internal/engine/logistic"
	"espalier/internal/weigh/definition"
)

const (
	folds = 5
	// wantedPrecision is the share of true definitions among those above even odds. A curator asks more of one than that it is true.
	wantedPrecision = 0.85
)

func wordingExample(c *candidate, defines bool) logistic.Example {
	example := logistic.Example{Label: defines}
	definition.DescribeWording(&example.Features, &c.Definition)
	return example
}

// train fits the wording to the textbooks, whose labels are many and rough, and from there to the labelled candidates.
func train(in folders) error {
	r, err := newReader()
	if err != nil {
		return err
	}
	rough, err := textbookExamples(r, in.data)
	if err != nil {
		return err
	}
	labelled, err := judgedCandidates(r, in)
	if err != nil {
		return err
	}
	examples, foldOf := make([]logistic.Example, len(labelled)), make([]int, len(labelled))
	for i := range labelled {
		examples[i], foldOf[i] = wordingExample(&labelled[i].candidate, labelled[i].yes), labelled[i].collection%folds
	}
	fmt.Printf("%d examples from the textbooks\n", len(rough))
	prior := logistic.Train(rough, logistic.Options{L2: 3, MinCount: 3})
	if err := fit(in, "wording", examples, foldOf, logistic.Options{L2: 6, MinCount: 2, Prior: prior}, wantedPrecision); err != nil {
		return err
	}
	if examples, foldOf, err = senseExamples(in, labelled); err != nil {
		return err
	}
	return fit(in, "sense", examples, foldOf, logistic.Options{}, 0)
}

// fit trains a model, calibrates it on the folds that each part of it never saw, and writes it.
// It lowers the odds as far as is needed for those above even to reach a precision.
func fit(in folders, name string, examples []logistic.Example, foldOf []int, options logistic.Options, precision float64) error {
	if len(examples) == 0 {
		return fmt.Errorf("no label in %s meets a candidate, so the model of %s is left as it is", in.labels, name)
	}
	scores := logistic.CrossValidate(examples, foldOf, options)
	slope, intercept := logistic.Calibrate(scores, answers(examples))
	var least float64
	for _, point := range logistic.Curve(scores, answers(examples)) {
		if point.Precision >= precision {
			least = point.Threshold
		}
	}
	intercept = min(intercept, -slope*least)
	for i := range scores {
		scores[i] = slope*scores[i] + intercept
	}
	report(name, scores, examples)
	model := logistic.Train(examples, options)
	const negligible = 0.01
	for feature, weight := range model {
		if model[feature] = slope * weight; math.Abs(weight) < negligible {
			delete(model, feature)
		}
	}
	model[logistic.Bias] += intercept
	var text bytes.Buffer
	if err := model.Write(&text); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(in.weights, name+".tsv"), text.Bytes(), 0o644)
}

func answers(examples []logistic.Example) []bool {
	labels := make([]bool, len(examples))
	for i := range examples {
		labels[i] = examples[i].Label
	}
	return labels
}

func report(name string, scores []float64, examples []logistic.Example) {
	fmt.Printf("%s: %d examples, AUC %.3f", name, len(examples), logistic.AUC(scores, answers(examples)))
	for _, from := range []float64{0.2, 0.5, 0.7} {
		var right, said, wanted float64
		for i, example := range examples {
			taken := logistic.Sigmoid(scores[i]) >= from
			if taken {
				said++
			}
			if example.Label {
				if wanted++; taken {
					right++
				}
			}
		}
		fmt.Printf("; from %.1f precision %.2f, recall %.2f", from, right/said, right/wanted)
	}
	fmt.Println()
}
