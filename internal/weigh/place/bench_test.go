package place

import (
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
)

// BenchmarkPlace places 1,000 hidden terms by name, from cold.
func BenchmarkPlace(b *testing.B) {
	sweet, err := load.Files(sharedtest.Path(b, "data/domains/ontologies/sweet.ttl.gz"))
	if err != nil {
		b.Fatal(err)
	}
	for _, test := range []struct {
		name     string
		ontology *ontology.Ontology
		count    int
		quick    bool
	}{
		{"SWEET", sweet, 1000, false}, {"SWEET quick", sweet, 1000, true},
		{"WordNet quick", load.WordNet(), 1000, true}, {"WordNet one", load.WordNet(), 1, false},
	} {
		requests := make([]Request, test.count)
		for i := range requests {
			id := ontology.TermID((2*i + 1) * len(test.ontology.Terms) / (2 * test.count))
			requests[i] = Request{Name: test.ontology.Terms[id].Label, Hidden: []ontology.TermID{id}, Quick: test.quick}
		}
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := New(test.ontology, Options{}).Place(b.Context(), requests); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
