package publish_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
	"espalier/internal/output/publish"
	"espalier/internal/store"
)

// zooFolder is a working folder whose files have been written once.
type zooFolder struct {
	*testing.T
	store *store.Store
}

func publishedZoo(t *testing.T) (zooFolder, publish.Outcome) {
	t.Helper()
	zoo := zooFolder{t, facttest.Store(t, facttest.Zoo())}
	return zoo, zoo.publish()
}

func (z zooFolder) must(err error) {
	z.Helper()
	if err != nil {
		z.Fatal(err)
	}
}

func (z zooFolder) publish() publish.Outcome {
	z.Helper()
	outcome, err := publish.FromStore(z.Context(), z.store)
	z.must(err)
	return outcome
}

func (z zooFolder) path(name string) string { return filepath.Join(z.store.Folder(), name) }

func (z zooFolder) read(name string) string {
	z.Helper()
	data, err := os.ReadFile(z.path(name))
	z.must(err)
	return string(data)
}

func (z zooFolder) rejectTheKea() {
	z.Helper()
	decision := fact.Decision{
		ID: facttest.ID("kea", fact.IsA, "bird"), Verdict: fact.Reject, Kind: fact.Subclass, Subject: "kea", Predicate: fact.IsA, Object: "bird",
	}
	versions, err := z.store.Versions()
	z.must(err)
	z.must(z.store.Decide(z.Context(), versions, store.Step{Description: "Rejected the kea", Decisions: []fact.Decision{decision}},
		store.Needs{}))
}

func TestTheFilesFollowADecision(t *testing.T) {
	zoo, before := publishedZoo(t)
	if !strings.Contains(zoo.read(publish.Module), `"kea"`) || before.Tally.Known != 1 || before.Tally.Rejected != 0 {
		t.Fatalf("at first: %+v", before)
	}
	zoo.rejectTheKea()
	if after := zoo.publish(); strings.Contains(zoo.read(publish.Module), `"kea"`) || after.Tally.Rejected != 1 || after.Kept != nil {
		t.Errorf("after rejecting: %+v", after)
	}
}

func TestCurrentFilesAreLeftAloneAndLostOnesComeBack(t *testing.T) {
	zoo, _ := publishedZoo(t)
	before, _ := os.Stat(zoo.path(publish.Module))
	zoo.publish()
	if after, _ := os.Stat(zoo.path(publish.Module)); !os.SameFile(before, after) {
		t.Error("the module was written again")
	}
	report := zoo.read(publish.Report)
	zoo.must(os.Remove(zoo.path(publish.Report)))
	if zoo.publish(); zoo.read(publish.Report) != report {
		t.Error("the report came back changed")
	}
}

func TestEveryEditIsKept(t *testing.T) {
	zoo, _ := publishedZoo(t)
	table := zoo.read(publish.FactsTSV)
	for _, aside := range []string{"facts.edited-1.tsv", "facts.edited-2.tsv"} {
		zoo.must(os.WriteFile(zoo.path(publish.FactsTSV), []byte(table+aside), 0o600))
		kept := zoo.publish().Kept
		if len(kept) != 1 || zoo.read(aside) != table+aside || zoo.read(publish.FactsTSV) != table || !publish.Writes(aside) {
			t.Errorf("%s: kept %q", aside, kept)
		}
	}
}

func TestACancelledWriteChangesNoFile(t *testing.T) {
	zoo, _ := publishedZoo(t)
	module := zoo.read(publish.Module)
	zoo.rejectTheKea()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := publish.FromStore(ctx, zoo.store); err == nil || zoo.read(publish.Module) != module {
		t.Errorf("got %v", err)
	}
}
