package main

import (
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

func TestTheTableComparesWithThePeer(t *testing.T) {
	timed := row{
		trial{job: "grow", input: "a book", words: 300_000, peer: spaCy},
		cost{2 * time.Second, 4 * time.Second, 150e6}, cost{30 * time.Second, 30 * time.Second, 1200e6}, 6e6,
	}
	const want = "| grow | a book | 2.0 s | 4.0 s | 150 | 6 | 75,000 | spaCy | 30.0 s | 30.0 s | 1,200 | 15.0 | 7.5 |\n" +
		"\nSkipped, as not installed: jq.\n"
	if got := table([]row{timed}, []string{"jq"}); !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s", got)
	}
}
