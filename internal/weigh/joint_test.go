package weigh

import (
	"strings"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/relation"
	"espalier/internal/weigh/taxonomy"
)

const jointZoo = `@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix : <http://example.org/zoo/> .
:bird a owl:Class . :pet a owl:Class . :seed a owl:Class . :parrot a owl:Class ; rdfs:subClassOf :bird .
:fish a owl:Class ; owl:disjointWith :bird, :pet .`

// weighted is a claim such as "kea < bird" or "parrot eats seed", with the weight of its unit clause.
type weighted struct {
	statement string
	weight    float64
}

func TestTheMostProbableWorldIsChosen(t *testing.T) {
	supports := func(weight float64) []relation.Clause {
		return []relation.Clause{{Body: []int32{0}, Head: 1, Weight: weight}}
	}
	for _, c := range []struct {
		name    string
		claims  []weighted
		clauses []relation.Clause
		want    string
	}{
		{"the threshold", []weighted{{"kea < bird", 0}, {"tui < bird", -0.1}}, nil, "added candidate"},
		{"what the ontology entails", []weighted{{"parrot < bird", -1}}, nil, "known"},
		{"the surer of two rivals", []weighted{{"kea < fish", 1}, {"kea < bird", 2}}, nil, "candidate added"},
		{"two outweigh one", []weighted{{"kea < fish", 3}, {"kea < bird", 2}, {"kea < pet", 2}}, nil, "candidate added added"},
		{"one outweighs two", []weighted{{"kea < fish", 5}, {"kea < bird", 2}, {"kea < pet", 2}}, nil, "added candidate candidate"},
		{"support lifts a relation", []weighted{{"parrot eats seed", 3}, {"parrot likes seed", -1}}, supports(2), "added added"},
		{"weak support does not", []weighted{{"parrot eats seed", 3}, {"parrot likes seed", -1}}, supports(0.5), "added candidate"},
		{"an unlikely head sinks its body", []weighted{{"parrot eats seed", 1}, {"parrot likes seed", -3}}, supports(2), "candidate candidate"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := selectAmong(t, c.claims, c.clauses); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

// selectAmong gives the claims' statuses.
func selectAmong(t *testing.T, claims []weighted, clauses []relation.Clause) string {
	t.Helper()
	choice := selectionOf(t, claims, clauses)
	if err := choice.solve(t.Context()); err != nil {
		t.Fatal(err)
	}
	var statuses []string
	for _, status := range choice.statuses[:len(claims)] {
		statuses = append(statuses, string(status))
	}
	return strings.Join(statuses, " ")
}

// selectionOf makes a selection among some claims. The clauses number the relations among them.
func selectionOf(t *testing.T, claims []weighted, clauses []relation.Clause) *selection {
	t.Helper()
	ont, err := load.Files(ontologytest.Save(t, "zoo.ttl", jointZoo))
	if err != nil {
		t.Fatal(err)
	}
	whole, err := scope.Resolve(ont, nil)
	if err != nil {
		t.Fatal(err)
	}
	graph := taxonomy.New(whole)
	node := func(name string) taxonomy.Node {
		if n, found := graph.Find(name); found {
			return n
		}
		return graph.Resolve(observation.Mention{Name: name})
	}
	choice, judged := newSelection(graph, 1), &relation.Result{Clauses: clauses}
	for _, c := range claims {
		words := strings.Fields(c.statement)
		made := claim.Claim{Subject: node(words[0]), Predicate: words[1], Object: node(words[2]), Property: claim.NoProperty, Weight: c.weight}
		if made.Predicate == "<" {
			made.Predicate = fact.IsA
			choice.add(made)
		} else {
			judged.Claims = append(judged.Claims, made)
		}
	}
	choice.addRelations(judged)
	return choice
}
