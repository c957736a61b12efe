package export_test

import (
	"path/filepath"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/fact"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/run/grow"
	"espalier/internal/run/grow/growtest"
)

// grown runs on a text with a low threshold, so that more can go wrong. It gives the module's path and the added facts.
func grown(t *testing.T, text string, ontologies ...string) (module string, added []fact.Fact) {
	t.Helper()
	out := t.TempDir()
	options := grow.Options{Ontologies: ontologies, Inputs: []string{text}, Out: out, Threshold: 0.3, Jobs: 1}
	return filepath.Join(out, "additions.ttl"), growtest.Added(t, options)
}

// Each text states sound facts, and others that would break its ontology.
func TestAGrownOntologyStaysConsistentAndGrowsNothingTwice(t *testing.T) {
	for name, path := range map[string]string{
		"pizza": "data/ontologies/pizza.owl", "wine": "data/ontologies/wine.owl", "cases": "cases/ontology.ttl",
	} {
		t.Run(name, func(t *testing.T) {
			text, ontology := filepath.Join("testdata", "texts", name+".txt"), sharedtest.Path(t, path)
			module, added := grown(t, text, ontology)
			before, after := ontologytest.Classify(t, ontology), ontologytest.Classify(t, ontology, module)
			if after.Breaks(before) || after.Classes <= before.Classes || len(added) < 4 {
				t.Errorf("%d facts were added; Konclude finds %+v before and %+v after", len(added), before, after)
			}
			merged := ontologytest.Save(t, "merged.nt", ontologytest.Merge(t, ontology, module))
			for _, ontologies := range [][]string{{merged}, {ontology, module}} {
				_, again := grown(t, text, ontologies...)
				for _, f := range again {
					for _, earlier := range added {
						saysTheSame := f.Predicate == earlier.Predicate && f.Object == earlier.Object
						if f.ID == earlier.ID || f.Subject == earlier.Subject && (f.SubjectIRI != earlier.SubjectIRI || saysTheSame) {
							t.Errorf("added twice: %s %s %s", f.Subject, f.Predicate, f.Object)
						}
					}
				}
			}
		})
	}
}

func TestKoncludeFindsFaultWithABadModule(t *testing.T) {
	const prefixes = "@prefix : <http://www.co-ode.org/ontologies/pizza/pizza.owl#> . " +
		"@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
	pizza := sharedtest.Path(t, "data/ontologies/pizza.owl")
	classify := func(module string) ontologytest.Verdict {
		return ontologytest.Classify(t, pizza, ontologytest.Save(t, "bad.ttl", prefixes+module))
	}
	if got := classify(":Margherita rdfs:subClassOf :MeatyPizza ."); !got.Consistent || len(got.Unsatisfiable) != 3 {
		t.Errorf("a meaty margherita: %+v", got)
	}
	if got := classify(":Italy a :Pizza, :PizzaBase ."); got.Consistent {
		t.Errorf("a pizza that is a base: %+v", got)
	}
}
