package worklist

import (
	"os"
	"path/filepath"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/store"
)

func TestATermsOwnNameComesBeforeAnothersSynonym(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "germs.obo")
	must(t, os.WriteFile(path, []byte(`format-version: 1.4
ontology: germs

[Term]
id: GERM:1
name: listeriosis
synonym: "Listeria monocytogenes" EXACT []

[Term]
id: GERM:2
name: Listeria monocytogenes
`), 0o600))
	st, err := store.Create(folder)
	must(t, err)
	t.Cleanup(func() { must(t, st.Close()) })
	must(t, st.Save(t.Context(), &fact.Result{}, store.Run{Ontologies: []string{path}, Threshold: 0.5}, store.Corpus{}, nil))
	d, err := Open(t.Context(), st)
	must(t, err)

	got := d.SearchTerms("Listeria monocytogenes", "")
	if len(got) != 2 || got[0].Label != "Listeria monocytogenes" || got[1].Label != "listeriosis" {
		t.Errorf("got %+v", got)
	}
}
