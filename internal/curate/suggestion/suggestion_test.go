package suggestion_test

import (
	"strings"
	"testing"

	"espalier/internal/curate"
	"espalier/internal/curate/suggestion"
	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
	"espalier/internal/store"
)

var (
	keaIsABird = facttest.ID("kea", fact.IsA, "bird")
	keaEats    = facttest.ID("kea", "eats", "root")
)

type zoo struct {
	*testing.T
	store *store.Store
}

func newZoo(t *testing.T) zoo { return zoo{t, facttest.Store(t, facttest.Zoo())} }

func (z zoo) must(err error) {
	z.Helper()
	if err != nil {
		z.Fatal(err)
	}
}

func (z zoo) grown() *curate.Grown {
	z.Helper()
	g, err := curate.Open(z.Context(), z.store)
	z.must(err)
	return g
}

func (z zoo) suggest(author string, s store.Suggestion) error {
	s.Author, s.Reason = author, "As I read it."
	return suggestion.Record(z.Context(), z.store, []store.Suggestion{s})
}

func (z zoo) waiting() []store.Suggestion {
	z.Helper()
	waiting, err := suggestion.Waiting(z.grown(), z.store)
	z.must(err)
	return waiting
}

func (z zoo) kea() (kea fact.NewTerm) {
	z.Helper()
	result, _, err := curate.Load(z.Context(), z.store)
	z.must(err)
	for _, term := range result.NewTerms() {
		if term.Place.ID == keaIsABird {
			kea = term
		}
	}
	return kea
}

func TestItCountsOnlyOnceConfirmedAndUndoingBringsItBack(t *testing.T) {
	z := newZoo(t)
	z.must(z.suggest("helper", store.Suggestion{Fact: keaIsABird, Verdict: fact.Accept, MoveTo: "parrot", Definition: "An alpine parrot."}))
	if kea := z.kea(); kea.Place.Decision != "" || kea.Place.Object != "bird" || kea.Definition != "" {
		t.Errorf("before confirming: %+v", kea)
	}
	_, err := suggestion.Confirm(t.Context(), z.grown(), z.waiting())
	z.must(err)
	if kea := z.kea(); kea.Place.Object != "parrot" || kea.Definition != "An alpine parrot." || len(z.waiting()) != 0 {
		t.Errorf("after confirming: %+v, and %+v wait", kea, z.waiting())
	}
	_, err = z.grown().Undo(t.Context(), nil)
	if z.must(err); z.kea().Definition != "" || len(z.waiting()) != 1 {
		t.Errorf("after undoing: %+v", z.kea())
	}
}

func TestTheCuratorsOwnDecisionStands(t *testing.T) {
	accept, reject := fact.Accept, fact.Reject
	defined := &curate.Card{Definition: new("Hers.")}
	for _, c := range []struct {
		name      string
		hers      fact.Verdict
		card      *curate.Card
		suggested store.Suggestion
		waits     bool
	}{
		{"the other verdict", accept, nil, store.Suggestion{Fact: keaIsABird, Verdict: reject}, false},
		{"a correction", accept, nil, store.Suggestion{Fact: keaIsABird, Verdict: accept, Rename: "nestor"}, false},
		{"her term, through another fact", accept, nil, store.Suggestion{Fact: keaEats, Verdict: fact.RejectTerm}, false},
		{"a fact of a rejected term", fact.RejectTerm, nil, store.Suggestion{Fact: keaEats, Verdict: accept}, false},
		{"her definition", accept, defined, store.Suggestion{Fact: keaIsABird, Verdict: accept, Definition: "Its."}, false},
		{"a definition that she lacks", accept, nil, store.Suggestion{Fact: keaIsABird, Verdict: accept, Definition: "Its."}, true},
		{"another fact", accept, nil, store.Suggestion{Fact: keaEats, Verdict: reject}, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			z := newZoo(t)
			z.must(z.suggest("helper", c.suggested))
			_, err := z.grown().Decide(t.Context(), keaIsABird, c.hers, fact.Correction{}, c.card)
			z.must(err)
			if waits, again := len(z.waiting()) == 1, z.suggest("helper", c.suggested); waits != c.waits || (again == nil) != c.waits {
				t.Errorf("waits: %v; suggested again: %v", waits, again)
			}
		})
	}
}

func TestAuthorsWhoDifferAreNotConfirmedTogether(t *testing.T) {
	z := newZoo(t)
	z.must(z.suggest("one", store.Suggestion{Fact: keaIsABird, Verdict: fact.Accept}))
	z.must(z.suggest("other", store.Suggestion{Fact: keaIsABird, Verdict: fact.Reject}))
	if _, err := suggestion.Confirm(t.Context(), z.grown(), z.waiting()); err == nil || !strings.Contains(err.Error(), "differ on") {
		t.Errorf("got %v", err)
	}
	z.must(z.store.Dismiss(t.Context(), z.waiting()[:1]))
	_, err := suggestion.Confirm(t.Context(), z.grown(), z.waiting())
	if z.must(err); z.kea().Place.Status != fact.Rejected {
		t.Errorf("got %+v", z.kea().Place)
	}
}
