package consistency_test

import (
	"slices"
	"strings"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/consistency"
	"espalier/internal/weigh/taxonomy"
)

const (
	animal ontology.TermID = iota
	bird
	fish
	place
	pet
	parrot
)

func zoo() *ontology.Ontology {
	ids := func(terms ...ontology.TermID) []ontology.TermID { return terms }
	return &ontology.Ontology{
		Terms: []ontology.Term{
			animal: {Label: "animal", Disjoint: ids(place)},
			bird:   {Label: "bird", Parents: ids(animal), Disjoint: ids(fish)},
			fish:   {Label: "fish", Parents: ids(animal), Disjoint: ids(bird)},
			place:  {Label: "place", Disjoint: ids(animal)},
			pet:    {Label: "pet"},
			parrot: {Label: "parrot", Parents: ids(bird, pet)},
		},
		Properties: []ontology.Property{{Label: "born in", Domain: [][]ontology.TermID{ids(animal)}, Range: [][]ontology.TermID{ids(place)}, Functional: true}},
	}
}

// Each case admits its claims in turn. Only the last may conflict, with the claims that are listed.
func TestAdmit(t *testing.T) {
	for _, c := range []struct {
		name, claims string
		conflict     []int
		reason       string
	}{
		{"two parents that agree", "kea<bird kea<pet", nil, ""},
		{"disjoint parents", "kea<bird kea<fish", []int{1, 0}, "disjoint"},
		{"through a new term", "kaka<bird kea<kaka kea<fish", []int{2, 1, 0}, "disjoint"},
		{"a subclass would be emptied", "pet<fish", []int{0}, "disjoint"},
		{"a cycle with the ontology", "animal<parrot", []int{0}, "cycle"},
		{"a cycle of new terms", "kea<kaka kaka<kea", []int{1, 0}, "cycle"},
		{"domain", "Ur<place Ur>Uruk", []int{1, 0}, "domain"},
		{"range", "kea>parrot", []int{0}, "range"},
		{"typed by an earlier relation", "kea>Ur Ur<fish", []int{1, 0}, "disjoint"},
		{"functional", "kea>Ur kea>Uruk", []int{1, 0}, "only one value"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s, _ := scope.Resolve(zoo(), nil)
			graph := taxonomy.New(s)
			node := func(name string) taxonomy.Node {
				if n, found := graph.Find(name); found {
					return n
				}
				return graph.Resolve(observation.Mention{Name: name, Proper: name[0] < 'a'})
			}
			var claims []claim.Claim
			for text := range strings.FieldsSeq(c.claims) {
				if subject, object, isA := strings.Cut(text, "<"); isA {
					claims = append(claims, claim.Claim{Subject: node(subject), Object: node(object), Predicate: fact.IsA, Property: claim.NoProperty})
				} else {
					subject, object, _ = strings.Cut(text, ">")
					claims = append(claims, claim.Claim{Subject: node(subject), Object: node(object), Predicate: "born in"})
				}
			}
			checker := consistency.New(graph, claims)
			for n := range len(claims) - 1 {
				if conflict, found := checker.Admit(n); found {
					t.Fatalf("claim %d: %s", n, conflict.Reason)
				}
			}
			conflict, _ := checker.Admit(len(claims) - 1)
			if !slices.Equal(conflict.Claims, c.conflict) || !strings.Contains(conflict.Reason, c.reason) {
				t.Errorf("got %+v, want claims %v and %q", conflict, c.conflict, c.reason)
			}
		})
	}
}
