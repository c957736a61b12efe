package learn

import (
	"context"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/engine/prolog"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/rules"
)

// Label is what is known of a pair.
type Label struct {
	Right bool
	// Assumed marks a label that nobody gave: it guides the rules, and is left out of the weights and the report.
	Assumed bool
}

// Lesson is a pooled corpus, and what is known of its pairs.
type Lesson struct {
	Pool  *isa.Candidates
	Label func(*isa.Pair) (Label, bool)
	// Made says that the corpus is not real text. It counts for less in the weights, and is left out of the report.
	Made bool
}

func (l *Lesson) weight() float64 {
	const madeWeight = 0.5
	if l.Made {
		return madeWeight
	}
	return 1
}

// Fitting says what to learn from.
type Fitting struct {
	Lessons []Lesson
	// Start is the model under which the pairs are formed.
	Start *rules.Model
	// Path is where the rules will stand, for messages and for the files that they load.
	Path string
	// Kept is the Prolog that stands before the learned rules, and Modes says what they may use.
	Kept, Modes string
	Tiers       []Tier
	// Prior holds the weights to stay near. Without it, the weights are general and name no word.
	Prior logistic.Model
	// L2 is how hard the weights are held near the prior.
	L2        float64
	Threshold float64
	Jobs      int
}

// Fitted is a rules file, and how it did on the labelled pairs that it was not learned from.
type Fitted struct {
	Text  string
	Rules int
	// Labels, Before and After hold each labelled pair's truth, and its probability under the old and the new weights.
	// After is cross-validated, in folds by name, or by class for general weights.
	Labels        []bool
	Before, After []float64
	// Spared counts the undecided additions that the decisions alone would have withdrawn, without showing them wrong.
	Spared int
}

// Folds is the number of parts in cross-validation.
const Folds = 10

// mostMentions keeps a pair that is often stated from outweighing the others.
const mostMentions = 2

// Fit learns rules from the labelled mentions, and then the weights that pool their evidence.
func Fit(ctx context.Context, f Fitting) (*Fitted, error) {
	var examples []Example
	before := map[string]float64{}
	err := f.eachPair(ctx, f.Start, nil, func(_ *Lesson, w *isa.Weighing, pair *isa.Pair, label Label) {
		before[pairKey(w, pair)] = pair.Probability
		// One mention of a true pair may still be a misreading, so only the first few count, best first.
		for _, mention := range pair.Mentions[:min(len(pair.Mentions), mostMentions)] {
			// With rules to build on, only the right mentions that those refuse are left to explain.
			if !mention.Denied() && (pair.Direct() || f.Prior != nil) && (f.Prior == nil || !label.Right || !mention.Accepted()) {
				examples = append(examples, Example{w.Candidate(mention), label.Right, f.foldOf(w, pair) + 1})
			}
		}
	})
	if err != nil {
		return nil, err
	}
	tag := builtInTag
	if f.Prior != nil {
		tag = ownTag
	}
	learned, err := induce(ctx, f.Modes, tag, examples, f.Tiers, f.Jobs)
	if err != nil {
		return nil, err
	}
	fitted := &Fitted{Text: f.Kept + learned, Rules: strings.Count(learned, tag)}
	model, err := rules.Parse(f.Path, fitted.Text+formatWeights(f.Start.Weights))
	if err != nil {
		return nil, err
	}

	var vectors []logistic.Example
	var folds, reported []int
	var accepted []bool
	var undecided []standing
	keep := func(w *isa.Weighing, pair *isa.Pair) {
		if f.Prior != nil && pair.Accepted() && len(undecided) < mostStanding {
			undecided = append(undecided, standing{f.features(w, pair), pair.Probability, f.foldOf(w, pair)})
		}
	}
	err = f.eachPair(ctx, model, keep, func(lesson *Lesson, w *isa.Weighing, pair *isa.Pair, label Label) {
		if !label.Assumed && !pair.Mentions[0].Denied() {
			vectors, folds = append(vectors, logistic.Example{Features: f.features(w, pair), Label: label.Right, Weight: lesson.weight()}), append(folds, f.foldOf(w, pair))
			if !lesson.Made {
				fitted.Labels, fitted.Before = append(fitted.Labels, label.Right), append(fitted.Before, before[pairKey(w, pair)])
				reported, accepted = append(reported, len(vectors)-1), append(accepted, pair.Accepted())
			}
		}
	})
	if err != nil {
		return nil, err
	}
	if len(vectors) == 0 {
		fitted.Text += formatWeights(f.Start.Weights)
		return fitted, nil
	}
	weights := f.train(fitted, vectors, folds, reported, accepted)
	const nearlyAll = 0.9
	added := func(weights logistic.Model) int { return countAdded(undecided, f.Start.Weights, weights, f.Threshold) }
	if left := added(weights); float64(left) < nearlyAll*float64(added(f.Start.Weights)) && !fitted.isFairSample(undecided, f.Threshold) {
		more, theirFolds := anchors(undecided, f.Start.Weights, f.Threshold)
		weights = f.train(fitted, append(vectors, more...), append(folds, theirFolds...), reported, accepted)
		fitted.Spared = added(weights) - left
	}
	fitted.Text += formatWeights(weights)
	return fitted, nil
}

