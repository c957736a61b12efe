package load

import (
	"fmt"
	"strings"
	"testing"

	"espalier/internal/ontology/ontologytest"
)

// numbered repeats a text, with a count from 0 for each {i} and the next number for each {j}.
func numbered(count int, text string) string {
	var all strings.Builder
	for i := range count {
		all.WriteString(strings.NewReplacer("{i}", fmt.Sprint(i), "{j}", fmt.Sprint(i+1)).Replace(text))
	}
	return all.String()
}

func nested(depth int, opening, inner, closing string) string {
	return strings.Repeat(opening, depth) + inner + strings.Repeat(closing, depth)
}

func TestPastALimitTheFileIsRefused(t *testing.T) {
	const deep, large = "nested more than 1000 levels deep; close", "when they are spelt out; give names"
	long := "e:" + strings.Repeat("a", 1000)
	for name, test := range map[string]struct{ text, want string }{
		"Turtle":     {prefixes + ":A :p " + nested(1001, "[ :p ", ":B", "]") + ".", deep},
		"RDF/XML":    {rdfRoot + nested(500, "<rdf:Seq><rdf:li>", "", "</rdf:li></rdf:Seq>") + "</rdf:RDF>", deep},
		"OWL/XML":    {"<Ontology >" + nested(1000, "<ObjectComplementOf>", "", "</ObjectComplementOf>") + "</Ontology>", deep},
		"functional": {"Ontology(SubClassOf(<a> " + nested(1000, "ObjectComplementOf(", "<b>", ")") + "))", deep},
		"Manchester": {"Class: <a> SubClassOf: " + nested(1000, "not ", "<b>", ""), deep},
		"JSON-LD":    {nested(1001, `{"a:p":`, "1", "}"), deep},
		"JSON":       {nested(10_001, `{"a:p":`, "1", "}"), deep},

		"a long prefix":  {"@prefix : <" + long + "> .", ":1:1015: a namespace or base is over 1000 bytes"},
		"a growing base": {strings.Repeat("@base <a/> .", 500), "base is over"},
		"a long xmlns":   {`<a xmlns="` + long + `"/>`, "base is over"},
		"a long Prefix":  {"Prefix(:=<" + long + ">)", "base is over"},
		"a long idspace": {"ontology: a\nidspace: A " + long, ":2:1: a namespace"},
		"a long @vocab":  {`{"@context": {"@vocab": "` + long + `"}}`, "base is over"},
		"many contexts": {`{"@context": [` + numbered(5000, "{},") + "{" + numbered(5000, `"t{i}": "a:",`) + `"u": "a:"}]}`,
			"5001 contexts of up to 5001 terms"},

		"labelled nodes": {prefixes + ":A rdfs:subClassOf _:0 ." + numbered(1001, " _:{i} owl:complementOf _:{j} ."), deep},
		"shared nodes":   {prefixes + ":A rdfs:subClassOf _:0 ." + numbered(60, " _:{i} owl:unionOf (_:{j} _:{j}) ."), large},
		"cardinalities":  {"Ontology(SubClassOf(<a> " + nested(60, "ObjectExactCardinality(1 <p> ", "<b>", ")") + "))", large},
		"a wide product": {prefixes + "[ owl:unionOf (" + numbered(2000, ":A{i} ") + ") ] rdfs:subClassOf [ owl:intersectionOf (" +
			numbered(2000, ":B{i} ") + ") ] .", large},
		"disjoint groups": {"Ontology(DisjointClasses(" + numbered(5001, "<e:{i}>") + "))", "near <e:5000>, a disjoint group of 5001"},
	} {
		_, err := Files(ontologytest.Save(t, "a.owl", test.text))
		if err == nil || !strings.Contains(err.Error(), "a.owl:") || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", name, err, test.want)
		}
	}
}

func TestAWideExpressionIsReadWhole(t *testing.T) {
	text := prefixes + ":A rdfs:subClassOf [ owl:intersectionOf (" +
		numbered(3000, "[ owl:onProperty :p ; owl:someValuesFrom :B{i} ]") + ") ] ."
	if got := len(mustLoad(t, ontologytest.Save(t, "a.ttl", text)).Assertions); got != 3000 {
		t.Errorf("got %d relations", got)
	}
}

func TestACardinalityThatHoldsItselfEnds(t *testing.T) {
	text := prefixes + ":A rdfs:subClassOf :B, _:r . _:r owl:onProperty :p ; owl:qualifiedCardinality 2 ; owl:onClass _:r ."
	if ont := mustLoad(t, ontologytest.Save(t, "a.ttl", text)); outline(ont) != "A < B; B; p: object [] []" || len(ont.Axioms) != 2 {
		t.Errorf("got %s, %v", outline(ont), ont.Axioms)
	}
}
