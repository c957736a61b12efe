package load

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/ontology"
	"espalier/internal/ontology/ontologytest"
)

const prefixes = `@prefix : <http://example.org/zoo#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix schema: <http://schema.org/> .
`

func mustLoad(t testing.TB, paths ...string) *ontology.Ontology {
	t.Helper()
	ont, err := Files(paths...)
	if err != nil {
		t.Fatal(err)
	}
	return ont
}

// outline shows a model in few words: = synonym, < parent, ! disjoint, > successor.
func outline(ont *ontology.Ontology) string {
	var lines []string
	for _, term := range ont.Terms {
		line := term.Label
		for i, set := range []bool{term.Individual, term.Concept, term.Obsolete, term.Foreign} {
			if set {
				line += []string{" (individual)", " (concept)", " (obsolete)", " (foreign)"}[i]
			}
		}
		for _, synonym := range term.Synonyms {
			line += []string{" = ", " narrow ", " broad ", " related "}[synonym.Scope] + synonym.Text
		}
		for i, ids := range [][]ontology.TermID{term.Parents, term.Disjoint, term.ReplacedBy} {
			for _, id := range ids {
				line += []string{" < ", " ! ", " > "}[i] + ont.Terms[id].Label
			}
		}
		lines = append(lines, line)
	}
	for _, p := range ont.Properties {
		lines = append(lines, fmt.Sprint(p.Label, ": ", []string{"object ", "data ", "annotation "}[p.Kind], p.Domain, p.Range))
	}
	for _, a := range ont.Assertions {
		lines = append(lines, ont.Terms[a.Subject].Label+" "+ont.Properties[a.Property].Label+" "+ont.Terms[a.Object].Label)
	}
	return strings.Join(lines, "; ")
}

func samples(t testing.TB) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("testdata/zoo.*")
	texts := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(path)] = string(text)
	}
	return texts
}

func TestEverySyntaxGivesTheSameModelUnderAnyName(t *testing.T) {
	want := mustLoad(t, "testdata/zoo.ttl")
	const content = `animal ! root; bird < animal; Bruce (individual) < kea; fowl (obsolete) > bird; Kati (individual); ` +
		`kea = "mountain" parrot broad parrot < bird; root ! animal; root eater < animal; ` +
		`eaten by: object [] []; eats: object [[0]] []; has mother: object [] [[0]]; Bruce has mother Kati; root eater eats root`
	if outline(want) != content || len(want.Axioms) != 2 || !want.Properties[2].Functional || want.Properties[0].Inverses[0] != 1 {
		t.Fatalf("got %s\n%+v", outline(want), want)
	}
	texts := samples(t)
	if len(texts) != 8 {
		t.Fatalf("found %d samples", len(texts))
	}
	for name, text := range texts {
		for saved, variant := range map[string]string{
			name: text, "zoo.owl": text, "zoo.nt": text,
			"zoo.ttl": "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"), "zoo": strings.ReplaceAll(text, "\n", "\r"),
		} {
			got, err := Files(ontologytest.Save(t, saved, variant))
			if err != nil {
				t.Errorf("%s as %s: %v", name, saved, err)
			} else if got.Fingerprint() != want.Fingerprint() || got.IRIs[0] != want.IRIs[0] || got.Namespace != "http://example.org/zoo#" {
				t.Errorf("%s as %s: got %s\n%+v", name, saved, outline(got), got)
			}
		}
	}
}

