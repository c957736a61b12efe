package learn

import (
	"slices"

	"espalier/internal/engine/logistic"
)

// sample is facts with their features, the scorer's log-odds and their folds.
type sample struct {
	examples []logistic.Example
	folds    []int
}

// mostStanding bounds the undecided additions that are kept. They come in a fixed order that has nothing to do with their merit.
const mostStanding = 5000

func (s *sample) add(example logistic.Example, fold int) {
	s.examples, s.folds = append(s.examples, example), append(s.folds, fold)
}

// train gives the weights, and records how each labelled fact does when it is held out. Those are the first examples.
func (s *sample) train(fitted *Fitted) logistic.Model {
	options := logistic.Options{L2: 4}
	fitted.After = fitted.After[:0]
	for _, logOdds := range logistic.CrossValidate(s.examples, s.folds, options)[:len(fitted.Labels)] {
		fitted.After = append(fitted.After, logistic.Sigmoid(logOdds))
	}
	return logistic.Train(s.examples, options)
}

func (s *sample) countAdded(weights logistic.Model, threshold float64) (count int) {
	for i := range s.examples {
		if s.examples[i].Offset+weights.LogOdds(&s.examples[i].Features) >= logistic.Logit(threshold) {
			count++
		}
	}
	return count
}

// anchor holds undecided additions near the probabilities that they have. A curator who hunts for errors leaves most right
// facts undecided, and weights that are fitted to her decisions alone would withdraw those.
func (s *sample) anchor(undecided sample) {
	const least, hold = 1e-6, 4 // a weight of 0 would mean 1
	for i, example := range undecided.examples {
		p := logistic.Sigmoid(example.Offset)
		example.Label, example.Weight = true, hold*max(p, least)
		s.add(example, undecided.folds[i])
		example.Label, example.Weight = false, hold*max(1-p, least)
		s.add(example, undecided.folds[i])
	}
}

// isFairSample is false of decisions that only reject, and of those that pick among the added facts.
// To go down the queue from the top is fair, as it passes nothing over.
func (f *Fitted) isFairSample(undecided sample, threshold float64) bool {
	const most = 0.7
	added := slices.DeleteFunc(slices.Clone(f.Before), func(probability float64) bool { return probability < threshold })
	if float64(len(added)) < most*float64(len(f.Labels)) || len(added) == 0 {
		return slices.Contains(f.Labels, true)
	}
	lowest, passed := logistic.Logit(slices.Min(added)), 0
	for i := range undecided.examples {
		if undecided.examples[i].Offset > lowest {
			passed++
		}
	}
	return slices.Contains(f.Labels, true) && passed <= len(f.Labels)
}
