package filled

import (
	"testing"

	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

func TestACapitalMakesNoIndividualOfAClass(t *testing.T) {
	within, err := scope.Resolve(&ontology.Ontology{
		Terms: []ontology.Term{{IRI: "t:company", Label: "company"}}, Properties: []ontology.Property{{IRI: "t:owner", Label: "owner"}},
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name        string
		probability float32
		class       int32
		want        bool
	}{
		{"Lumen Works", 0.9, 1, true}, {"Lumen Works", 0.4, 1, false}, {"Lumen Works", 0.9, 0, false}, {"Holding Company", 0.9, 1, false},
	} {
		graph := taxonomy.New(within)
		node, pool := graph.Resolve(observation.Mention{Name: c.name}), NewPopulator(graph)
		pool.Add(claim.Sentence{}, []observation.Filling{{
			Reading: observation.Reading{Property: 1, Probability: c.probability}, ObjectClass: c.class,
			Subject: observation.Mention{Name: "Norland", Proper: true}, Object: observation.Mention{Name: c.name, Proper: true},
		}})
		if pool.Claim(nil, nil, 0.8); graph.Individual(node) != c.want {
			t.Errorf("%+v: got %v", c, !c.want)
		}
	}
}
