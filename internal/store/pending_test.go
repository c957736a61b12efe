package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"testing"

	"espalier/internal/fact"
)

// largeStep accepts all facts of a result, rejects the first in a second step, and leaves both pending.
func largeStep(t *testing.T) (s *Store, result *fact.Result) {
	t.Helper()
	s, result = emptyStore(t), &fact.Result{}
	step, needs := Step{Description: "all"}, Needs{Held: map[string]bool{"f0001": true}, Minted: map[string]string{}}
	for i := range int32(2*itemsPerBatch + 1) {
		f, term, decision := filled[fact.Fact](), filled[fact.Term](), filled[fact.Decision]()
		id := fmt.Sprintf("f%04d", i)
		f.ID, f.Decision, f.EvidenceKey, term.Label, decision.ID, decision.Verdict = id, "", 0, id, id, fact.Accept
		result.Facts, result.Terms, step.Decisions = append(result.Facts, f), append(result.Terms, term), append(step.Decisions, decision)
		needs.Ranked, needs.Minted[id] = append(needs.Ranked, Ranked{i + 1, i, 0}), "ex:"+id
	}
	must(t, s.Save(t.Context(), result, Run{}, Corpus{}, nil))
	must(t, s.Decide(t.Context(), Versions{Result: 1}, step, needs))
	second := Step{Description: "one", Decisions: []fact.Decision{{ID: "f0000", Verdict: fact.Reject}}, Replaced: step.Decisions[:1]}
	must(t, s.Decide(t.Context(), Versions{Result: 1, Decisions: 1}, second, Needs{}))
	s.entering.Stop()
	return s, result
}

// asKilled copies what a store has on disk, without closing it.
func asKilled(t *testing.T, s *Store) (folder string) {
	t.Helper()
	folder = t.TempDir()
	_, err := s.db.Exec("VACUUM INTO ?", filepath.Join(folder, FileName))
	must(t, err)
	return folder
}

func TestALargeStepIsWholeBeforeItIsEntered(t *testing.T) {
	reopened := func(open func(string) (*Store, error)) func(*testing.T, *Store) *Store {
		return func(t *testing.T, s *Store) *Store {
			s, err := open(asKilled(t, s))
			must(t, err)
			t.Cleanup(func() { must(t, s.Close()) })
			return s
		}
	}
	for name, next := range map[string]func(*testing.T, *Store) *Store{
		"read at once": func(_ *testing.T, s *Store) *Store { return s },
		"after a kill": reopened(Open),
		"read-only":    reopened(openReadOnly),
		"after a run that lacks the facts": func(t *testing.T, s *Store) *Store {
			must(t, s.Save(t.Context(), &fact.Result{}, Run{}, Corpus{}, nil))
			return s
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, result := largeStep(t)
			s = next(t, s)
			last := len(result.Facts) - 1
			kept, err := s.Kept([]string{result.Facts[last].ID})
			if !reflect.DeepEqual(kept, []fact.Kept{{Fact: result.Facts[last], Subject: result.Terms[last], Object: result.Terms[0]}}) {
				t.Errorf("kept %+v, %v", kept, err)
			}
			c, err := s.Curation(t.Context())
			must(t, err)
			want := filled[fact.Decision]()
			want.ID, want.Verdict = result.Facts[last].ID, fact.Accept
			if len(c.Decisions) != last+1 || c.Decisions[0].Verdict != fact.Reject || c.Decisions[last] != want || !c.Held["f0001"] {
				t.Errorf("got %d decisions, and held %v", len(c.Decisions), c.Held)
			}
			if minted, err := s.Minted(); len(minted) != last+1 || minted["f0002"] != "ex:f0002" {
				t.Errorf("got %d IRIs, %v", len(minted), err)
			}
		})
	}
}

func TestPendingStepsAreUndone(t *testing.T) {
	s, _ := largeStep(t)
	for step := range int64(2) {
		back, err := s.LastStep()
		must(t, err)
		must(t, s.Undo(t.Context(), Versions{Result: 1, Decisions: 2 + step}, back))
	}
	if c, err := s.Curation(t.Context()); err != nil || len(c.Decisions)+len(c.Held) > 0 {
		t.Errorf("%d decisions are left, and %v is held: %v", len(c.Decisions), c.Held, err)
	}
}

func TestAStoreWithoutTheTablePendingOpens(t *testing.T) {
	s := emptyStore(t)
	_, err := s.db.Exec("DROP TABLE pending")
	must(t, err)
	for _, open := range []func(string) (*Store, error){Open, openReadOnly} {
		older, err := open(asKilled(t, s))
		must(t, err)
		_, err = older.Curation(t.Context())
		must(t, errors.Join(err, older.Close()))
	}
}
