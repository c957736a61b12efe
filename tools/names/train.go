package main

import (
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"espalier/internal/base/atomicfile"
	"espalier/internal/engine/logistic"
	"espalier/internal/read/phrase/choice"
)

const folds = 5

type example struct {
	choice.Case
	yes  bool
	fold uint32
}

func newExample(c *choice.Case, yes bool, fold uint32) example {
	return example{choice.Case{Wording: slices.Clone(c.Wording), Context: slices.Clone(c.Context), Ranks: c.Ranks}, yes, fold}
}

// train learns each model of single words twice: on the many examples that nobody labelled, and from there on the labelled ones.
func train(data, labelFile, out string) error {
	all, err := sources(data)
	if err != nil {
		return err
	}
	labels, err := readLabels(labelFile)
	if err != nil {
		return err
	}
	known, err := knownNames(data)
	if err != nil {
		return err
	}
	r, err := newReader()
	if err != nil {
		return err
	}
	distant, labelled := distantExamples(r, all, known), labelledExamples(r, all, labels, nil)
	invented := [choice.KindCount][]example{choice.Modifier: ownerExamples(r)}
	var (
		packed  [choice.KindCount][]int16
		without [choice.KindCount][folds]weights
	)
	learn := func(kind choice.Kind, examples []example, from func([]example) weights) {
		log.Printf("%s: %d distant and %d labelled examples", kind, len(distant[kind]), len(examples))
		without[kind], packed[kind] = crossValidate(examples, from), from(examples).rounded()
	}
	for kind := range choice.Whole {
		first := fit(make(weights, choice.WeightCount), distant[kind], distantSchedule)
		learn(kind, labelled[kind], func(taught []example) weights { return refine(first, slices.Concat(taught, invented[kind])) })
	}
	// The last model sees the others' answers, so it learns from those that they give for documents new to them.
	r.asksWhole = true
	labelled = labelledExamples(r, all, labels, func(e *example, kind choice.Kind) float64 { return without[kind][e.fold].logOdds(e) })
	learn(choice.Whole, labelled[choice.Whole], func(taught []example) weights {
		return fit(make(weights, choice.WeightCount), taught, wholeSchedule)
	})
	return atomicfile.WriteBytes(out, choice.Pack(packed))
}

type weights []float64

func (w weights) logOdds(e *example) (sum float64) {
	e.each(func(weight int, value float64) { sum += float64(w[weight] * value) })
	return sum
}

func (e *example) each(visit func(weight int, value float64)) {
	for _, features := range [...][]uint32{e.Wording, e.Context} {
		for _, feature := range features {
			visit(int(feature), 1)
		}
	}
	for weight, value := range e.Vectors {
		visit(weight, float64(value)/choice.VectorUnit)
	}
}

// schedule is for stochastic gradient descent, whose rate falls to nothing. Few passes keep a model near its start.
type schedule struct {
	passes           int
	rate, vectorRate float64
}

var (
	distantSchedule  = schedule{passes: 3, rate: 0.1, vectorRate: 0.01}
	labelledSchedule = schedule{passes: 12, rate: 0.03, vectorRate: 0.01}
	wholeSchedule    = schedule{passes: 8, rate: 0.012, vectorRate: 0.01}
)

func fit(w weights, examples []example, plan schedule) weights {
	random, step := rand.New(rand.NewPCG(1, 0)), 0
	for range plan.passes {
		for _, n := range random.Perm(len(examples)) {
			e := &examples[n]
			miss := -logistic.Sigmoid(w.logOdds(e))
			if e.yes {
				miss++
			}
			miss *= 1 - float64(step)/float64(plan.passes*len(examples))
			step++
			e.each(func(weight int, value float64) {
				rate := plan.rate
				if weight >= choice.HashedWeights {
					rate = plan.vectorRate
				}
				w[weight] += float64(rate * miss * value)
			})
		}
	}
	return w
}

// refine scales a model to what the labels say it is worth, and goes on from there.
func refine(first weights, labelled []example) weights {
	w := slices.Clone(first)
	slope, _ := logistic.Calibrate(first.judge(labelled))
	for i := range w {
		w[i] *= slope
	}
	return fit(w, labelled, labelledSchedule)
}

func (w weights) judge(examples []example) (scores []float64, answers []bool) {
	for i := range examples {
		scores, answers = append(scores, w.logOdds(&examples[i])), append(answers, examples[i].yes)
	}
	return scores, answers
}

// crossValidate keeps each document's labels in one fold. It gives the model that did not see each fold.
func crossValidate(labelled []example, learn func([]example) weights) (without [folds]weights) {
	var (
		scores  []float64
		answers []bool
	)
	for fold := range uint32(folds) {
		taught := slices.DeleteFunc(slices.Clone(labelled), func(e example) bool { return e.fold == fold })
		held := slices.DeleteFunc(slices.Clone(labelled), func(e example) bool { return e.fold != fold })
		without[fold] = learn(taught)
		heldScores, heldAnswers := without[fold].judge(held)
		scores, answers = append(scores, heldScores...), append(answers, heldAnswers...)
	}
	right, yes := 0.0, 0.0
	for i, score := range scores {
		if score > 0 == answers[i] {
			right++
		}
		if answers[i] {
			yes++
		}
	}
	total := float64(len(scores))
	log.Printf("  yes %.3f, accuracy %.3f, ROC AUC %.3f", yes/total, right/total, logistic.AUC(scores, answers))
	for _, least := range [...]float64{0.6, 0.7, 0.8, 0.9} {
		var kept, keptYes float64
		for i, score := range scores {
			if logistic.Sigmoid(score) >= least {
				if kept++; answers[i] {
					keptYes++
				}
			}
		}
		log.Printf("  from %.1f: precision %.3f, recall %.3f", least, keptYes/kept, keptYes/yes)
	}
	return without
}

func (w weights) rounded() []int16 {
	rounded := make([]int16, len(w))
	for i, weight := range w {
		rounded[i] = int16(min(max(math.Round(weight*choice.Unit), math.MinInt16), math.MaxInt16))
	}
	return rounded
}
