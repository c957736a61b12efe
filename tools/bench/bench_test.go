package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"espalier/internal/base/sharedtest"
	"espalier/internal/document/source"
	"espalier/internal/ontology/load"
)

func testBench(t *testing.T) *bench {
	t.Helper()
	b, err := newBench(t.Context(), options{espalier: "unused", data: sharedtest.Path(t, "data")})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.close)
	return b
}

// A format whose file gave no text would seem very fast.
func TestEveryDocumentFormatHoldsThePage(t *testing.T) {
	b := testBench(t)
	for _, each := range documentFormats() {
		if each.input != "a page" {
			continue
		}
		command, err := b.expand(each.command)
		if err != nil {
			t.Fatal(err)
		}
		files, err := source.Find(command[1:], nil)
		if err != nil {
			t.Fatal(err)
		}
		words := 0
		for entry := range source.Entries(t.Context(), files) {
			doc, err := entry.Decode(t.Context())
			if err != nil {
				t.Errorf("%s: %v", each.job, err)
			}
			words += len(strings.Fields(doc.Text))
		}
		if words < pageWords || words > pageWords*5/4 {
			t.Errorf("%s has %d words", each.job, words)
		}
	}
}

func TestEverySyntaxHoldsTheSameHierarchy(t *testing.T) {
	b := testBench(t)
	for extension := range syntaxes() {
		path, err := b.input("20-classes." + extension)
		if err != nil {
			t.Fatal(err)
		}
		ont, err := load.Files(path)
		if err != nil {
			t.Fatal(err)
		}
		children := 0
		for _, term := range ont.Terms {
			if strings.HasPrefix(term.Label, "spotted bird") && len(term.Parents) == 1 && len(term.Synonyms) == 1 {
				children++
			}
		}
		if children != 20 {
			t.Errorf("%s has %d classes with a label, a parent and a synonym", extension, children)
		}
	}
}

func TestTheTablesReplaceTheBlock(t *testing.T) {
	page := filepath.Join(t.TempDir(), "page.md")
	if err := os.WriteFile(page, []byte("above\n<!-- bench: begin -->\nold\n<!-- bench: end -->\nbelow\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	timed := row{
		trial{job: "grow", input: "a book", words: 300_000, peer: spaCy, target: tenTimesPeer},
		cost{2 * time.Second, 4 * time.Second, 150e6}, cost{30 * time.Second, 30 * time.Second, 1200e6},
	}
	if err := replaceBlock(page, tables([]row{timed}, []string{"jq"})); err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(page)
	for _, want := range []string{
		"above\n", "| grow, a book | 10 times spaCy's words per CPU-second | 7.5 | no |\n",
		"| grow | a book | 2.0 s | 4.0 s | 150 | 75,000 | spaCy | 30.0 s | 30.0 s | 1,200 | 15.0 | 7.5 |\n",
		"installed: jq.\n\n<!-- bench: end -->\nbelow\n",
	} {
		if err != nil || !strings.Contains(string(got), want) || strings.Contains(string(got), "old") {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
}
