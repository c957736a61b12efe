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
