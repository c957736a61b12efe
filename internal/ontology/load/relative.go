package load

import (
	"path/filepath"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/ontology"
)

// hidePaths moves the IRIs that were resolved against a file's own place into ontology.LocalNamespace, so that no export
// tells where the user keeps her files, or changes when they move. It gives the function that it moved them by.
func (l *loader) hidePaths() func(iri string) string {
	if l.namesFiles || len(l.files) == 0 {
		return func(iri string) string { return iri }
	}
	first, _ := filepath.Abs(l.files[0].Path) // It was read by that path.
	hide := func(iri string) string {
		if !strings.HasPrefix(iri, "file:") {
			return iri
		}
		namespace := ontology.LocalNamespace
		for folder := filepath.Dir(first); ; folder = filepath.Dir(folder) {
			if rest, found := strings.CutPrefix(iri, strings.TrimSuffix(textfile.URL(folder), "/")+"/"); found {
				return namespace + rest
			}
			if namespace += "up/"; folder == filepath.Dir(folder) {
				return iri
			}
		}
	}
	l.graph.Rename(hide)
	for i := range l.files {
		for j, iri := range l.files[i].IRIs {
			l.files[i].IRIs[j] = hide(iri)
		}
	}
	return hide
}
