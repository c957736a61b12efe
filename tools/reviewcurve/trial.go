package main

import (
	"cmp"
	"context"
	"math/rand/v2"
	"reflect"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/run/learn"
	"espalier/internal/serve/worklist"
	"espalier/internal/store"
)

// outcome counts the accepted cards, and the right terms that are undecided and listed before or after learning.
type outcome struct {
	accepted, right int
	before, after   tally
}

// tally counts the undecided additions that are wrong, right and unknown to the curator, and the right terms among the next cards.
type tally struct{ wrong, found, unknown, next int }

func (t tally) plus(u tally) tally {
	return tally{t.wrong + u.wrong, t.found + u.found, t.unknown + u.unknown, t.next + u.next}
}

func (o outcome) errors(t tally) float64 { return float64(t.wrong + o.right - t.found) }

// review decides the first cards that the curator knows, as the page would, and learns.
func (t trial) review(ctx context.Context, st *store.Store, judge curator) (o outcome, err error) {
	desk, err := worklist.Open(ctx, st)
	if err != nil {
		return o, err
	}
	cards := func(order worklist.Order) []worklist.Item {
		return desk.Queue(worklist.Filter{Kind: worklist.Terms, Status: worklist.ToReview}, order, 0, desk.Size()).Items
	}
	// A term keeps its first verdict if learning gives it another parent.
	isRight := map[string]bool{}
	known := func(cards []worklist.Item) []worklist.Item {
		return slices.DeleteFunc(cards, func(card worklist.Item) bool {
			accepts, knows := judge(card)
			if _, isJudged := isRight[keyOf(card.Subject)]; knows && !isJudged {
				isRight[keyOf(card.Subject)] = accepts
			}
			return !knows
		})
	}
	queue, decided := known(cards(worklist.Order(t.order))), map[string]bool{}
	if t.seed != 0 {
		rand.New(rand.NewPCG(t.seed, 0)).Shuffle(len(queue), reflect.Swapper(queue))
	}
	for _, card := range queue[:min(len(queue), t.decisions)] {
		verdict := fact.RejectTerm
		if decided[keyOf(card.Subject)] = true; isRight[keyOf(card.Subject)] {
			verdict = fact.Accept
			o.accepted++
		}
		if _, err := desk.Decide(ctx, card.ID, verdict, fact.Correction{}, nil); err != nil {
			return o, err
		}
	}
	listed := map[string]bool{}
	count := func() tally {
		rest := slices.DeleteFunc(cards(worklist.Best), func(card worklist.Item) bool { return decided[keyOf(card.Subject)] })
		known(slices.Clone(rest))
		return tallyOf(rest, isRight, listed)
	}
	o.before = count()
	_, err = learn.AndWeigh(ctx, st, t.jobs)
	if err = cmp.Or(err, desk.Refresh(ctx)); err != nil {
		return o, err
	}
	o.after = count()
	o.right = len(listed)
	return o, nil
}

// tallyOf also marks the right terms that it meets as listed.
func tallyOf(cards []worklist.Item, isRight, listed map[string]bool) (t tally) {
	const nextCards = 50
	place := 0
	for _, card := range cards {
		right, isKnown := isRight[keyOf(card.Subject)]
		switch {
		case card.Status != fact.Added:
		case !isKnown:
			t.unknown++
		case right:
			t.found++
		default:
			t.wrong++
		}
		if right {
			if listed[keyOf(card.Subject)] = true; place < nextCards {
				t.next++
			}
		}
		if isKnown {
			place++
		}
	}
	return t
}
