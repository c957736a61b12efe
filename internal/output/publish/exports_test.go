package publish

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyAnExportedThesaurusIsAnExport(t *testing.T) {
	for text, want := range map[string]bool{
		`<http://example.org/garden/additions/scheme> a skos:ConceptScheme .`:                  true,
		`:Fig skos:editorialNote "fig is a fruit (added, confidence 0.745): Figs ripen."@en .`: true,
		`<http://example.org/garden/scheme> a skos:ConceptScheme .`:                            false,
		`:Fig skos:editorialNote "Added in spring."@en .`:                                      false,
	} {
		path := filepath.Join(t.TempDir(), "thesaurus.ttl")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := IsExport(path); got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestAnExportSavedAsPlainTextIsNoDocumentButProseAboutOneIs(t *testing.T) {
	for text, want := range map[string]bool{
		"create node garden:Fig 'fig'\n":                                       true,
		"create edge garden:Fig rdfs:subClassOf garden:Fruit\n":                true,
		"format-version: 1.4\nontology: http://example.org/garden/additions\n": true,
		"@prefix espalier: <https://espalier.example/vocabulary#> .\n":         true,
		"create node objects before you start the cluster.\n":                  false,
		"We import http://example.org/garden/additions\nevery spring.\n":       false,
		"format-version: 1.4\nontology: garden\n":                              false,
	} {
		path := filepath.Join(t.TempDir(), "changes.txt")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := IsExport(path); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