// train gives the weights, and records how each reported example does when it is held out.
func (f *Fitting) train(fitted *Fitted, vectors []logistic.Example, folds, reported []int, accepted []bool) logistic.Model {
	options := logistic.Options{L2: f.L2, Prior: f.Prior}
	heldOut := logistic.CrossValidate(vectors, folds, options)
	scores := make([]float64, len(reported))
	for i, n := range reported {
		scores[i] = heldOut[n]
	}
	weights, slope, intercept := logistic.Train(vectors, options), 1.0, 0.0
	if f.Prior == nil {
		slope, intercept = logistic.Calibrate(scores, fitted.Labels)
	}
	for feature := range weights {
		weights[feature] *= slope
	}
	weights[logistic.Bias] += intercept
	fitted.After = make([]float64, len(scores))
	for i, score := range scores {
		fitted.After[i] = isa.Capped(logistic.Sigmoid(slope*score+intercept), accepted[i])
	}
	return weights
}

// eachPair weighs each lesson, and visits its labelled pairs and, if asked, the others.
func (f *Fitting) eachPair(
	ctx context.Context, model *rules.Model, unlabelled func(*isa.Weighing, *isa.Pair), visit func(*Lesson, *isa.Weighing, *isa.Pair, Label),
) error {
	for _, lesson := range f.Lessons {
		weighing, err := lesson.Pool.Weigh(ctx, model, f.Threshold, f.Jobs)
		if err != nil {
			return err
		}
		for _, pair := range weighing.Pairs {
			if label, found := lesson.Label(pair); found {
				visit(&lesson, weighing, pair, label)
			} else if unlabelled != nil {
				unlabelled(weighing, pair)
			}
		}
	}
	return nil
}

func (f *Fitting) features(w *isa.Weighing, pair *isa.Pair) logistic.Vector {
	var features logistic.Vector
	w.Describe(pair, &features)
	if f.Prior != nil {
		w.DescribeWords(pair, &features)
	}
	return features
}

func pairKey(w *isa.Weighing, pair *isa.Pair) string {
	return w.Graph().Key(pair.Member) + "\x00" + w.Graph().Key(pair.Class)
}

func (f *Fitting) foldOf(w *isa.Weighing, pair *isa.Pair) int {
	// General weights must serve classes that they never saw, and a user's own must serve further names.
	held := pair.Member
	if f.Prior == nil {
		held = pair.Class
	}
	return int(crc32.ChecksumIEEE([]byte(w.Graph().Key(held))) % Folds)
}

const weightsHeading = "% The log-odds that each piece of evidence adds to a fact.\n"

func formatWeights(weights logistic.Model) string {
	const least = 0.005
	var text strings.Builder
	text.WriteString(weightsHeading)
	for _, feature := range slices.Sorted(maps.Keys(weights)) {
		if math.Abs(weights[feature]) >= least {
			fmt.Fprintf(&text, "weight(%s, %.2f).\n", prolog.Atom(feature), weights[feature])
		}
	}
	return text.String()
}
