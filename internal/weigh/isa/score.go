package isa

import (
	"context"
	"slices"
	"strings"

	"espalier/internal/base/group"
	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
)

// Capped keeps a pair that no rule accepts from being added, whatever else speaks for it.
func Capped(probability float64, accepted bool) float64 {
	const refusedCeiling = 0.45
	if accepted {
		return probability
	}
	return min(probability, refusedCeiling)
}

// score gives each pair the probability that the model finds for it.
func (w *Weighing) score(ctx context.Context) error {
	w.meetOthers()
	// A pair's features look at the mentions of others, so all are sorted first.
	_ = parallel.For(ctx, w.jobs, len(w.Pairs), func(i int) {
		if pair := w.Pairs[i]; !pair.scored {
			slices.SortStableFunc(pair.Mentions[1:], w.compareMentions)
		}
	})
	weighsWords := false
	for name := range w.model.Weights {
		weighsWords = weighsWords || strings.HasPrefix(name, wordFeature)
	}
	const batch = 512
	return parallel.Each(ctx, w.jobs, len(w.Pairs), batch, func() func(int) {
		var features logistic.Vector
		return func(i int) { w.scorePair(w.Pairs[i], &features, weighsWords) }
	})
}

// meetOthers shows each pair all those of its member.
func (w *Weighing) meetOthers() {
	byMember := group.By(len(w.Pairs), w.graph.Len(), func(i int) int32 { return int32(w.Pairs[i].Member) })
	sorted := make([]*Pair, len(w.Pairs))
	for at, i := range byMember.All() {
		sorted[at] = w.Pairs[i]
	}
	for _, pair := range w.Pairs {
		from, to := byMember.Span(int32(pair.Member))
		pair.others = sorted[from:to:to]
	}
}

func (w *Weighing) scorePair(pair *Pair, features *logistic.Vector, weighsWords bool) {
	if !pair.scored {
		features.Reset()
		w.describeAlone(pair, features)
		pair.alone, pair.scored = w.model.Weights.LogOdds(features), true
	}
	features.Reset()
	w.describeOthers(pair, w.way(pair), features)
	if weighsWords {
		w.DescribeWords(pair, features)
	}
	pair.Probability = Capped(logistic.Sigmoid(w.model.Weights.Extend(pair.alone, features)), pair.Accepted())
	pair.Probability *= pair.classProbability
	switch best := pair.Mentions[0]; {
	case best.denied:
		pair.Probability = 0
	case best.rule != refused && (w.model.Rules[best.rule].Written || w.wordNetAgrees(pair)):
		pair.Probability = max(pair.Probability, w.model.Rules[best.rule].Precision())
	}
}
