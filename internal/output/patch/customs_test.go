package patch

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/output/change"
	"espalier/internal/output/outputtest"
)

// Each file has three classes, which one pattern writes, and gets the class "barn owl" with a synonym, and a synonym for its parent.
func TestANewTermIsTypedAsItsNeighboursAre(t *testing.T) {
	const turtle = `@prefix : <urn:x#> . @prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix dct: <http://purl.org/dc/terms/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
`
	const functional = "Prefix(:=<urn:x#>)\nPrefix(skos:=<http://www.w3.org/2004/02/skos/core#>)\nOntology(\n"
	for name, c := range map[string]struct{ head, each, tail, label, want, note string }{
		"lists of objects, a bare prefix, a shape": {
			head: turtle,
			each: "\n:NAME a owl:Class,\n        :Shape ;\n    rdfs:isDefinedBy : ;\n    rdfs:label \"WORDS\" ;\n    :target :NAME .\n",
			want: ":BarnOwl a owl:Class,\n        :Shape ;\n    rdfs:isDefinedBy : ;\n    rdfs:label \"barn owl\" ;\n    :target :BarnOwl ;",
		},
		"labels that are the local name, said twice": {
			head: turtle, each: "\n:NAME a owl:Class ;\n  rdfs:label \"NAME\" ;\n  skos:prefLabel \"NAME\" .\n",
			want: "  rdfs:label \"BarnOwl\" ;\n  skos:altLabel \"church owl\" ;\n  rdfs:subClassOf :OldBird ;\n  skos:prefLabel \"BarnOwl\" .",
		},
		"labels with underscores": {
			head: turtle, each: "\n:NAME a owl:Class ; rdfs:label \"very_NAME\" .\n", want: `rdfs:label "barn_owl"`,
		},
		"a synonym in its place, after a long string": {
			head: turtle,
			each: "\n:NAME a owl:Class ;\n  rdfs:comment \"\"\"NAME ;\n# x\"\"\" ; # y\n  skos:altLabel \"a NAME\" ;\n  :z 1 ;\n  :zz 2 .\n",
			want: "\"a OldBird\" ;\n  skos:altLabel \"fowl\" ;\n  :z 1", note: "new ones lack them: urn:x#z, urn:x#zz",
		},
		"classes that are linked as concepts": {
			head: turtle, each: "\n:NAME a rdfs:Class, skos:Concept ;\n  skos:broader <urn:y#Top> ;\n  skos:prefLabel \"WORDS\" .\n",
			want: ":BarnOwl a rdfs:Class, skos:Concept ;\n  skos:broader :OldBird ;\n  skos:prefLabel \"barn owl\" ;",
		},
		"a capital from the start of a sentence": {
			head: turtle, each: "\n:NAME a owl:Class ; rdfs:label \"barn WORDS\" .\n", label: "Barn owl", want: `rdfs:label "barn owl"`,
		},
		"a capital that may be a name's": {
			head: turtle, each: "\n:NAME a owl:Class ; rdfs:label \"WORDS\" .\n", label: "Barn owl", want: `rdfs:label "Barn owl"`,
		},
		"the order of the OWL API": {
			head: functional, tail: ")",
			each: "\nDeclaration(Class(:NAME))\nAnnotationAssertion(rdfs:label :NAME \"WORDS\")\n" +
				"AnnotationAssertion(skos:altLabel :NAME \"z NAME\")\nSubClassOf(:NAME :Top)\n",
			want: "\"old bird\")\nAnnotationAssertion(skos:altLabel :OldBird \"fowl\")\nAnnotationAssertion(skos:altLabel :OldBird \"z",
		},
	} {
		text := c.head
		for _, animal := range []string{"Bird", "Fish", "Moth"} {
			text += strings.NewReplacer("NAME", "Old"+animal, "WORDS", "old "+strings.ToLower(animal)).Replace(c.each)
		}
		path, ont := outputtest.Copy(t, ontologytest.Save(t, "x", text+c.tail))
		patch, err := Make(barnOwl(c.label), ont, Options{Source: path})
		if err != nil {
			t.Fatal(name, err)
		}
		addedLines(t, path, patch.Content)
		if !strings.Contains(string(patch.Content), c.want) || !strings.Contains(strings.Join(patch.Notes, ""), c.note) {
			t.Errorf("%s: got\n%s\n%s", name, patch.Content, patch.Notes)
		}
	}
}

