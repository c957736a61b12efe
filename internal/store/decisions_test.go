package store

import (
	"reflect"
	"testing"

	"espalier/internal/fact"
)

func TestDecisionsAreUndoneStepByStep(t *testing.T) {
	s := emptyStore(t)
	a, b := filled[fact.Decision](), fact.Decision{ID: "b", Verdict: fact.Accept}
	a.ID = "a"
	rejected := fact.Decision{ID: "a", Verdict: fact.Reject}
	expect := func(want ...fact.Decision) {
		t.Helper()
		if got, err := s.Decisions(); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, %v; want %+v", got, err, want)
		}
	}

	must(t, s.Decide(t.Context(), "first", []fact.Decision{b, a}))
	must(t, s.Save(t.Context(), &fact.Result{}, Run{}, Corpus{}, nil))
	expect(a, b)
	must(t, s.Decide(t.Context(), "second", []fact.Decision{rejected, {ID: "b"}}))
	expect(rejected)

	description, restored, err := s.Undo(t.Context())
	if err != nil || description != "second" || !reflect.DeepEqual(restored, []fact.Decision{a, b}) {
		t.Errorf("got %q, %+v, %v", description, restored, err)
	}
	expect(a, b)
	_, _, err = s.Undo(t.Context())
	must(t, err)
	expect()
	if _, restored, err := s.Undo(t.Context()); err != nil || restored != nil {
		t.Errorf("with no step left, got %+v, %v", restored, err)
	}
	if versions, err := s.Versions(); err != nil || versions != (Versions{Result: 1, Decisions: 4}) {
		t.Errorf("got %+v, %v", versions, err)
	}
}
