package taxonomy_test

import (
	"strings"
	"testing"

	"espalier/internal/ontology/load"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/taxonomy"
)

const aviary = `@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix : <http://example.org/zoo/> .
:animal a owl:Class . :pet a owl:Class . :bird a owl:Class ; rdfs:subClassOf :animal ; owl:disjointWith :fish .
:fish a owl:Class ; rdfs:subClassOf :animal . :parrot a owl:Class ; rdfs:subClassOf :bird . :cod a owl:Class ; rdfs:subClassOf :fish .`

// grownAviary gives a graph, and a way to its nodes that makes those of new names.
func grownAviary(t *testing.T) (*taxonomy.Graph, func(string) taxonomy.Node) {
	t.Helper()
	ont, err := load.Files(ontologytest.Save(t, "zoo.ttl", aviary))
	if err != nil {
		t.Fatal(err)
	}
	chosen, err := scope.Resolve(ont, nil)
	if err != nil {
		t.Fatal(err)
	}
	graph := taxonomy.New(chosen)
	return graph, func(name string) taxonomy.Node {
		if n, found := graph.Find(name); found {
			return n
		}
		return graph.Resolve(observation.Mention{Name: name})
	}
}

func TestAnAddedEdgeIsNotEntailedAndCanBeTakenBack(t *testing.T) {
	graph, node := grownAviary(t)
	graph.AddParent(node("kea"), node("parrot"))
	graph.AddParent(node("parrot"), node("pet"))
	var above []string
	for _, n := range graph.Ancestors(node("kea")) {
		above = append(above, graph.Label(n))
	}
	if got := strings.Join(above, " "); got != "parrot bird pet animal" {
		t.Errorf("above the kea, nearest first: %s", got)
	}
	if !graph.IsA(node("parrot"), node("pet")) || graph.Entails(node("parrot"), node("pet")) {
		t.Error("an added edge must count in the grown ontology alone")
	}
	graph.RemoveParent(node("parrot"), node("pet"))
	if graph.IsA(node("kea"), node("pet")) || !graph.IsA(node("kea"), node("animal")) {
		t.Error("removing one edge must leave the others")
	}
	graph.Prune()
	if graph.IsA(node("kea"), node("animal")) || !graph.IsA(node("parrot"), node("animal")) {
		t.Error("pruning must leave just the ontology")
	}
}

func TestDisjointnessIsInherited(t *testing.T) {
	graph, node := grownAviary(t)
	graph.AddParent(node("kea"), node("parrot"))
	if a, b, found := graph.Clash(node("cod"), node("kea")); !found || a != node("fish") || b != node("bird") {
		t.Errorf("got %v, %v, %v", a, b, found)
	}
	if _, _, found := graph.Clash(node("kea"), node("pet")); found {
		t.Error("a kea may be a pet")
	}
}

func TestANewNameEntersTheScopeWithItsParent(t *testing.T) {
	graph, node := grownAviary(t)
	graph.Focus([]taxonomy.Node{node("bird")})
	if graph.InScope(node("kea")) || graph.InScope(node("cod")) || !graph.InScope(node("parrot")) {
		t.Error("only the birds are in scope")
	}
	if graph.AddParent(node("kea"), node("parrot")); !graph.InScope(node("kea")) {
		t.Error("the kea is a bird now")
	}
}

func TestSpellingsShareANodeUnderTheCommonest(t *testing.T) {
	graph, node := grownAviary(t)
	for _, spelling := range []string{"Night-Parrot", "night parrot", "night parrot"} {
		if n := graph.Resolve(observation.Mention{Name: spelling}); n != node("night parrot") || !graph.IsName(n) {
			t.Errorf("%q is another node", spelling)
		}
	}
	if label := graph.Label(node("night parrot")); label != "night parrot" {
		t.Errorf("shown as %q", label)
	}
	porcupine := node("porcupine parrot")
	if graph.Merge(porcupine, node("night parrot")); graph.Canonical(porcupine) != node("night parrot") {
		t.Error("a merged name must lead to the other")
	}
}
