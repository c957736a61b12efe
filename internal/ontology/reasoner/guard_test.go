package reasoner

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"espalier/internal/ontology/load"
	"espalier/internal/ontology/ontologytest"
)

const menu = `Prefix: : <http://example.org/menu#>
ObjectProperty: hasTopping  Characteristics: InverseFunctional  Domain: Pie  Range: Topping  InverseOf: isToppingOf
ObjectProperty: colour  Characteristics: Functional  Range: Colour
ObjectProperty: inside  Characteristics: Transitive
ObjectProperty: bakedBefore  Characteristics: Asymmetric
Class: Pie  DisjointWith: Topping
Class: Meat  SubClassOf: Topping  DisjointWith: Vegetable
Class: Vegetable  SubClassOf: Topping
Class: Ham  SubClassOf: Meat
Class: Leek  SubClassOf: Vegetable
Class: Tofu  SubClassOf: Topping
Class: VegetarianPie  EquivalentTo: Pie and not (hasTopping some Meat)
Class: LeekPie  SubClassOf: Pie, hasTopping some Leek, hasTopping only Leek
Class: HamPie  SubClassOf: Pie, hasTopping some Ham
Class: TofuPie  SubClassOf: VegetarianPie, hasTopping some Tofu
Class: PlainPie  SubClassOf: Pie, hasTopping max 1
Class: Impossible  SubClassOf: Meat, Vegetable
Class: Colour  EquivalentTo: {red, white}
Class: RedThing  EquivalentTo: colour value red
Class: Outdoors  SubClassOf: inside only (not Oven)
Class: Tin  SubClassOf: inside some Oven
Individual: first  Facts: bakedBefore second
Individual: rouge  SameAs: red
`

func TestAdmit(t *testing.T) {
	ont, err := load.Files(ontologytest.Save(t, "menu.omn", menu))
	if err != nil {
		t.Fatal(err)
	}
	// An individual's name is in lower case. Only the last statement of a case may meet an objection.
	for statements, want := range map[string]string{
		"Bacon is Meat; BaconPie is Pie; BaconPie hasTopping Bacon; HamPie hasTopping Leek": "",
		"LeekPie is VegetarianPie; Tofu is Vegetable; RedThing colour rouge":                "",
		"LeekPie hasTopping Ham":  "leave leek pie no possible member",
		"HamPie is VegetarianPie": "leave ham pie no",
		"Tofu is Meat":            "leave tofu pie no",
		"Flan is VegetarianPie; Bacon is Meat; Flan hasTopping Bacon": "leave Flan no",
		"Flan is PlainPie; Flan hasTopping Ham; Flan hasTopping Leek": "leave Flan no",
		"Flan is Impossible":                      "Impossible can have no members",
		"HamPie colour Ham":                       `lists all values of "colour"`,
		"green is Colour":                         "lists all members of Colour",
		"claret is RedThing; claret colour white": "say of",
		"Outdoors inside Tin":                     "leave outdoors no",
		"Ham isToppingOf LeekPie":                 "no possible member",
		"Leek isToppingOf HamPie":                 "leave leek pie no",
		"second bakedBefore first":                `does not let "baked before" link`,
	} {
		g, got := New(ont), ""
		for statement := range strings.SplitSeq(statements, "; ") {
			if got != "" {
				t.Errorf("%s: objected before %q: %s", statements, statement, got)
			}
			words := strings.Fields(statement)
			term := func(name string) Term { return Term{ont.Namespace + name, name, name == strings.ToLower(name)} }
			s := Statement{Subject: term(words[0]), Object: term(words[2])}
			if words[1] != "is" {
				s.Property = ont.Namespace + words[1]
			}
			got = g.Admit(s)
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", statements, got, want)
		}
		pie := func(name string) Term { return Term{IRI: ont.Namespace + name} }
		if after := g.Admit(Statement{Subject: pie("Tart"), Object: pie("LeekPie")}); after != "" {
			t.Errorf("%s: left a trace: %s", statements, after)
		}
	}
}

