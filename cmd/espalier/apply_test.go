//go:build unix

package main

import (
	"encoding/json"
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

// acceptBest accepts the best classes in terms.tsv as they stand, whichever they are.
func (w workshop) acceptBest(count int) {
	w.Helper()
	isClass := map[string]bool{}
	for _, line := range w.lines(defaultOut + "/facts.jsonl") {
		var f struct{ ID, Kind string }
		if err := json.Unmarshal([]byte(line), &f); err != nil {
			w.Fatal(err)
		}
		isClass[f.ID] = f.Kind == "subclass"
	}
	rows := w.lines(defaultOut + "/terms.tsv")
	header, table := strings.Split(rows[0], "\t"), rows[0]+"\n"
	for _, row := range rows[1:] {
		if cells := strings.Split(row+"\t", "\t"); count > 0 && isClass[cells[slices.Index(header, "id")]] {
			cells[slices.Index(header, "decision")] = "accept"
			table, count = table+strings.Join(cells, "\t")+"\n", count-1
		}
	}
	w.save("accepted.tsv", table)
	w.run("decide", "accepted.tsv")
}

// The commands of the tutorial lead to ten new terms that ROBOT passes: on its example, and on the Disease Ontology with real papers.
func TestFromPapersToAPullRequest(t *testing.T) {
	t.Parallel()
	outputtest.Tool(t, "robot")
	var robot outputtest.Robot
	tutorial := withExamples(t)
	for _, p := range readManual(t) {
		for _, s := range stepsOf(p.blocks) {
			if p.name == "docs/tutorial.md" && strings.Contains(s.command, "odk") {
				tutorial.expect(s)
			}
		}
	}
	robot.Add("report", "--input", filepath.Join(tutorial.folder, "garden-edit.obo"))

	w := newWorkshop(t)
	original := sharedtest.Path(t, "data/ontologies/doid-infectious.obo")
	w.save("doid-edit.obo", strings.Join(outputtest.Lines(t, original), "\n")+"\n")
	ranges := strings.Join(tutorial.lines("odk/garden-idranges.owl"), "\n")
	w.save("doid-idranges.owl", strings.ReplaceAll(ranges, "GARDEN_", "DOID_"))
	w.run("grow", "--ontology", "doid-edit.obo", sharedtest.Path(t, "data/domains/text/bmc-clinical.jsonl.gz"))
	w.acceptBest(12) // Two may be names that the ontology has.
	said := w.run("apply", "--to", "new.obo", "--editor", "apprentice")
	old, copied := w.lines("doid-edit.obo"), w.lines("new.obo")
	ids := slices.DeleteFunc(outputtest.Without(copied, old), func(line string) bool { return !strings.HasPrefix(line, "id: DOID:0001") })
	if len(ids) < 10 || len(outputtest.Without(old, copied)) > 0 || strings.Contains(strings.Join(copied, ""), "espalier") {
		t.Errorf("%s\nThe new lines are\n%s", said, strings.Join(outputtest.Without(copied, old), "\n"))
	}
	if _, err := os.Stat(filepath.Join(w.folder, defaultOut, "pull-request.md")); err != nil {
		t.Error(err)
	}
	before, after := robot.Report(t, original), robot.Report(t, filepath.Join(w.folder, "new.obo"))
	robot.Add("reason", "--input", filepath.Join(w.folder, "new.obo"), "--equivalent-classes-allowed", "none")
	robot.Run(t)
	for _, row := range outputtest.Without(after(), before()) {
		if !strings.Contains(row, "missing_definition") || !strings.Contains(said, "without a definition") {
			t.Errorf("robot report finds %s", row)
		}
	}
}
