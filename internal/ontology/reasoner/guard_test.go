package reasoner

import (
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