// A neighbour's first model asks of a filling what only a second neighbour shows to be false.
func TestTakesBackWhatANeighbourDemanded(t *testing.T) {
	const meals = `InverseObjectProperties(@partOf @hasPart) TransitiveObjectProperty(@partOf) TransitiveObjectProperty(@hasPart)
SubClassOf(@Filling ObjectSomeValuesFrom(@partOf @Meal)) SubClassOf(@Filling ObjectSomeValuesFrom(@hasPart @Fruit))
EquivalentClasses(@ServedFruit
  ObjectIntersectionOf(@Fruit ObjectSomeValuesFrom(@partOf ObjectIntersectionOf(@Meal ObjectSomeValuesFrom(@hasPart @Filling)))))
SubClassOf(@Filling @Food) SubClassOf(@Meal @Food) SubClassOf(@Fruit @Food) DisjointClasses(@Food @Event)
`
	const apart = "SubClassOf(ObjectIntersectionOf(@Food ObjectSomeValuesFrom(@partOf @Event)) owl:Nothing)\n"
	for more, wantEmpty := range map[string]bool{"": false, apart: false, apart + "SubClassOf(@ServedFruit @Event)": true} {
		ont := loadAxioms(t, meals+more)
		objection := New(ont).Admit(Statement{Subject: Term{IRI: "urn:jam"}, Object: Term{IRI: "http://example.org/Filling"}})
		if objection != "" != wantEmpty {
			t.Errorf("with %q: got %q", more, objection)
		}
	}
}

func TestASearchThatRunsOutProvesNothing(t *testing.T) {
	// One bird is A and Z, and the other all the rest. That is the last of a billion ways to share out the kinds.
	axioms := "SubClassOf(@Keeper ObjectMaxCardinality(2 @has)) SubClassOf(@Keeper ObjectSomeValuesFrom(@has @A))\n"
	for i := range 30 {
		axioms += fmt.Sprintf("SubClassOf(@Keeper ObjectSomeValuesFrom(@has @Kind%[1]d)) DisjointClasses(@Z @Kind%[1]d)\n", i)
	}
	axioms += "SubClassOf(@Keeper ObjectSomeValuesFrom(@has @Y)) DisjointClasses(@Y @A) DisjointClasses(@Y @Z)\n" +
		"SubClassOf(@Keeper ObjectSomeValuesFrom(@has @Z))\n"
	if empty := emptyClasses(loadAxioms(t, axioms)); len(empty) > 0 {
		t.Errorf("found %v empty", empty)
	}
}

func TestATripleAboutAClassSaysNothingOfItsMembers(t *testing.T) {
	const cites = `FunctionalObjectProperty(@cites) Declaration(Class(@Star)) Declaration(Class(@Comet))
Declaration(NamedIndividual(@book)) Declaration(NamedIndividual(@paper))
ObjectPropertyAssertion(@cites @Star @book) ObjectPropertyAssertion(@cites @Star @paper)
ObjectPropertyAssertion(@cites @Comet @book)
SubClassOf(@Comet ObjectHasValue(@cites @book)) SubClassOf(@Comet ObjectHasValue(@cites @paper))
`
	if empty := emptyClasses(loadAxioms(t, cites)); slices.Contains(empty, "http://example.org/Star") ||
		!slices.Contains(empty, "http://example.org/Comet") {
		t.Errorf("found %v empty", empty)
	}
}

func TestAnEmptyClassDoesNotSpoilTheIndividualThatItLinksTo(t *testing.T) {
	const moon = `Declaration(NamedIndividual(@moon)) ClassAssertion(@Rock @moon) DisjointClasses(@Rock @Food) ObjectPropertyRange(@eats @Food)
SubClassOf(@MoonEater ObjectHasValue(@eats @moon)) SubClassOf(@Wolf ObjectHasValue(@howlsAt @moon))
`
	if empty := emptyClasses(loadAxioms(t, moon)); slices.Contains(empty, "http://example.org/Wolf") ||
		!slices.Contains(empty, "http://example.org/MoonEater") {
		t.Errorf("found %v empty", empty)
	}
}
