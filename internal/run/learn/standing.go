package learn

import (
	"slices"

	"espalier/internal/engine/logistic"
)

// standing is a pair that nobody has decided. A curator who hunts for errors leaves most right facts so.
// The decisions are then no fair sample, and weights that are fitted to them alone would withdraw those facts.
type standing struct {
	features    logistic.Vector
	probability float64
	fold        int
}

// mostStanding bounds the pairs that are kept. They come in a fixed order that has nothing to do with their merit.
const mostStanding = 5000

// countAdded counts the pairs that would reach the threshold, were the weights changed.
func countAdded(pairs []standing, before, after logistic.Model, threshold float64) int {
	count := 0
	for i := range pairs {
		shift := after.LogOdds(&pairs[i].features) - before.LogOdds(&pairs[i].features)
		if logistic.Logit(pairs[i].probability)+shift >= logistic.Logit(threshold) {
			count++
		}
	}
	return count
}

// isFairSample is false of decisions that only reject, and of those that pick among the added facts.
// To go down the queue from the top is fair, as it passes nothing over.
func (f *Fitted) isFairSample(pairs []standing, threshold float64) bool {
	const most = 0.7
	added := slices.DeleteFunc(slices.Clone(f.Before), func(probability float64) bool { return probability < threshold })
	if float64(len(added)) < most*float64(len(f.Labels)) || len(added) == 0 {
		return slices.Contains(f.Labels, true)
	}
	lowest := slices.Min(added)
	passed := slices.DeleteFunc(slices.Clone(pairs), func(pair standing) bool { return pair.probability <= lowest })
	return slices.Contains(f.Labels, true) && len(passed) <= len(f.Labels)
}

// anchors gives examples that hold each added pair near the probability that it has.
func anchors(pairs []standing, weights logistic.Model, threshold float64) (examples []logistic.Example, folds []int) {
	const least = 1e-6 // a weight of 0 would mean 1
	for _, pair := range pairs {
		if pair.probability < threshold {
			continue
		}
		p := weights.Probability(&pair.features)
		examples = append(examples,
			logistic.Example{Features: pair.features, Label: true, Weight: max(p, least)},
			logistic.Example{Features: pair.features, Weight: max(1-p, least)})
		folds = append(folds, pair.fold, pair.fold)
	}
	return examples, folds
}
