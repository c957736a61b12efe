package facttest

import (
	_ "embed"
	"os"
	"path/filepath"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/store"
)

//go:embed zoo.ttl
var zooOntology []byte

// Store saves a result in a new working folder, as if a run had grown the zoo's ontology.
func Store(t testing.TB, result *fact.Result) *store.Store {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "zoo.ttl")
	must(os.WriteFile(path, zooOntology, 0o600))
	st, err := store.Create(folder)
	must(err)
	t.Cleanup(func() { must(st.Close()) })
	must(st.Save(t.Context(), result, store.Run{Ontologies: []string{path}, Threshold: 0.8}, store.Corpus{}, nil))
	return st
}
