package consistency_test

import (
	"slices"
	"strings"
	"testing"

	"espalier/internal/ontology"
	"espalier/internal/ontology/consistency"
	"espalier/internal/ontology/hierarchy"
)

func TestRelatedConceptsStayApart(t *testing.T) {
	thesaurus := &ontology.Ontology{Terms: []ontology.Term{
		{Label: "stars", Concept: true, Related: []ontology.TermID{2}},
		{Label: "clouds", Concept: true},
		{Label: "nebulae", Concept: true, Parents: []ontology.TermID{1}, Related: []ontology.TermID{0}},
	}}
	for claims, want := range map[string][]int{
		"nebulae<stars": {0}, "clouds<stars": {0}, "novae<stars clouds<novae": {1, 0}, "novae<stars novae<nebulae": nil,
	} {
		terms := &names{"stars", "clouds", "nebulae"}
		checker := consistency.New(hierarchy.New(thesaurus), terms)
		var conflict consistency.Conflict
		for n, text := range strings.Fields(claims) {
			conflict, _ = checker.Admit(n, terms.statement(text))
		}
		if !slices.Equal(conflict.Statements, want) {
			t.Errorf("%s: got %+v, want the claims %v", claims, conflict, want)
		}
	}
}
