package consistency_test

import (
	"slices"
	"strings"
	"testing"

	"espalier/internal/ontology"
	"espalier/internal/ontology/consistency"
	"espalier/internal/ontology/hierarchy"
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
		Properties: []ontology.Property{
			{Label: "born in", Domain: [][]ontology.TermID{ids(animal)}, Range: [][]ontology.TermID{ids(place)}, Functional: true},
			{Label: "birthplace of", Inverses: []ontology.PropertyID{0}},
			{Label: "weighs", Kind: ontology.DataProperty, Domain: [][]ontology.TermID{ids(animal)}, Functional: true},
		},
	}
}

// names are the nodes' labels. A capital makes an individual.
type names []string

func (n *names) Label(node hierarchy.Node) string    { return (*n)[node] }
func (n *names) Individual(node hierarchy.Node) bool { return (*n)[node][0] < 'a' }

func (n *names) node(name string) hierarchy.Node {
	if !slices.Contains(*n, name) {
		*n = append(*n, name)
	}
	return hierarchy.Node(slices.Index(*n, name))
}

// statement reads a<b as is-a, a>b as born in, a^b as birthplace of, and a=b as weighs.
func (n *names) statement(text string) consistency.Statement {
	at := strings.IndexAny(text, "<>^=")
	s := consistency.Statement{Subject: n.node(text[:at]), Object: n.node(text[at+1:])}
	s.Property = map[byte]ontology.PropertyID{'<': consistency.IsA, '>': 0, '^': 1, '=': 2}[text[at]]
	if text[at] == '=' {
		s.Object, s.Value = s.Subject, text[at+1:]
	}
	return s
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
		{"functional through its inverse", "Kea>Ur Uruk^Kea", []int{1, 0}, "only one value"},
		{"range through its inverse", "parrot^Kea", []int{0}, "domain"},
		{"one value twice", "Kea=800 Kea=800", nil, ""},
		{"two values", "Kea=800 Kea=900", []int{1, 0}, "not both 800 and 900"},
		{"the domain of a value", "Ur<place Ur=9", []int{1, 0}, "domain"},
	} {
		t.Run(c.name, func(t *testing.T) {
			terms := &names{"animal", "bird", "fish", "place", "pet", "parrot"}
			checker := consistency.New(hierarchy.New(zoo()), terms)
			var conflict consistency.Conflict
			for n, text := range strings.Fields(c.claims) {
				if conflict.Reason != "" {
					t.Fatalf("claim %d: %s", n-1, conflict.Reason)
				}
				conflict, _ = checker.Admit(n, terms.statement(text))
			}
			if !slices.Equal(conflict.Statements, c.conflict) || !strings.Contains(conflict.Reason, c.reason) {
				t.Errorf("got %+v, want claims %v and %q", conflict, c.conflict, c.reason)
			}
		})
	}
}
