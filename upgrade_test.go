package espalier_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"espalier"
	"espalier/internal/base/textfile"
)

// listed gives the facts between terms, in the form of the lists in testdata/version-1.
func listed(t *testing.T, folder *espalier.Folder) string {
	t.Helper()
	var lines []string
	for _, f := range factsOf(t, folder) {
		if f.ObjectIRI != "" {
			lines = append(lines, fmt.Sprintf("%s %s %s %s <%s> %s %s <%s> %s\n",
				f.ID, f.Status, f.Kind, f.Subject, f.SubjectIRI, f.Predicate, f.Object, f.ObjectIRI, f.Evidence[0].Sentence))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

// The first release wrote the store: a run with an id range, a step with every correction, another run, and another step.
// It also wrote the lists, of the facts as they stood and after one undo.
func TestAFolderOfVersion1OpensWhole(t *testing.T) {
	work := t.TempDir()
	check(os.CopyFS(work, os.DirFS("testdata/version-1")))
	t.Chdir(work)
	packed := must(textfile.Open("store.db.gz"))
	defer packed.Close()
	check(os.Mkdir("out", 0o700))
	check(os.WriteFile(filepath.Join("out", "store.db"), must(io.ReadAll(packed)), 0o600))
	folder := must(espalier.Open("out"))
	defer folder.Close()

	if got, want := listed(t, folder), must(textfile.Read("facts.txt")); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	must(folder.Undo(t.Context()))
	undone := must(textfile.Read("facts-undone.txt"))
	if got := listed(t, folder); got != undone {
		t.Errorf("after undoing, got\n%swant\n%s", got, undone)
	}

	// With the documents gone, what was accepted is still there, with the new terms that it needs.
	must(espalier.Grow(t.Context(), espalier.Options{
		Ontologies: []string{"zoo.ttl"}, Documents: []espalier.Document{{Text: "Birds sing."}}, Out: "out", IDRange: "ZOO:0000100-0000199",
	}))
	got := listed(t, folder)
	for line := range strings.Lines(undone) {
		isGone := strings.Contains(line, "hollock") || strings.Contains(line, " eats bat ")
		if strings.Contains(got, line) == isGone {
			t.Errorf("after a run, %q is wrongly there or missing:\n%s", line, got)
		}
	}
	if outcome := must(folder.Undo(t.Context())); !strings.Contains(outcome.Message, "first.csv") || len(factsOf(t, folder)) > 0 {
		t.Errorf("%s left %s", outcome.Message, listed(t, folder))
	}
}
