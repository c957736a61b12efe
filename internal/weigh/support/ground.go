package support

import (
	"cmp"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
)

// maxGroundings is how many of a triple's likeliest supporters under one clause take part in the selection.
const maxGroundings = 3

// maxNeighbours is how many of a labelled triple's groundings the clause weights are learned from.
const maxNeighbours = 64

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
	heads := e.Places(func(place int32) bool { return probabilities[place] != 0 })
	var byClause [ClauseCount][]Grounding
	var tasks []func()
	for clause, end := level.grounded(); clause < end; clause++ {
		tasks = append(tasks, func() { byClause[clause] = e.groundClause(clause, heads, probabilities) })
	}
	parallel.Do(e.jobs, tasks...)
	return slices.Concat(byClause[:]...)
}

func (e *Evidence) groundClause(clause Clause, heads []int32, probabilities []float64) (groundings []Grounding) {
	var supporters []int32
	asBody, asHead := make([]int32, len(probabilities)), make([]uint8, len(probabilities))
	for _, head := range heads {
		supporters = Likeliest(e.Supporters(supporters[:0], head, clause), probabilities, maxGroundings)
		asHead[head] = uint8(len(supporters))
		for _, body := range supporters {
			asBody[body]++
			groundings = append(groundings, Grounding{Body: body, Head: head, Clause: clause})
		}
	}
	for i := range groundings {
		g := &groundings[i]
		g.Share = 1 / float32(max(asBody[g.Body], int32(asHead[g.Head])))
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
// HeldOut gives a model that has not seen a label. Any other would leak the label into the neighbours that share its words.
func ClauseExamples(groundings []Grounding, labels []Label, heldOut func(label int) logistic.Model, describe Describer) []logistic.Example {
	touching := make(map[int32][]Grounding, len(labels))
	for _, label := range labels {
		touching[label.Place] = nil
	}
	for _, g := range groundings {
		for _, place := range [...]int32{g.Head, g.Body} {
			if list, labelled := touching[place]; labelled {
				touching[place] = append(list, g)
			}
		}
	}
	examples := make([]logistic.Example, len(labels))
	var v logistic.Vector
	for i, label := range labels {
		model := heldOut(i)
		logOdds := func(place int32) float64 {
			v.Reset()
			describe(&v, place)
			return model.LogOdds(&v)
		}
		var pulls [ClauseCount]float64
		all := touching[label.Place]
		// A sample of a hub's groundings stands for them all.
		sample := all[:min(len(all), maxNeighbours)]
		for _, g := range sample {
			share := float64(g.Share) * float64(len(all)) / float64(len(sample))
			if g.Head == label.Place {
				pulls[g.Clause] += share * logistic.Sigmoid(logOdds(g.Body))
			} else {
				pulls[g.Clause] -= share * logistic.Sigmoid(-logOdds(g.Head))
			}
		}
		examples[i] = logistic.Example{Label: label.True, Offset: logOdds(label.Place)}
		for clause, pull := range pulls {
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
