package learn

import (
	"slices"

	"espalier/internal/engine/logistic"
)

// member is a name under a class, with the scorer's log-odds as its offset.
type member struct {
	logistic.Example
	fold int
	// branches names the weights of its class and of those above that, nearest first.
	branches []string
	// before is its probability under the present weights.
	before float64
}

// isOutbid reports whether the run showed the fact as likelier than these weights make it, as when a relation implies it.
// No weights would change its status, so it can show neither the old nor the new ones to be better.
func (m member) isOutbid(shown float64) bool {
	const rounding = 0.01
	return shown > max(m.before, logistic.Sigmoid(m.Offset))+rounding
}

// sample is the facts that have a label, and the additions (standing) and candidates (waiting) that have none.
type sample struct {
	decided, standing, waiting []member
	threshold                  float64
}

// mostStanding bounds the undecided facts of each status that are kept. They come in a fixed order that has nothing to do with their merit.
const mostStanding = 5000

// prior says how far decisions move the weights. It was chosen on the labelled setups of tools/scorer, as were the features' scales.
// The curators there were strict, usual and lenient.
var prior = logistic.Options{L2: 5, BiasL2: 1}

// fit gives the weights, and records how each labelled fact does when it is held out.
func (s sample) fit(fitted *Fitted) logistic.Model {
	const nearlyAll = 0.9
	scales := s.scales()
	for _, members := range [][]member{s.decided, s.standing, s.waiting} {
		rescale(members, scales)
	}
	wrong := s.wrongClasses()
	rest := s.where(func(m member) bool { return !slices.ContainsFunc(wrong, m.isIn) })
	var held []member
	if s.picksRightOnes() {
		held = anchors(s.waiting)
	}
	weights := train(s.decided, held, wrong, fitted)
	// Decisions on wrong classes alone say nothing of the others.
	left := rest.countAdded(weights)
	if len(rest.decided) == 0 || float64(left) < nearlyAll*float64(len(rest.standing)) && !rest.isFair() {
		weights = train(s.decided, append(held, anchors(rest.standing)...), wrong, fitted)
		fitted.Spared = rest.countAdded(weights) - left
	}
	unscale(weights, scales)
	return weights
}

func (s sample) where(keep func(member) bool) sample {
	drop := func(m member) bool { return !keep(m) }
	kept := func(members []member) []member { return slices.DeleteFunc(slices.Clone(members), drop) }
	return sample{kept(s.decided), kept(s.standing), kept(s.waiting), s.threshold}
}

// train gives each wrong class a weight, which may move much further than the others.
func train(decided, anchors []member, wrong []string, fitted *Fitted) logistic.Model {
	const freed = 6
	var examples []logistic.Example
	var folds []int
	for _, m := range slices.Concat(decided, anchors) {
		for _, branch := range wrong {
			if m.isIn(branch) {
				m.Features = m.Features.Clone()
				m.Features.Add(freed, branch)
			}
		}
		examples, folds = append(examples, m.Example), append(folds, m.fold)
	}
	fitted.After = fitted.After[:0]
	for _, logOdds := range logistic.CrossValidate(examples, folds, prior)[:len(decided)] {
		fitted.After = append(fitted.After, logistic.Sigmoid(logOdds))
	}
	weights := logistic.Train(examples, prior)
	for _, branch := range wrong {
		weights[branch] *= freed
	}
	return weights
}

func (s sample) countAdded(weights logistic.Model) (count int) {
	for i := range s.standing {
		if m := &s.standing[i]; m.Offset+weights.LogOdds(&m.Features) >= logistic.Logit(s.threshold) {
			count++
		}
	}
	return count
}

// anchors hold undecided facts near the probabilities that they have. A curator who hunts for errors leaves most right
// facts undecided, and weights that are fitted to her decisions alone would withdraw those.
// One who picks out right ones would add the rest.
func anchors(standing []member) (held []member) {
	const least, hold = 1e-6, 4 // a weight of 0 would mean 1
	for _, right := range standing {
		p, wrong := logistic.Sigmoid(right.Offset), right
		right.Label, right.Weight = true, hold*max(p, least)
		wrong.Label, wrong.Weight = false, hold*max(1-p, least)
		held = append(held, right, wrong)
	}
	return held
}

// isFair is false of decisions that pick among the added facts, and of a few that only reject.
// To go down the queue from the top is fair, as it passes little over.
func (s sample) isFair() bool {
	const most, longRun = 0.7, 20
	added := s.where(func(m member) bool { return m.before >= s.threshold }).decided
	hasAccepted := slices.ContainsFunc(s.decided, func(m member) bool { return m.Label })
	if float64(len(added)) < most*float64(len(s.decided)) {
		return hasAccepted
	}
	return (hasAccepted || len(added) >= longRun) && s.passed() <= fairPassing*len(s.decided)
}

// picksRightOnes is true of labels that are all right, and of those that pass over many candidates to accept nearly all that they name.
func (s sample) picksRightOnes() bool {
	const most = 0.7
	candidates := s.where(func(m member) bool { return m.before < s.threshold }).decided
	accepted, lowest := 0, 1.0
	for _, m := range candidates {
		if m.Label {
			accepted, lowest = accepted+1, min(lowest, m.before)
		}
	}
	passed := len(s.where(func(m member) bool { return m.before > lowest }).waiting)
	return !slices.ContainsFunc(s.decided, func(m member) bool { return !m.Label }) ||
		float64(accepted) > most*float64(len(candidates)) && passed > fairPassing*len(candidates)
}

// fairPassing is how many likelier facts she may pass over for each that she decides: what a lesson does, and one more,
// as not all that is likely has a card.
const fairPassing = passedEach + 1

// passed counts the undecided additions that stand above a decided one.
func (s sample) passed() int {
	// Facts are listed by probabilities of three places, so nearer ones may stand in either order.
	const unseen = 0.001
	lowest := 1.0
	for _, m := range s.decided {
		if m.before >= s.threshold {
			lowest = min(lowest, m.before)
		}
	}
	return len(s.where(func(m member) bool { return m.before > lowest+unseen }).standing)
}
