package relation_test

import (
	"testing"

	"espalier/internal/run/grow/growtest"
)

const clinic = `@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix : <http://example.org/clinic/> .
:causes a owl:ObjectProperty . :locatedIn a owl:ObjectProperty . :orbits a owl:ObjectProperty . :contains a owl:ObjectProperty .
:Cocktail a owl:Class . :Dehydration a owl:Class . :Fever a owl:Class . :Blindness a owl:Class . :Rum a owl:Class .
:Tetanus a owl:Class . :Botulism a owl:Class . :Cholera a owl:Class .
:NodeDisease a owl:Class ; rdfs:label "sinoatrial node disease" ; skos:altLabel "SA node" .
:martian a skos:Concept ; skos:prefLabel "Martian satellites" ; skos:altLabel "Phobos" .`

func TestRelations(t *testing.T) {
	for _, c := range [][2]string{
		{"Cholera causes dehydration.", "cholera causes dehydration"},
		{"Cholera does not cause fever.", "!cholera causes fever"},
		{"Cholera may cause blindness.", "!cholera causes blindness"},
		{"The SA node is located in the right atrium.", "!sinoatrial node disease located in right atrium"},
		{"Cocktails contain spirits such as gin, vodka or rum.", "!cocktail contains rum"},
		{"Phobos orbits Mars.", "!Martian satellites orbits Mars"},
		{
			"Four species survive for decades; C. tetani (causes tetanus); C. perfringens (causes gas gangrene); " +
				"and C. botulinum (causes botulism).",
			"!C. tetani causes botulism",
		},
	} {
		growtest.Expect(t, clinic, c[0], c[1])
	}
}
