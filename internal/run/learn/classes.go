package learn

import (
	"maps"
	"slices"

	"espalier/internal/engine/logistic"
)

func (m member) isIn(branch string) bool { return slices.Contains(m.branches, branch) }

// wrongClasses gives the classes at and below which she has rejected many additions and accepted nothing.
// Of those that hold the same rejections, it takes the narrowest.
func (s sample) wrongClasses() (wrong []string) {
	const many = 8
	rejections := s.where(func(m member) bool { return !m.Label && max(m.before, logistic.Sigmoid(m.Offset)) >= s.threshold }).decided
	under, hasAccepted := map[string][]member{}, map[string]bool{}
	for _, m := range rejections {
		for _, branch := range m.branches {
			under[branch] = append(under[branch], m)
		}
	}
	for _, m := range s.decided {
		for _, branch := range m.branches {
			hasAccepted[branch] = hasAccepted[branch] || m.Label
		}
	}
	for _, branch := range slices.Sorted(maps.Keys(under)) {
		rejected := under[branch]
		nearer := rejected[0].branches[:slices.Index(rejected[0].branches, branch)]
		isNarrowest := !slices.ContainsFunc(nearer, func(other string) bool { return len(under[other]) == len(rejected) })
		direct := len(slices.DeleteFunc(slices.Clone(rejected), func(m member) bool { return m.branches[0] != branch }))
		if len(rejected) >= many && !hasAccepted[branch] && isNarrowest && s.condemns(branch, direct >= many, len(rejected), len(rejections)) {
			wrong = append(wrong, branch)
		}
	}
	return wrong
}

// condemns reports whether the rejections in a class speak of all of it. She may be hunting for errors, unless she has gone
// down the class from its top, or has rejected its own members far more often than others.
func (s sample) condemns(branch string, areOwn bool, rejected, everywhere int) bool {
	const farMore, hardlyAny = 3, 5
	within := s.where(func(m member) bool { return m.isIn(branch) })
	inside, elsewhere := len(within.standing), len(s.standing)-len(within.standing)
	if areOwn {
		return within.passed() <= fairPassing*rejected || rejected*elsewhere > farMore*(everywhere-rejected)*inside
	}
	// A bad start to the whole queue is no verdict on the ontology's root.
	return hardlyAny*within.passed() <= rejected && hardlyAny*elsewhere > inside
}
