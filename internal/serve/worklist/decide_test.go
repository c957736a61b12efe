package worklist

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"espalier/internal/base/atomicfile"
	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
	"espalier/internal/store"
)

func TestSenselessDecisionsAreRefused(t *testing.T) {
	d := open(t, facttest.Zoo())
	kea, owl, preys := id("kea", "is a", "bird"), id("snowy owl", "is a", "owl"), id("snowy owl", "preys on", "lemming")
	for _, test := range []struct {
		id         string
		correction fact.Correction
		want       string
	}{
		{id("bat", "is a", "bird"), fact.Correction{}, "both “mammal” and “bird”"},
		{owl, fact.Correction{Parent: "snowy owl"}, "would lie below itself"},
		{kea, fact.Correction{Parent: "Hedwig"}, "is an individual"},
		{kea, fact.Correction{Parent: "parot"}, `did you mean "parrot"?`},
		{kea, fact.Correction{MergeTo: "bat"}, "disjoint"},
		{kea, fact.Correction{MergeTo: "kea"}, "cannot merge with itself"},
		{kea, fact.Correction{Label: "Mountain  parrot"}, "merge with it instead"},
		{kea, fact.Correction{Property: "hunts"}, "is no relation"},
		{owl, fact.Correction{Kind: fact.Instance}, "has terms below it"},
		{id("owl", "is a", "bird"), fact.Correction{Label: "hooter"}, "the ontology's own term"},
		{preys, fact.Correction{Parent: "bird"}, "is a relation"},
		{preys, fact.Correction{Property: "gobbles"}, "no property"},
		{"f0", fact.Correction{}, "no fact"},
	} {
		_, err := d.Decide(t.Context(), test.id, fact.Accept, test.correction)
		if _, refused := errors.AsType[Refusal](err); !refused || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got %v, want %q", test.correction, err, test.want)
		}
	}
	if progress := d.Progress(); progress != (Progress{Open: 7, Added: 4}) {
		t.Errorf("refusals left %+v", progress)
	}
}

func TestUndecidedFactGivesWayToADecidedOne(t *testing.T) {
	d := open(t, facttest.Zoo())
	outcome, err := d.Decide(t.Context(), id("kea", "eats", "root"), fact.Accept, fact.Correction{Property: "suckles"})
	must(t, err)
	if !strings.Contains(outcome.Message, "Rejected “kea is a bird” as well") || shown(d, Filter{Status: "rejected"}, Best) != "kea>bird" {
		t.Errorf("got %q", outcome.Message)
	}
	if _, err := d.Decide(t.Context(), id("kea", "is a", "bird"), fact.Accept, fact.Correction{}); err == nil {
		t.Error("a mammal by a property's domain was made a bird")
	}
}

func TestDecisionsKeepToTheOntologysRestrictions(t *testing.T) {
	d := open(t, facttest.Zoo())
	_, err := d.Decide(t.Context(), id("snowy owl", "preys on", "lemming"), fact.Accept, fact.Correction{Property: "hunts"})
	must(t, err)
	_, err = d.Decide(t.Context(), id("snowy owl", "is a", "owl"), fact.Accept, fact.Correction{Parent: "grazer"})
	if err == nil || !strings.Contains(err.Error(), "the ontology's axioms") {
		t.Errorf("a hunter was made a grazer: %v", err)
	}
	_, err = d.Undo(t.Context())
	must(t, err)
	_, err = d.Decide(t.Context(), id("snowy owl", "is a", "owl"), fact.Accept, fact.Correction{Parent: "grazer"})
	must(t, err)
}

func TestADecisionBetweenStepsOfPreparingIsGuarded(t *testing.T) {
	result := facttest.Zoo()
	more := facttest.Large(rowsPerStep)
	result.Facts, result.Terms = append(result.Facts, more.Facts...), append(result.Terms, more.Terms...)
	d := open(t, result)
	for d.unfinished.guard == nil && d.Prepare() {
	}
	// Undo shows decisions in this way, with no check.
	d.restore([]fact.Decision{{ID: id("snowy owl", "preys on", "lemming"), Verdict: fact.Accept, Correction: fact.Correction{Property: iri("hunts")}}})
	for d.Prepare() {
	}
	_, err := d.Decide(t.Context(), id("snowy owl", "is a", "owl"), fact.Accept, fact.Correction{Parent: "grazer"})
	if err == nil || !strings.Contains(err.Error(), "the ontology's axioms") {
		t.Errorf("a hunter was made a grazer: %v", err)
	}
}

func TestDecideAllLeavesOutWhatIsBarred(t *testing.T) {
	d := open(t, facttest.Zoo())
	outcome, err := d.DecideAll(t.Context(), Filter{Status: "candidate"}, fact.Accept, fact.Correction{})
	if want := "Accepted 2 facts. Left out 1; for one, a constraint bars “bat is a bird”."; err != nil || outcome.Message != want {
		t.Errorf("got %q, %v", outcome.Message, err)
	}
}