func TestMeaning(t *testing.T) {
	for text, want := range map[string]string{
		`:A owl:equivalentClass :B, <http://other.org/Q5> . :B a owl:Class .`:                      "A < B; B < A",
		`:A owl:disjointUnionOf (:B :C) .`:                                                         "A; B < A ! C; C < A ! B",
		`:A rdfs:subClassOf owl:Thing, [ owl:complementOf :B ] .`:                                  "A ! B; B ! A",
		`:A owl:oneOf (:x) .`:                                                                      "A; x (individual) < A",
		`:A a owl:Class ; rdfs:subClassOf <http://other.org/Z> .`:                                  "A < Z; Z (foreign)",
		`:A a owl:Class ; rdfs:subClassOf :Y, :Z . :B a owl:Class ; rdfs:subClassOf :Z .`:          "A < Y < Z; B < Z; Y (foreign); Z",
		`:A a owl:Class, :B . :B a owl:Class .`:                                                    "A; B",
		`:A rdfs:subClassOf [ owl:onProperty :p ; owl:hasValue :x ] .`:                             "A; x (individual); p: object [] []; A p x",
		`:A a owl:Class ; :likes :B ; rdfs:seeAlso :B . :B a owl:Class .`:                          "A; B; likes: annotation [] []; A likes B",
		`:p rdfs:domain [ owl:unionOf (:A :B) ], :C .`:                                             "A; B; C; p: object [[0 1] [2]] []",
		`:A a rdfs:Class . :B a rdfs:Class . :p schema:domainIncludes :A, :B .`:                    "A; B; p: object [[0 1]] []",
		`:age rdfs:range <http://www.w3.org/2001/XMLSchema#int> .`:                                 "age: data [] []",
		`:A a owl:Class ; rdfs:label "b", "a"@en-US ; skos:prefLabel "c" ; skos:altLabel "d"@fr .`: "c = a = b",
		`:SnowyOwl a owl:Class ; rdfs:label "SnowyOwl" .`:                                          "snowy owl = SnowyOwl",
		`:mRNAVaccine a owl:Class . :HIVInfection a owl:Class . :VitaminC a owl:Class .`:           "HIV infection; vitamin C; mRNA vaccine",
		`:NewZealand a owl:Thing . <http://example.org/caf%C3%A9-au-lait> a owl:Class .`:           "café au lait; New Zealand (individual)",
		`:A rdfs:subClassOf _:x . _:x owl:intersectionOf _:l . _:l <http://www.w3.org/1999/02/22-rdf-syntax-ns#first> _:x ;
			<http://www.w3.org/1999/02/22-rdf-syntax-ns#rest> _:l .`: "A",
	} {
		if got := outline(mustLoad(t, ontologytest.Save(t, "a.ttl", prefixes+text))); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestTables(t *testing.T) {
	for text, want := range map[string]string{
		"term,parent\nkea,Ｂird.\nbird,animal\n":                                                  "animal; bird < animal; kea < bird",
		"term,parent,type\ncafe\u0301\u00a0owl,bird,Instance.\n":                                 "bird; café owl (individual) < bird",
		"My birds\n\nLabel;Subclass of;Synonyms\nkea;bird | pet;\"nestor; clown\"\n":             "bird; kea = clown = nestor < bird < pet; pet",
		"child\tparent\nkea\tbird\nkea\tpet\nbird\t\npet\t\nowl\tbird, pet\n":                    "bird; kea < bird < pet; owl < bird < pet; pet",
		"id,name,parent,type\nZOO:1,bird,,\nZOO:2,kea,ZOO:1,class\nZOO:3,Bruce,kea,individual\n": "bird; kea < bird; Bruce (individual) < kea",
	} {
		if got := outline(mustLoad(t, ontologytest.Save(t, "terms.txt", text))); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestCases(t *testing.T) {
	for name, want := range map[string]string{
		"imports/a.ttl":      "bird; seabird < bird",
		"subclass-cycle.ttl": "bird; marine bird < ocean bird; ocean bird < seabird; seabird < bird < marine bird",
		"obsolete.obo":       "bird; seabird (obsolete) > marine bird; marine bird < bird; obsolete chat (obsolete) = chat",
		"quirks.obo":         "bird; marine bird = seabird < bird; ahoy! bird {northern} < marine bird; eats: object [] []",
		"languages.ttl":      "bird; seabird < bird; cat; chat < bird",
		"no-labels.ttl":      "bird; EX_0000042 < bird; seabird < bird; wading bird < bird; bird of prey < bird; chat < bird",
		"skos-narrower.ttl":  "birds (concept); seabirds (concept) < birds",
		"entities-bom.owl":   "bird; seabird < bird",
		"bom-crlf.ttl":       "bird; seabird < bird",
	} {
		if got := outline(mustLoad(t, sharedtest.Path(t, "cases/files/"+name))); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", name, got, want)
		}
	}
}

func TestRealOntologies(t *testing.T) {
	fingerprints := map[string]string{}
	for name, want := range map[string][4]int{
		"dbpedia.ttl.gz": {790, 0, 3029, 0}, "doid-2016.obo.gz": {6931, 0, 15, 2369},
		"doid-infectious.obo": {536, 0, 0, 0}, "doid-infectious.owl.gz": {536, 0, 0, 0},
		"family.ofn": {21, 10, 19, 0}, "family.owx": {21, 10, 19, 0},
		"food.owl": {63, 45, 8, 0}, "wine.owl": {137, 206, 17, 0}, "pizza.owl": {99, 5, 8, 0}, "pizza.owx": {101, 5, 8, 0},
		"foodon-plant-parts.ofn.gz": {2656, 0, 7, 0}, "foodon-wine.ofn": {109, 0, 3, 0}, "oeo-social.omn": {180, 4, 38, 0},
		"schemaorg.jsonld.gz": {1010, 533, 1673, 0}, "schemaorg.ttl.gz": {1010, 533, 1673, 0}, "uat-skos.rdf.gz": {2275, 0, 0, 97},
	} {
		ont := mustLoad(t, sharedtest.Path(t, "data/ontologies/"+name))
		if c := ont.Count(); [4]int{c.Classes, c.Individuals, c.Properties, c.Obsolete} != want {
			t.Errorf("%s: got %+v, want %v", name, c, want)
		}
		// The two pizzas are different versions.
		if earlier, found := fingerprints[stem(name)]; found && earlier != ont.Fingerprint() && stem(name) != "pizza" {
			t.Errorf("%s differs from the same ontology in another syntax", name)
		}
		fingerprints[stem(name)] = ont.Fingerprint()
	}
}

func TestWordNet(t *testing.T) {
	ont := WordNet()
	dog, _ := ont.ByIRI("wn30:02084071-n")
	if term := ont.Terms[dog]; term.Label != "dog" || term.Synonyms[0].Text != "domestic dog" || ont.Terms[term.Parents[0]].Label != "canine" {
		t.Errorf("got %+v", term)
	}
	if gloss := ont.Definition(dog); !strings.HasPrefix(gloss, "a member of the genus Canis") || !strings.HasSuffix(gloss, "many breeds") {
		t.Errorf("got the gloss %q", gloss)
	}
	if counts := ont.Count(); counts.Classes+counts.Individuals != 82115 || counts.Individuals != 7730 {
		t.Errorf("got %+v", counts)
	}
}