func TestLabelsAreRunTogetherThoughTheIRIsAreNumbers(t *testing.T) {
	text := "@prefix : <urn:x#> .\n@prefix owl: <http://www.w3.org/2002/07/owl#> .\n@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
	text += "\n:OldBird a owl:Class ; rdfs:label \"OldBird\" .\n"
	for _, id := range "0123456789" {
		text += "\n:c" + string(id) + " a owl:Class ; rdfs:label \"SeaBird" + string(id) + "\" .\n"
	}
	path, ont := outputtest.Copy(t, ontologytest.Save(t, "x.ttl", text))
	result := barnOwl("snowy owl")
	patch, err := Make(result, ont, Options{Source: path})
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(patch.Content), `rdfs:label "SnowyOwl"`) {
		t.Errorf("the copy is\n%s", patch.Content)
	}
}

// A table has no "robot report" to please, and no way to mark an individual.
func TestAPlainTableTakesEveryAcceptedTerm(t *testing.T) {
	path, ont := outputtest.Copy(t, ontologytest.Save(t, "x.csv", "id,term,parent,definition\nurn:x#OldBird,old bird,,A flier.\n"))
	for _, individual := range []bool{false, true} {
		result := barnOwl("")
		if result.Terms[0].Individual = individual; individual {
			result.Facts[0].Kind, result.Facts[0].PredicateIRI = fact.Instance, change.TypeIRI
		}
		patch, err := Make(result, ont, Options{Source: path})
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(string(patch.Content), ",barn owl,old bird,\n") {
			t.Errorf("individual is %v, and the copy is\n%s", individual, patch.Content)
		}
	}
}

func barnOwl(label string) *fact.Result {
	label = cmp.Or(label, "barn owl")
	owl, bird := fact.Term{IRI: "urn:x#BarnOwl", Label: label, New: true}, fact.Term{IRI: "urn:x#OldBird", Label: "old bird"}
	result := &fact.Result{Terms: []fact.Term{owl, bird}, Facts: []fact.Fact{
		{Kind: fact.Subclass, Subject: label, SubjectIRI: owl.IRI, PredicateIRI: fact.SubclassIRI, Object: bird.Label, ObjectIRI: bird.IRI},
		{Kind: fact.Synonym, Subject: label, SubjectIRI: owl.IRI, Object: "church owl"},
		{Kind: fact.Synonym, Subject: bird.Label, SubjectIRI: bird.IRI, Object: "fowl"},
	}}
	for i := range result.Facts {
		f := &result.Facts[i]
		f.ID, f.Status, f.Evidence = fmt.Sprint(i), fact.Added, []fact.Evidence{{Sentence: label + "s hunt."}}
	}
	return result
}

func TestTheNewestTermsShowHowToDateOne(t *testing.T) {
	text := "@prefix : <urn:x#> . @prefix dct: <http://purl.org/dc/terms/> .\n:OldBird a <http://www.w3.org/2002/07/owl#Class> .\n"
	for i := range 3 * newestCount {
		date := `dct:created "2001-01-01"`
		if i < newestCount {
			date = `dct:date "2024-01-01T00:00:00Z"`
		}
		text += fmt.Sprintf(":C%d a <http://www.w3.org/2002/07/owl#Class> ; %s .\n", i, date)
	}
	path, ont := outputtest.Copy(t, ontologytest.Save(t, "x.ttl", text))
	patch, err := Make(barnOwl(""), ont, optionsFor(path))
	if err != nil {
		t.Fatal(err)
	}
	if added := strings.Join(addedLines(t, path, patch.Content), "\n"); !strings.Contains(added, `dct:date "2026-03-04T05:06:07Z"`) {
		t.Errorf("got %s", added)
	}
}
