package scope_test

import (
	"strings"
	"testing"

	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
)

func TestResolve(t *testing.T) {
	garden, err := load.Files("../../../examples/garden/garden.ttl")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"aphid", "Aphids", "greenfly", ":Aphid", "http://example.org/garden#Aphid"} {
		if s, err := scope.Resolve(garden, []string{name}); err != nil || garden.Terms[s.Classes[0].Terms[0]].Label != "aphid" {
			t.Errorf("%q is not found: %v", name, err)
		}
	}
	for name, want := range map[string]string{
		"vegtable": `did you mean "vegetable"?`, "France": "is an individual", "submarine": "give a label",
	} {
		if _, err := scope.Resolve(garden, []string{name}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", name, err, want)
		}
	}
}

func TestResolveInWordNet(t *testing.T) {
	s, err := scope.Resolve(load.WordNet(), []string{"bass.n.07", "cranes"})
	if err != nil {
		t.Fatal(err)
	}
	for _, class := range s.Classes {
		if class.Noun == "crane" != (len(class.Terms) > 1) {
			t.Errorf("%+v: a noun has all its senses, and a sense has one", class)
		}
	}
}
