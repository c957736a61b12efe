package judge

import (
	"cmp"
	"slices"

	"espalier/internal/logistic"
)

// maxGroundings is how many of a triple's likeliest supporters under one clause take part in the selection.
const maxGroundings = 3

// ClauseWeight starts the name under which a model holds a clause's weight in the selection.
const ClauseWeight = "clause "

// Grounding is the soft clause "if the triple at Body is true, so is the one at Head".
type Grounding struct {
	Body, Head int32
	// Share is the part of the clause's weight that this grounding bears. The groundings of one clause that
	// meet in a triple divide the weight, or a general triple would be outvoted by the many that it supports.
	Share  float32
	Clause Clause
}

// ClauseWeights gives, for each clause, the log-odds that breaking a grounding of Share 1 costs.
func ClauseWeights(model logistic.Model) (weights [ClauseCount]float64) {
	for clause := range ClauseCount {
		weights[clause] = model[ClauseWeight+clause.String()]
	}
	return weights
}

// Ground lists the groundings among the triples whose probability is above 0. Those take part in the selection.
func (e *Evidence) Ground(probabilities []float64, level Level) []Grounding {
	var groundings []Grounding
	var supporters []int32
	asBody, asHead := make([]int32, len(probabilities)), make([]int32, len(probabilities))
	first, end := level.grounded()
	for clause := first; clause < end; clause++ {
		start := len(groundings)
		clear(asBody)
		// By subject, so that neighbouring searches read the same rows.
		for _, head := range e.bySubject.members {
			if probabilities[head] == 0 {
				continue
			}
			supporters = Likeliest(e.Supporters(supporters[:0], head, clause), probabilities, maxGroundings)
			asHead[head] = int32(len(supporters))
			for _, body := range supporters {
				asBody[body]++
				groundings = append(groundings, Grounding{Body: body, Head: head, Clause: clause})
			}
		}
		for i := start; i < len(groundings); i++ {
			g := &groundings[i]
			g.Share = 1 / float32(max(asBody[g.Body], asHead[g.Head]))
		}
	}
	return groundings
}

// Likeliest sorts places by probability, and keeps the first few whose probability is above 0.
func Likeliest(places []int32, probabilities []float64, few int) []int32 {
	places = slices.DeleteFunc(places, func(place int32) bool { return probabilities[place] == 0 })
	slices.SortStableFunc(places, func(a, b int32) int { return cmp.Compare(probabilities[b], probabilities[a]) })
	return places[:min(len(places), few)]
}

// Label is what a reader said of the triple at a place.
type Label struct {
	Place int32
	True  bool
}

// ClauseExamples poses the learning of clause weights as a regression (the pseudo-likelihood): given how probable
// its neighbours are, a triple gains a grounding's weight as the head and risks it as the body.
// HeldOut holds each label's log-odds under a model that did not see it.
func ClauseExamples(groundings []Grounding, probabilities []float64, labels []Label, heldOut []float64) []logistic.Example {
	pulls := make(map[int32]*[ClauseCount]float64, len(labels))
	for _, label := range labels {
		pulls[label.Place] = new([ClauseCount]float64)
	}
	for _, g := range groundings {
		if pull := pulls[g.Head]; pull != nil {
			pull[g.Clause] += float64(g.Share) * probabilities[g.Body]
		}
		if pull := pulls[g.Body]; pull != nil {
			pull[g.Clause] -= float64(g.Share) * (1 - probabilities[g.Head])
		}
	}
	examples := make([]logistic.Example, len(labels))
	for i, label := range labels {
		examples[i] = logistic.Example{Label: label.True, Offset: heldOut[i]}
		for clause, pull := range pulls[label.Place] {
			examples[i].Features.Add(pull, ClauseWeight, Clause(clause).String())
		}
	}
	return examples
}

// LearnClauses puts the clauses' weights into the model. None is negative: support never counts against a triple.
func LearnClauses(model logistic.Model, examples []logistic.Example) {
	prior := logistic.Model{}
	for clause, weight := range ClauseWeights(model) {
		prior[ClauseWeight+Clause(clause).String()] = weight
	}
	learned := logistic.Train(examples, logistic.Options{L2: 2, Prior: prior})
	for clause := range ClauseCount {
		name := ClauseWeight + clause.String()
		model[name] = max(learned[name], 0)
	}
}