func TestFailedSaveShowsNothing(t *testing.T) {
	d := open(t, facttest.Zoo())
	must(t, d.store.Close())
	if _, err := d.Decide(t.Context(), id("kea", "is a", "bird"), fact.Accept, fact.Correction{Label: "nestor"}); err == nil {
		t.Fatal("a closed store took a decision")
	}
	if got := shown(d, Filter{Status: ToReview, Text: "kea"}, Best); got != "kea>bird, kea>root" {
		t.Errorf("got %q", got)
	}
}

func TestRefreshSeesOtherCommands(t *testing.T) {
	d := open(t, facttest.Zoo())
	other, err := Open(t.Context(), d.store)
	must(t, err)
	_, err = other.Decide(t.Context(), id("kea", "is a", "bird"), fact.Accept, fact.Correction{Label: "nestor"})
	must(t, err)
	must(t, d.Refresh(t.Context()))
	if got := shown(d, Filter{Text: "nestor"}, Best); got != "nestor>bird, nestor>root" {
		t.Errorf("after a decision, got %q", got)
	}

	rerun := facttest.Zoo()
	rerun.Facts = rerun.Facts[5:]
	must(t, d.store.Save(t.Context(), rerun, d.run, store.Corpus{}, nil))
	must(t, d.Refresh(t.Context()))
	if got := shown(d, Filter{}, Best); got != "bat>bird, kakapo>parrot, nestor>root" {
		t.Errorf("after a run, got %q", got)
	}
}

// state is all that a desk shows of its facts and tree.
func state(d *Desk) (lines []string) {
	for _, item := range d.Queue(Filter{}, Best, 0, 100).Items {
		lines = append(lines, fmt.Sprint(item.Status, item.Kind, item.Subject, item.Predicate, item.Object))
	}
	for _, term := range facttest.Zoo().Terms {
		lines = append(lines, fmt.Sprint(d.descend(d.terms.Index(term.IRI)), shown(d, Filter{Text: term.Label}, Best)))
	}
	return lines
}

// Whatever a curator does, the desk, a desk opened anew and an export agree, the module stays sound,
// the exported decisions give the same again, and undo leads all the way back.
func TestAnyDecisions(t *testing.T) {
	ctx, zoo := t.Context(), facttest.Zoo()
	st, file := facttest.Store(t, zoo), filepath.Join(t.TempDir(), "decisions.tsv")
	names := rapid.SampledFrom([]string{"kea", "kakapo", "snowy owl", "Hedwig", "root", "owl", "bird", "bat", "mountain parrot"})
	corrections := rapid.Custom(func(t *rapid.T) fact.Correction {
		name := iri(names.Draw(t, "term"))
		return rapid.SampledFrom([]fact.Correction{
			{}, {Label: "x"}, {Label: "y"}, {Parent: name}, {MergeTo: name}, {Kind: fact.Instance}, {Kind: fact.Subclass}, {Property: "hunts"}, {Property: "suckles"},
		}).Draw(t, "correction")
	})
	rapid.Check(t, func(r *rapid.T) {
		d, err := Open(ctx, st)
		must(t, err)
		start := state(d)
		undoAll := func() {
			for err = nil; err == nil; {
				_, err = d.Undo(ctx)
			}
			if !slices.Equal(state(d), start) {
				r.Errorf("undo left %q", state(d))
			}
		}
		defer undoAll()
		for range rapid.IntRange(1, 10).Draw(r, "steps") {
			verdict, correction := rapid.SampledFrom([]fact.Verdict{fact.Accept, fact.Accept, fact.Accept, fact.Reject, ""}).Draw(r, "verdict"), fact.Correction{}
			if verdict == fact.Accept {
				correction = corrections.Draw(r, "correction")
			}
			outcome, err := d.Decide(ctx, zoo.Facts[rapid.IntRange(0, len(zoo.Facts)-1).Draw(r, "fact")].ID, verdict, correction)
			r.Log(outcome.Message, err)
		}

		reopened, err := Open(ctx, st)
		must(t, err)
		if !reflect.DeepEqual(state(reopened), state(d)) {
			r.Fatalf("the desk shows\n%q\nbut one opened anew shows\n%q", state(d), state(reopened))
		}
		exported, _, err := curate.Load(ctx, st)
		must(t, err)
		for i, f := range exported.Facts {
			if line := fmt.Sprint(f.Status, f.Kind, f.Subject, f.Predicate, f.Object); line != state(d)[i] {
				r.Fatalf("an export has %q for %q", line, state(d)[i])
			}
			if found := d.conflictOf(int32(i)); found != nil {
				r.Fatal(found.reason)
			}
		}

		must(t, atomicfile.Write(file, func(w io.Writer) error { return curate.Export(w, st) }))
		entries, err := curate.Read(file)
		must(t, err)
		want := state(d)
		undoAll()
		if _, err := d.Import(ctx, file, entries); err != nil || !slices.Equal(state(d), want) {
			r.Fatalf("the exported decisions give %v\n%q\nfor\n%q", err, state(d), want)
		}
	})
}
