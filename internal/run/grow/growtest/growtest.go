// Package growtest runs grow for the tests of other packages.
package growtest

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/run/grow"
	"espalier/internal/weigh"
)

// Added makes a run, and gives the facts that it adds.
func Added(t *testing.T, options grow.Options) []fact.Fact {
	t.Helper()
	return slices.DeleteFunc(listed(t, options), func(f fact.Fact) bool { return f.Status != fact.Added })
}

func listed(t *testing.T, options grow.Options) (facts []fact.Fact) {
	t.Helper()
	if _, err := grow.Run(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	lines, err := os.ReadFile(filepath.Join(options.Out, "facts.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(lines) {
		var f fact.Fact
		if err := json.Unmarshal(line, &f); err != nil {
			t.Fatal(err)
		}
		facts = append(facts, f)
	}
	return facts
}

// Listed grows an ontology from a text, both given as they would be in a file.
func Listed(t *testing.T, ontology, text string) []fact.Fact {
	t.Helper()
	folder := t.TempDir()
	write := func(name, content string) []string {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return []string{filepath.Join(folder, name)}
	}
	return listed(t, grow.Options{
		Ontologies: write("ontology", ontology), Inputs: write("text.txt", text), Out: filepath.Join(folder, "out"),
		Threshold: weigh.DefaultThreshold, Jobs: 1,
	})
}

// Expect checks what Listed gives. Want lists, split by "; ", what must be
// added and, after "!", what must not: "kea < bird" for a subclass, "Bruce ∈ kea", or "kea eats root".
// "?kea under bird" must be listed, at least as a candidate, and "?kea under bird > ?bat under bird" likelier than the other.
func Expect(t *testing.T, ontology, text, want string) {
	t.Helper()
	var added, placed []string
	for _, f := range Listed(t, ontology, text) {
		link := map[fact.Kind]string{fact.Subclass: "<", fact.Instance: "∈", fact.Relation: f.Predicate, fact.Value: f.Predicate}[f.Kind]
		if f.Status == fact.Added {
			added = append(added, f.Subject+" "+link+" "+f.Object)
		}
		if f.Kind.Places() {
			placed = append(placed, "?"+f.Subject+" under "+f.Object)
		}
	}
	for one := range strings.SplitSeq(want, "; ") {
		if better, worse, ranks := strings.Cut(one, " > "); ranks {
			if at := slices.Index(placed, better); at < 0 || slices.Contains(placed[:at], worse) {
				t.Errorf("%q: want %s, listed %q", text, one, placed)
			}
		} else if statement, forbidden := strings.CutPrefix(one, "!"); slices.Contains(slices.Concat(added, placed), statement) == forbidden {
			t.Errorf("%q: want %s, added %q", text, one, added)
		}
	}
}
