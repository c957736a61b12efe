package learn

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"espalier/internal/run/grow"
	"espalier/internal/store"
)

func TestOnlyWhatIsBetterOnHeldOutLabelsIsUsed(t *testing.T) {
	mixed, right := []bool{true, false}, []bool{true, true}
	for _, test := range []struct {
		fitted      Fitted
		hasExamples bool
		objection   string
	}{
		{Fitted{}, false, "no is-a fact"},
		{Fitted{Labels: mixed, Before: []float64{0.9, 0.9}, After: []float64{0.9, 0.1}}, false, ""},
		{Fitted{Labels: mixed, Before: []float64{0.9, 0.1}, After: []float64{0.9, 0.9}}, true, "do no better"},
		{Fitted{Labels: right, Before: []float64{0.9, 0.9}, After: []float64{1, 1}}, false, "do no better"},
		{Fitted{Labels: right, Before: []float64{0.1, 0.1}, After: []float64{1, 1}}, false, "reject some facts too"},
		{Fitted{Labels: right, Before: []float64{0.9, 0.9}, After: []float64{1, 1}}, true, ""},
	} {
		if got := test.fitted.objection(0.5, test.hasExamples); !strings.Contains(got, test.objection) || (got == "") != (test.objection == "") {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestAFactThatARelationRaisedIsNoErrorOfTheWeights(t *testing.T) {
	lowered := member{before: 0.1} // Its offset of 0 is the scorer's 0.5.
	for shown, want := range map[float64]bool{0: false, 0.1: false, 0.501: false, 0.96: true} {
		if lowered.isOutbid(shown) != want {
			t.Errorf("shown at %v: want %v", shown, want)
		}
	}
}

func TestUnlearningBringsBackTheFactsAndKeepsAnEdit(t *testing.T) {
	t.Chdir(t.TempDir())
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.WriteFile("zoo.csv", []byte("term,parent\nbird,animal\n"), 0o600))
	must(os.WriteFile("notes.txt", []byte("The dunlet is a bird."), 0o600))
	_, err := grow.Run(t.Context(),
		grow.Options{Ontologies: []string{"zoo.csv"}, Inputs: []string{"notes.txt"}, Out: "out", Threshold: 0.3, Jobs: 1})
	must(err)
	st, err := store.Open("out")
	must(err)
	defer st.Close()
	facts, path := filepath.Join("out", "facts.jsonl"), filepath.Join("out", grow.RulesFile)
	before, _ := os.ReadFile(facts)

	_, err = Folder(t.Context(), st, "", 1)
	must(err)
	const edited = "is_a(A, B) :- t_name(A, roc), c_name(B, bird).\n"
	must(os.WriteFile(path, []byte(edited), 0o600))
	_, err = grow.Reweigh(t.Context(), st, 1)
	must(err)
	between, _ := os.ReadFile(facts)
	back, err := st.LastStep()
	must(err)
	kept, err := Unlearn(t.Context(), st, *back.Rules, 1)
	must(err)
	after, _ := os.ReadFile(facts)
	text, _ := os.ReadFile(kept)
	if _, err := os.Stat(path); err == nil || string(text) != edited || string(after) != string(before) || string(between) == string(before) {
		t.Errorf("kept %q; the facts were\n%s%sand are\n%s", text, before, between, after)
	}
}
