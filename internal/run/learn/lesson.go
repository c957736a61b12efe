package learn

import (
	"slices"

	"gonum.org/v1/gonum/mat"

	"espalier/internal/engine/logistic"
	"espalier/internal/weigh/propose"
)

const (
	// LessonSize is how many cards a lesson has, and LessonPool of how many it chooses.
	LessonSize = 50
	LessonPool = LessonSize * (1 + passedEach)
	// passedEach is how many likelier cards a lesson may pass over for each that it takes.
	passedEach = 1
)

// Card is a new term under its best parent.
type Card struct {
	Term, Parent string
	Probability  float64
}

// Lesson chooses, from cards that are sorted best first, those whose decisions would tell most about the others, and gives their places.
// Each is the one that most narrows what is unknown of the curator's taste for all, given those before it. It starts with the best.
func Lesson(cards []Card) (chosen []int) {
	if len(cards) == 0 {
		return nil
	}
	unknown := covarianceOf(cards)
	doubt := func(i int) float64 { return max(cards[i].Probability*(1-cards[i].Probability), 1e-6) }
	// noise is the variance of what a decision shows of its card's log-odds.
	noise := func(i int) float64 { return unknown.At(i, i) + 1/doubt(i) }
	for len(chosen) < min(LessonSize, len(cards)) {
		best, most := 0, -1.0
		for i := range min(len(cards), 1+(1+passedEach)*len(chosen)) {
			told := 0.0
			for other := range cards {
				told += doubt(other) * unknown.At(i, other) * unknown.At(i, other)
			}
			if told /= noise(i); told > most && !slices.Contains(chosen, i) {
				best, most = i, told
			}
		}
		chosen = append(chosen, best)
		unknown.SymRankOne(unknown, -1/noise(best), mat.NewVecDense(len(cards), mat.Col(nil, best, unknown)))
	}
	return chosen
}

// covarianceOf says how alike the weights would move each two cards, before any decision.
func covarianceOf(cards []Card) *mat.SymDense {
	described := make([]logistic.Vector, len(cards))
	covariance := mat.NewSymDense(len(cards), nil)
	for i, card := range cards {
		propose.DescribeWording(card.Term, &described[i])
		described[i].Flag("parent=", card.Parent)
		own := logistic.Model{}
		for feature, value := range described[i].All() {
			own[string(feature)] += value
		}
		for other := range i + 1 {
			covariance.SetSym(i, other, 1/prior.BiasL2+own.Extend(0, &described[other])/prior.L2)
		}
	}
	return covariance
}
