package store

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"espalier/internal/base/textfile"
	"espalier/internal/fact"
)

// copyFixture gives a folder with a store of version 1: three birds and mammals with numbered ids, one of them rejected.
func copyFixture(t *testing.T) string {
	t.Helper()
	packed, err := textfile.Open("testdata/version-1.db.gz")
	must(t, err)
	defer packed.Close()
	content, err := io.ReadAll(packed)
	must(t, err)
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, FileName), content, 0o600))
	return folder
}

func openFixture(t *testing.T) *Store {
	t.Helper()
	s, err := Open(copyFixture(t))
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func TestVersion1KeepsItsResultDecisionsAndIDs(t *testing.T) {
	s := openFixture(t)
	result, run, err := s.Result(t.Context())
	must(t, err)
	if len(result.Facts) < 3 || len(result.Facts[0].Evidence) == 0 || run.Documents != 2 || len(run.Skipped) != 1 {
		t.Errorf("got %+v of %+v", result.Facts, run)
	}
	var terms []fact.Term
	var got, want []string
	must(t, s.Scan(t.Context(), func(o Outline) { terms = o.Terms }, func(h *Head) {
		got = append(got, fmt.Sprint(h.ID, h.Kind, terms[h.Subject.Index].IRI, h.Predicate, terms[h.Object.Index].Label, h.Probability, h.Status,
			h.Mentions))
	}))
	for _, f := range result.Facts {
		want = append(want, fmt.Sprint(f.ID, f.Kind, f.SubjectIRI, f.Predicate, f.Object, float32(f.Probability), f.Status, f.Mentions))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the heads are %q, not %q", got, want)
	}
	curation, err := s.Curation(t.Context())
	if decisions := curation.Decisions; err != nil || len(decisions) != 1 || decisions[0].Subject != "ollet" ||
		decisions[0].Verdict != fact.Reject {
		t.Errorf("decisions: %+v, %v", decisions, err)
	}
	if minted, err := s.Minted(); err != nil || len(minted) < 3 {
		t.Errorf("minted: %v, %v", minted, err)
	}
	must(t, s.Save(t.Context(), result, run, Corpus{}, nil))
}

func TestTheManualsQueriesFindRows(t *testing.T) {
	s := openFixture(t)
	manual, err := textfile.Read("../../docs/store.md")
	must(t, err)
	queries := regexp.MustCompile("(?s)```sql(.*?);\\s*```").FindAllStringSubmatch(manual, -1)
	if len(queries) == 0 {
		t.Fatal("the manual has no queries")
	}
	for _, query := range queries {
		var rows int
		if err := s.db.QueryRow("SELECT count(*) FROM (" + query[1] + ")").Scan(&rows); err != nil || rows == 0 {
			t.Errorf("%s\ngave %d rows, %v", query[1], rows, err)
		}
	}
}

func TestAStoreGivesBackTheRoomOfTheOldResult(t *testing.T) {
	fresh, err := Create(t.TempDir())
	must(t, err)
	defer fresh.Close()
	result := &fact.Result{Facts: slices.Repeat([]fact.Fact{{Kind: fact.Synonym, Object: strings.Repeat("long ", 200)}}, 1000)}
	for name, s := range map[string]*Store{"new": fresh, "version 1": openFixture(t)} {
		var pages [2]int
		for i := range pages {
			must(t, s.Save(t.Context(), result, Run{}, Corpus{}, nil))
			must(t, s.db.QueryRow("PRAGMA page_count").Scan(&pages[i]))
		}
		if pages[1] > pages[0]+1 {
			t.Errorf("%s: the pages went from %d to %d", name, pages[0], pages[1])
		}
	}
}
