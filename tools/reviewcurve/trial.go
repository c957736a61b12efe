package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/run/grow"
	"espalier/internal/run/learn"
	"espalier/internal/serve/worklist"
	"espalier/internal/store"
)

// randomOrder is a control. Ids are hashes, so their order is a random one.
const randomOrder = "random"

// trial is a first run, and the queue that it puts before the curator.
type trial struct {
	store   *store.Store
	curator *lists
	jobs    int
	first   members
	// known holds the names that WordNet has under the class, which are never counted.
	known map[string]bool
	// facts holds the first run's facts about the class by id, and desk orders them.
	facts map[string]fact.Fact
	desk  *worklist.Desk
}

// members holds each name that a fact puts under the class, and whether such a fact is added.
type members map[string]bool

func newTrial(ctx context.Context, st *store.Store, curator *lists, jobs int) (*trial, error) {
	t := &trial{store: st, curator: curator, jobs: jobs, known: map[string]bool{}, facts: map[string]fact.Fact{}}
	facts, err := t.factsOfClass(ctx)
	if err != nil {
		return nil, err
	}
	t.first = membersOf(facts)
	for _, f := range facts {
		t.facts[f.ID] = f
		if f.Status == fact.Known {
			t.known[plain(f.Subject)] = true
		}
	}
	t.desk, err = worklist.Open(ctx, st)
	return t, err
}

func (t *trial) queue(order string) (queue []fact.Fact) {
	for _, item := range t.desk.Queue(worklist.Filter{Status: worklist.ToReview}, worklist.Order(order), 0, t.desk.Size()).Items {
		if f, ok := t.facts[item.ID]; ok {
			queue = append(queue, f)
		}
	}
	if order == randomOrder {
		slices.SortFunc(queue, func(a, b fact.Fact) int { return strings.Compare(a.ID, b.ID) })
	}
	return queue
}

func (t *trial) factsOfClass(ctx context.Context) ([]fact.Fact, error) {
	result, _, err := curate.Load(ctx, t.store)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(result.Facts, func(f fact.Fact) bool {
		return f.Kind == fact.Relation || f.Object != t.curator.class && !slices.Contains(f.Ancestors, t.curator.class)
	}), nil
}

func membersOf(facts []fact.Fact) members {
	found := members{}
	for _, f := range facts {
		name := plain(f.Subject)
		found[name] = found[name] || f.Status == fact.Added
	}
	return found
}

// point is one point of the curve.
type point struct {
	decisions, rejected int
	// names counts the other names, and listed those of them that the lists hold.
	names, listed           int
	first, decided, learned mistakes
}

type mistakes struct{ wrong, missed int }

func (m mistakes) total() int     { return m.wrong + m.missed }
func (m mistakes) String() string { return fmt.Sprintf("%d + %d", m.wrong, m.missed) }

// measure starts from the built-in rules, with some facts decided.
func (t *trial) measure(ctx context.Context, facts []fact.Fact) (point, error) {
	p := point{decisions: len(facts)}
	uncounted := maps.Clone(t.known)
	var decisions []fact.Decision
	for _, f := range facts {
		decision := fact.Decision{ID: f.ID, Verdict: fact.Accept, Kind: f.Kind, Subject: f.Subject, Predicate: f.Predicate, Object: f.Object}
		if !t.curator.has(plain(f.Subject)) {
			decision.Verdict = fact.Reject
			p.rejected++
		}
		decisions, uncounted[plain(f.Subject)] = append(decisions, decision), true
	}
	versions, err := t.store.Versions()
	if err != nil {
		return p, err
	}
	if err := t.store.Decide(ctx, versions, store.Step{Description: "review", Decisions: decisions}, store.Needs{}); err != nil {
		return p, err
	}
	decided, err := t.reweigh(ctx)
	if err != nil {
		return p, err
	}
	if _, err := learn.Folder(ctx, t.store, "", t.jobs); err != nil {
		return p, err
	}
	learned, err := t.reweigh(ctx)
	if err != nil {
		return p, err
	}

	// All three are counted on the same names: those that any of them proposes.
	all := maps.Clone(t.first)
	maps.Copy(all, decided)
	maps.Copy(all, learned)
	maps.DeleteFunc(all, func(name string, _ bool) bool { return uncounted[name] })
	p.names, p.first, p.decided, p.learned = len(all), t.count(all, t.first), t.count(all, decided), t.count(all, learned)
	p.listed = t.count(all, nil).missed
	return p, t.forget(ctx)
}

func (t *trial) reweigh(ctx context.Context) (members, error) {
	if _, err := grow.Reweigh(ctx, t.store, t.jobs); err != nil {
		return nil, err
	}
	facts, err := t.factsOfClass(ctx)
	return membersOf(facts), err
}

func (t *trial) count(names, added members) (m mistakes) {
	for name := range names {
		switch listed := t.curator.has(name); {
		case added[name] && !listed:
			m.wrong++
		case !added[name] && listed:
			m.missed++
		}
	}
	return m
}

// forget takes back the decisions and the learned rules.
func (t *trial) forget(ctx context.Context) error {
	if err := os.Remove(filepath.Join(t.store.Folder(), grow.RulesFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return t.undoAll(ctx)
}

// undoAll takes back the decisions and the step of learning.
func (t *trial) undoAll(ctx context.Context) error {
	for {
		step, err := t.store.LastStep()
		if err != nil || step.Description == "" {
			return err
		}
		versions, err := t.store.Versions()
		if err == nil {
			err = t.store.Undo(ctx, versions, step.Description)
		}
		if err != nil {
			return err
		}
	}
}
