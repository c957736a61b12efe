package main

import (
	"cmp"
	"context"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/fact"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/run/learn"
	"espalier/internal/serve/worklist"
	"espalier/internal/store"
)

// cutTerms holds the keys of the names of the terms that were cut out of a job's ontology.
type cutTerms map[string]bool

func keyOf(name string) string { return strings.ToLower(lexicon.SingularKey(name)) }

func readCut(path string) (cutTerms, error) {
	text, err := textfile.Read(path)
	cut := cutTerms{}
	for line := range strings.Lines(text) {
		var term struct{ Names []string }
		err = cmp.Or(err, json.Unmarshal([]byte(line), &term))
		for _, name := range term.Names {
			cut[keyOf(name)] = true
		}
	}
	return cut, err
}

// outcome counts the accepted cards, and the cut terms that are undecided and listed before or after learning.
type outcome struct {
	accepted, cut int
	before, after tally
}

// tally counts the undecided additions that were not cut and that were, and the cut terms among the next cards.
type tally struct{ wrong, found, next int }

func (t tally) plus(u tally) tally {
	return tally{t.wrong + u.wrong, t.found + u.found, t.next + u.next}
}

func (o outcome) errors(t tally) float64 { return float64(t.wrong + o.cut - t.found) }

// review decides the first cards as the page would, and learns.
func (t trial) review(ctx context.Context, st *store.Store, cut cutTerms) (o outcome, err error) {
	desk, err := worklist.Open(ctx, st)
	if err != nil {
		return o, err
	}
	cards := func() []worklist.Item {
		return desk.Queue(worklist.Filter{Kind: worklist.Terms, Status: worklist.ToReview}, worklist.Best, 0, desk.Size()).Items
	}
	decided := map[string]bool{}
	queue := cards()
	if t.seed != 0 {
		rand.New(rand.NewPCG(t.seed, 0)).Shuffle(len(queue), reflect.Swapper(queue))
	}
	for _, card := range queue[:min(len(queue), t.decisions)] {
		verdict := fact.RejectTerm
		if decided[keyOf(card.Subject)] = true; cut[keyOf(card.Subject)] {
			verdict = fact.Accept
			o.accepted++
		}
		if _, err := desk.Decide(ctx, card.ID, verdict, fact.Correction{}, nil); err != nil {
			return o, err
		}
	}
	listed := map[string]bool{}
	count := func() tally {
		return cut.count(slices.DeleteFunc(cards(), func(card worklist.Item) bool { return decided[keyOf(card.Subject)] }), listed)
	}
	o.before = count()
	_, err = learn.AndWeigh(ctx, st, t.jobs)
	if err = cmp.Or(err, desk.Refresh(ctx)); err != nil {
		return o, err
	}
	o.after = count()
	o.cut = len(listed)
	return o, nil
}

// count also marks the cut terms that it meets as listed.
func (cut cutTerms) count(cards []worklist.Item, listed map[string]bool) (t tally) {
	const nextCards = 100
	for at, card := range cards {
		key, isAdded := keyOf(card.Subject), card.Status == fact.Added
		switch {
		case cut[key] && isAdded:
			t.found++
		case isAdded:
			t.wrong++
		}
		if cut[key] {
			if listed[key] = true; at < nextCards {
				t.next++
			}
		}
	}
	return t
}
