package store

import (
	"cmp"
	"errors"
	"reflect"
	"testing"

	"espalier/internal/fact"
)

func TestDecisionsAreUndoneStepByStep(t *testing.T) {
	s := emptyStore(t)
	a, b := filled[fact.Decision](), fact.Decision{ID: "b", Verdict: fact.Accept}
	a.ID = "a"
	rejected := fact.Decision{ID: "a", Verdict: fact.Reject}
	curation := func() Curation {
		c, err := s.Curation(t.Context())
		must(t, err)
		return c
	}
	expect := func(threshold float64, want ...fact.Decision) {
		t.Helper()
		if got := curation(); !reflect.DeepEqual(got.Decisions, want) || got.Threshold != threshold {
			t.Fatalf("got %+v; want %+v", got, want)
		}
	}

	kept := filled[fact.Kept]()
	kept.Fact.EvidenceKey = 0
	must(t, s.Decide(t.Context(), Versions{}, Step{Description: "first", Decisions: []fact.Decision{b, a}}, Needs{Kept: []fact.Kept{kept}}))
	must(t, s.Save(t.Context(), &fact.Result{}, Run{}, Corpus{}, nil))
	expect(0, a, b)
	second := Step{"second", []fact.Decision{rejected, {ID: "b"}}, []fact.Decision{a, b}, Besides{Threshold: new(0.9)}}
	if err := s.Decide(t.Context(), Versions{Decisions: 1}, second, Needs{}); !errors.Is(err, ErrStale) {
		t.Errorf("a step that had not seen the run gave %v", err)
	}
	must(t, s.Decide(t.Context(), curation().Versions, second, Needs{}))
	expect(0.9, rejected)

	back, err := s.LastStep()
	if err != nil || !reflect.DeepEqual(back, Step{"second", []fact.Decision{a, b}, nil, Besides{Threshold: new(0.0)}}) {
		t.Errorf("got %+v, %v", back, err)
	}
	must(t, s.Undo(t.Context(), curation().Versions, back))
	expect(0, a, b)
	if err := s.Undo(t.Context(), curation().Versions, back); !errors.Is(err, ErrStale) {
		t.Errorf("undoing a step twice gave %v", err)
	}
	back, err = s.LastStep()
	must(t, cmp.Or(err, s.Undo(t.Context(), curation().Versions, back)))
	expect(0)
	if back, err := s.LastStep(); err != nil || back.Description != "" || curation().Versions != (Versions{Result: 1, Decisions: 4}) {
		t.Errorf("with no step left, got %+v, %v", back, err)
	}
	if got, err := s.Kept([]string{kept.Fact.ID}); err != nil || !reflect.DeepEqual(got, []fact.Kept{kept}) {
		t.Errorf("kept %+v, %v", got, err)
	}
}
