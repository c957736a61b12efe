package reasoner

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/ontology/rdf"
)

var rounds = flag.Int("rounds", 1, "how many sets of random statements and ontologies Konclude checks")

func turtle(s Statement) string {
	var text strings.Builder
	for _, term := range []Term{s.Subject, s.Object} {
		kind := "Class"
		if term.Individual {
			kind = "NamedIndividual"
		}
		fmt.Fprintf(&text, "<%s> a <%s%s> .\n", term.IRI, rdf.OWLNamespace, kind)
	}
	link, object, how := "<"+rdf.RDFSNamespace+"subClassOf>", "<"+s.Object.IRI+">", "someValuesFrom"
	if s.Subject.Individual {
		link = "a"
	}
	if s.Object.Individual {
		how = "hasValue"
	}
	if s.Subject.Individual && s.Object.Individual {
		link = "<" + s.Property + ">"
	} else if s.Property != "" {
		object = fmt.Sprintf("[ a <%[1]sRestriction> ; <%[1]sonProperty> <%[2]s> ; <%[1]s%[3]s> %[4]s ]", rdf.OWLNamespace, s.Property, how,
			object)
	}
	return fmt.Sprintf("%s<%s> %s %s .\n", &text, s.Subject.IRI, link, object)
}

// randomStatements varies what the ontology says, so that many statements come near to breaking it.
func randomStatements(ont *ontology.Ontology, random *rand.Rand, count int) []Statement {
	near := func(id ontology.TermID) Term {
		switch term := ont.Terms[id]; random.IntN(6) {
		case 0:
			name := fmt.Sprintf("new-%d-%t", random.IntN(count/10), term.Individual)
			return Term{"http://example.org/" + name, name, term.Individual}
		case 1:
			id = ontology.TermID(random.IntN(len(ont.Terms)))
		case 2:
			if len(term.Parents) > 0 {
				id = term.Parents[random.IntN(len(term.Parents))]
			}
		}
		return Term{ont.Terms[id].IRI, ont.Terms[id].Label, ont.Terms[id].Individual}
	}
	var statements []Statement
	for len(statements) < count {
		a, b := ont.Assertions[random.IntN(len(ont.Assertions))], ont.Assertions[random.IntN(len(ont.Assertions))]
		switch s := (Statement{Subject: near(a.Subject), Object: near(b.Object)}); random.IntN(4) {
		case 0:
			s.Subject = near(a.Object)
			fallthrough
		case 1:
			if random.IntN(2) == 0 {
				s.Object = near(b.Subject)
			}
			if !s.Object.Individual {
				statements = append(statements, s)
			}
		default:
			if s.Property = ont.Properties[b.Property].IRI; random.IntN(3) == 0 {
				s.Property = ont.Properties[random.IntN(len(ont.Properties))].IRI
			}
			if id, _ := ont.PropertyByIRI(s.Property); ont.Properties[id].Kind == ontology.ObjectProperty {
				statements = append(statements, s)
			}
		}
	}
	return statements
}

func TestKoncludeAcceptsWhatIsAdmitted(t *testing.T) {
	for _, name := range []string{"data/ontologies/pizza.owl", "data/ontologies/wine.owl", "cases/ontology.ttl"} {
		t.Run(name, func(t *testing.T) {
			path := sharedtest.Path(t, name)
			ont, err := load.Files(path)
			if err != nil {
				t.Fatal(err)
			}
			before := ontologytest.Classify(t, path)
			for round := range *rounds {
				const count = 200
				g, admitted := New(ont), 0
				var safe, all strings.Builder
				for _, s := range randomStatements(ont, rand.New(rand.NewPCG(uint64(round), 1)), count) {
					if all.WriteString(turtle(s)); g.Admit(s) == "" {
						safe.WriteString(turtle(s))
						admitted++
					}
				}
				t.Logf("round %d: %d of %d admitted", round, admitted, count)
				if after := ontologytest.Classify(t, path, ontologytest.Save(t, "safe.ttl", safe.String())); after.Breaks(before) ||
					admitted < count/10 {
					t.Errorf("round %d: with %d statements, Konclude finds %+v", round, admitted, after)
				}
				if round == 0 && !ontologytest.Classify(t, path, ontologytest.Save(t, "all.ttl", all.String())).Breaks(before) {
					t.Error("Konclude finds no fault with the unguarded statements, so this test proves nothing")
				}
			}
		})
	}
}

func TestFindsTheUnsatisfiableClassesThatKoncludeDoes(t *testing.T) {
	for name, want := range map[string]string{
		"pizza.owl": "cheesey vegetable topping, ice cream", "wine.owl": "", "food.owl": "", "family.ofn": "",
	} {
		ont, err := load.Files(sharedtest.Path(t, "data/ontologies/"+name))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, iri := range emptyClasses(ont) {
			id, _ := ont.ByIRI(iri)
			got = append(got, ont.Terms[id].Label)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
