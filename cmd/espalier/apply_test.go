//go:build unix

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/output/outputtest"
)

func (w workshop) lines(name string) []string {
	return outputtest.Lines(w, filepath.Join(w.folder, name))
}

// acceptBest accepts the best classes in terms.tsv that have something in some columns, as they stand, whichever they are.
func (w workshop) acceptBest(count int, columns ...string) {
	w.Helper()
	rows := w.lines(defaultOut + "/terms.tsv")
	header, table := strings.Split(rows[0], "\t"), rows[0]+"\n"
	for _, row := range rows[1:] {
		cells := strings.Split(row+"\t", "\t")
		lacks := func(column string) bool { return cells[slices.Index(header, column)] == "" }
		if count > 0 && cells[slices.Index(header, "kind")] == "subclass" && !slices.ContainsFunc(columns, lacks) {
			cells[slices.Index(header, "decision")] = "accept"
			table, count = table+strings.Join(cells, "\t")+"\n", count-1
		}
	}
	w.save("accepted.tsv", table)
	w.run("decide", "accepted.tsv")
}

// The commands of the tutorial lead to ten new terms in which ROBOT finds nothing: on its example, and on the Disease Ontology
// with abstracts from PubMed.
func TestFromPapersToAPullRequest(t *testing.T) {
	t.Parallel()
	outputtest.Tool(t, "robot")
	var robot outputtest.Robot
	findsNothingNew := func(w workshop, original, patched, firstIDs string) {
		old, copied := w.lines(original), w.lines(patched)
		added := outputtest.Without(copied, old)
		ids := slices.DeleteFunc(slices.Clone(added), func(line string) bool { return !strings.HasPrefix(line, "id: "+firstIDs) })
		if len(ids) < 10 || len(outputtest.Without(old, copied)) > 0 || strings.Contains(strings.Join(copied, ""), "espalier") {
			t.Errorf("The new lines are\n%s", strings.Join(added, "\n"))
		}
		before, after := robot.Report(t, filepath.Join(w.folder, original)), robot.Report(t, filepath.Join(w.folder, patched))
		robot.Add("reason", "--input", filepath.Join(w.folder, patched), "--equivalent-classes-allowed", "none")
		robot.Then(func() {
			for _, row := range outputtest.Without(after(), before()) {
				t.Errorf("robot report finds %s", row)
			}
		})
	}
	tutorial := withExamples(t)
	for _, p := range readManual(t) {
		for _, s := range stepsOf(p.blocks) {
			if p.name == "docs/tutorial.md" && strings.Contains(s.command, "odk") {
				tutorial.expect(s)
			}
		}
	}
	findsNothingNew(tutorial, "odk/garden-edit.obo", "garden-edit.obo", "GARDEN:0001")
	robot.Add("report", "--input", filepath.Join(tutorial.folder, "garden-edit.obo")) // It fails on an error.

	w := newWorkshop(t)
	original, _ := outputtest.Copy(t, sharedtest.Path(t, "data/jobs/diseases/ontology.obo.gz"))
	w.save("doid-edit.obo", strings.Join(outputtest.Lines(t, original), "\n")+"\n")
	ranges := strings.Join(tutorial.lines("odk/garden-idranges.owl"), "\n")
	w.save("doid-idranges.owl", strings.NewReplacer("GARDEN_", "DOID_", "1000", "9001000", "1999", "9001999").Replace(ranges))
	w.run("grow", "--ontology", "doid-edit.obo", sharedtest.Path(t, "data/jobs/diseases/text.jsonl.gz"))
	w.acceptBest(14, "definition") // Some may be names that the ontology has, or wait for a parent.
	w.run("apply", "--to", "new.obo", "--editor", "apprentice")
	findsNothingNew(w, "doid-edit.obo", "new.obo", "DOID:9001")
	if _, err := os.Stat(filepath.Join(w.folder, defaultOut, "pull-request.md")); err != nil {
		t.Error(err)
	}
	robot.Run(t)
}
