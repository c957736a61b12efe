package isa

import (
	"context"
	"slices"

	"espalier/internal/base/group"
	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
)

// score gives each pair the probability that the sentences state it.
func (w *Weighing) score(ctx context.Context) error {
	w.meetOthers()
	// A pair's features look at the mentions of others, so all are sorted first.
	_ = parallel.For(ctx, w.jobs, len(w.Pairs), func(i int) {
		if pair := w.Pairs[i]; !pair.scored {
			slices.SortStableFunc(pair.Mentions[1:], w.compareMentions)
		}
	})
	const batch = 512
	return parallel.Each(ctx, w.jobs, len(w.Pairs), batch, func() func(int) {
		var features logistic.Vector
		return func(i int) { w.scorePair(w.Pairs[i], &features) }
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

func (w *Weighing) scorePair(pair *Pair, features *logistic.Vector) {
	if !pair.scored {
		features.Reset()
		w.describeAlone(pair, features)
		pair.alone, pair.scored = w.model.Weights.LogOdds(features), true
	}
	features.Reset()
	w.describeOthers(pair, w.way(pair), features)
	pair.Stated = logistic.Sigmoid(w.model.Weights.Extend(pair.alone, features))
	if pair.Mentions[0].denied {
		pair.Stated = 0
	}
}
