package espalier_test

import (
	"context"
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"testing"

	"espalier"
	"espalier/internal/base/sharedtest"
)

var garden = []string{"examples/garden/garden.ttl"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func grownGarden(t *testing.T) (*espalier.Folder, espalier.Summary) {
	t.Helper()
	options := espalier.Options{Ontologies: garden, Inputs: []string{"examples/garden/notes"}, Out: t.TempDir()}
	summary := must(espalier.Grow(t.Context(), options))
	folder := must(espalier.Open(summary.Folder))
	t.Cleanup(func() { folder.Close() })
	return folder, summary
}

func factsOf(t *testing.T, folder *espalier.Folder, statuses ...espalier.Status) (facts []espalier.Fact) {
	t.Helper()
	for fact, err := range folder.Facts(t.Context(), espalier.Filter{Statuses: statuses}) {
		facts = append(facts, must(fact, err))
	}
	return facts
}

func TestTheSummaryCountsTheFacts(t *testing.T) {
	folder, summary := grownGarden(t)
	added := map[espalier.Kind]int{}
	for _, fact := range factsOf(t, folder, espalier.Added) {
		added[fact.Kind]++
	}
	for kind, count := range added {
		if summary.Added[kind] != count {
			t.Errorf("the summary has %d of %d facts of the kind %s", summary.Added[kind], count, kind)
		}
	}
	if added[espalier.Subclass] == 0 || summary.Documents != 3 || summary.Changes != nil {
		t.Errorf("got %+v", summary)
	}
}

func TestDocumentsInMemory(t *testing.T) {
	const text = "Café owners agree. Birds such as the dunnock nest in hedges."
	french := strings.Repeat("Les oiseaux comme le merle font leur nid dans les haies, et ils mangent des insectes. ", 8)
	options := espalier.Options{Ontologies: garden, Documents: []espalier.Document{{Text: french}, {Text: text}}, Out: t.TempDir()}
	summary := must(espalier.Grow(t.Context(), options))
	if len(summary.Skipped) != 1 || summary.Skipped[0].Name != "documents:1" {
		t.Errorf("skipped %+v", summary.Skipped)
	}
	folder := must(espalier.Open(options.Out))
	defer folder.Close()
	if e := factsOf(t, folder)[0].Evidence[0]; e.Document != "documents:2" || string([]rune(text)[e.Start:e.End]) != e.Sentence {
		t.Errorf("got %+v", e)
	}
	if again := must(espalier.Grow(t.Context(), options)).Changes; !again.Unchanged || again.Read != 0 {
		t.Errorf("the second run gave %+v", again)
	}
}

func TestDecisionsAreOneStep(t *testing.T) {
	folder, summary := grownGarden(t)
	reject := espalier.Decision{ID: summary.Classes[0].ID, Verdict: espalier.Reject}
	for _, faulty := range []espalier.Decision{{ID: "f404", Verdict: espalier.Accept}, {ID: summary.Classes[1].ID}} {
		_, err := folder.Decide(t.Context(), reject, faulty)
		if err == nil || !strings.HasPrefix(err.Error(), "decisions:2:") || factsOf(t, folder, espalier.Rejected) != nil {
			t.Errorf("%+v: got %v", faulty, err)
		}
	}
	must(folder.Decide(t.Context(), reject))
	if !slices.ContainsFunc(factsOf(t, folder, espalier.Rejected), func(f espalier.Fact) bool { return f.ID == reject.ID }) {
		t.Error("the fact is not rejected")
	}
	must(folder.Undo(t.Context()))
	if rejected := factsOf(t, folder, espalier.Rejected); rejected != nil {
		t.Errorf("after undoing, %+v", rejected)
	}
}

func TestWhatIsLearnedIsUsed(t *testing.T) {
	folder, summary := grownGarden(t)
	learned := must(folder.Learn(t.Context(), "examples/garden/members.csv"))
	options := espalier.Options{Ontologies: garden, Inputs: []string{"examples/garden/notes"}, Out: summary.Folder}
	if used := must(espalier.Grow(t.Context(), options)).Rules; !slices.Contains(used, learned.Path) {
		t.Errorf("used %q, not %s", used, learned.Path)
	}
}

func TestEveryFormatIsExported(t *testing.T) {
	folder, summary := grownGarden(t)
	for _, format := range espalier.Formats() {
		files := must(folder.ExportTo(t.Context(), filepath.Join(t.TempDir(), format), format, espalier.Filter{}))
		if info, err := os.Stat(files[0]); err != nil || info.Size() == 0 {
			t.Errorf("%s: %v", format, err)
		}
	}
	if _, err := folder.ExportTo(t.Context(), filepath.Join(summary.Folder, "store.db"), "tsv", espalier.Filter{}); err == nil {
		t.Error("wrote over the store")
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	documents := []espalier.Document{{Text: "Birds sing."}}
	for want, options := range map[string]espalier.Options{
		"nothing to read": {},
		"between 0 and 1": {Documents: documents, Threshold: math.NaN()},
		"missing.ttl":     {Documents: documents, Ontologies: []string{"missing.ttl"}},
	} {
		options.Out = t.TempDir()
		if _, err := espalier.Grow(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACancelledRunLeavesTheLastResult(t *testing.T) {
	folder, summary := grownGarden(t)
	before := len(factsOf(t, folder))
	for _, last := range []string{"Reading", "Weighing", "Writing"} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := espalier.Grow(ctx, espalier.Options{
			Ontologies: garden, Documents: []espalier.Document{{Text: "Birds sing."}}, Out: summary.Folder,
			Progress: func(step string, _, _ int64) {
				if step == last {
					cancel()
				}
			},
		})
		if cancel(); !errors.Is(err, context.Canceled) || len(factsOf(t, folder)) != before {
			t.Errorf("%s: got %v", last, err)
		}
	}
}

func TestTheProcessKeepsItsSettings(t *testing.T) {
	settings := func() [4]uint64 {
		samples := []metrics.Sample{{Name: "/gc/gogc:percent"}, {Name: "/gc/gomemlimit:bytes"}, {Name: "/gc/cycles/forced:gc-cycles"}}
		metrics.Read(samples)
		return [...]uint64{samples[0].Value.Uint64(), samples[1].Value.Uint64(), samples[2].Value.Uint64(), uint64(runtime.GOMAXPROCS(0))}
	}
	// The command would collect a heap of this size. Its pages are never touched.
	ballast := make([]byte, 900<<20)
	before := settings()
	options := espalier.Options{Ontologies: garden, Inputs: []string{"examples/garden/notes"}, Out: t.TempDir(), Jobs: 1}
	must(espalier.Grow(t.Context(), options))
	if after := settings(); after != before {
		t.Errorf("%v became %v", before, after)
	}
	runtime.KeepAlive(ballast)
}

// TestFromAnotherModule follows docs/libraries.md, and runs the example there.
func TestFromAnotherModule(t *testing.T) {
	outside := t.TempDir()
	check(os.CopyFS(filepath.Join(outside, "examples/garden"), os.DirFS("examples/garden")))
	check(os.WriteFile(filepath.Join(outside, "example_test.go"), must(os.ReadFile("example_test.go")), 0o600))
	for _, args := range [][]string{
		{"mod", "init", "orchard"},
		{"mod", "edit", "-require=espalier@v0.0.0", "-replace=espalier=" + must(os.Getwd())},
		{"test", "-mod=mod", "-vet=off", "-v", "-run=Example"},
	} {
		command := exec.CommandContext(t.Context(), "go", args...)
		command.Dir, command.Env = outside, append(os.Environ(), "GOWORK=off")
		output, err := command.CombinedOutput()
		if err != nil || args[0] == "test" && !strings.Contains(string(output), "--- PASS: Example") {
			t.Fatalf("go %s: %v\n%s", args, err, output)
		}
	}
}

// Such a threshold lists the members of new classes, which are found after the others have been placed.
func TestALowThresholdListsNamesThatWereNeverPlaced(t *testing.T) {
	summary := must(espalier.Grow(t.Context(), espalier.Options{
		Ontologies: []string{sharedtest.Path(t, "data/ontologies/pizza.owl")},
		Inputs:     []string{sharedtest.Path(t, "data/corpus/foodb-descriptions.jsonl.gz")}, Out: t.TempDir(), Threshold: 0.001,
	}))
	folder := must(espalier.Open(summary.Folder))
	defer folder.Close()
	added := factsOf(t, folder, espalier.Added)
	if len(added) < 1000 || slices.ContainsFunc(added, func(f espalier.Fact) bool { return len(f.Evidence) == 0 }) {
		t.Errorf("%d facts are added; want thousands, each with evidence", len(added))
	}
}
