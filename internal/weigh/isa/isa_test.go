package isa_test

import (
	"testing"

	"espalier/internal/run/grow/growtest"
)

const thesaurus = `@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix : <http://example.org/sky/> .
:satellites a skos:Concept ; skos:prefLabel "Natural satellites" ; skos:altLabel "Moons" .
:moon a skos:Concept ; skos:prefLabel "The Moon" ; skos:broader :satellites .
:martian a skos:Concept ; skos:prefLabel "Martian satellites" ; skos:altLabel "Phobos" ; skos:broader :satellites .
:instruments a skos:Concept ; skos:prefLabel "Astronomical instrumentation" ; skos:altLabel "Instrumentation" .
:debris a skos:Concept ; skos:prefLabel "Space debris" ; skos:altLabel "Debris" .
:vehicles a skos:Concept ; skos:prefLabel "Space vehicles" .
:probes a skos:Concept ; skos:prefLabel "Vehicles" .
:rocks a skos:Concept ; skos:prefLabel "Rocks" .
:stars a skos:Concept ; skos:prefLabel "Stars" .
:galaxies a skos:Concept ; skos:prefLabel "Galaxies" .`

const menu = `term,parent
food,
pizza,food
named pizza,pizza
mushroom,named pizza
american,named pizza
rosa,named pizza
soho,named pizza
pear,food
herb (ground),food
date (fruit),food
`

const illnesses = `term,parent,synonyms
disease,,
fascioliasis,disease,liver fluke
muscular dystrophy,disease,
`

const places = `@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix : <http://example.org/own/> .
:Place a owl:Class . :Drug a owl:Class . :City a owl:Class ; rdfs:subClassOf :Place . :State a owl:Class ; rdfs:subClassOf :Place .
:Person a owl:Class ; rdfs:label "Person" ; owl:equivalentClass <http://example.org/other/Person> .
<http://example.org/other/Person> a owl:Class .`

func TestTheTextMustMeanTheOntologysClass(t *testing.T) {
	for _, c := range []struct{ name, ontology, text, want string }{
		{"one thing is no class", thesaurus, "Moons such as Mimas and Dione are icy.", "?Mimas under Natural satellites; !Mimas ∈ The Moon"},
		{"a member sent to its class", thesaurus, "Rocks such as Phobos and Deimos are dark.", "!Martian satellites < Rocks"},
		{
			"a short synonym opens no branch of WordNet", thesaurus,
			"Weapons such as swords and spears were found.",
			"!sword < Astronomical instrumentation",
		},
		{"a short synonym is broader", thesaurus, "Dust and other debris lay on the floor.", "!dust < Space debris"},
		{"another word for a term", thesaurus, "A spacecraft is a vehicle.", "!spacecraft < Vehicles"},
		{"a group is no member", thesaurus, "The Orlan Group is a group of galaxies.", "!Orlan Group ∈ Galaxies"},
		{"a designation is one thing", thesaurus, "NGC 5194 is a galaxy.", "NGC 5194 ∈ Galaxies"},
		{
			"a namesake is no class", menu,
			"Mushrooms such as shiitake and enokitake are sold dried.",
			"!enokitake < mushroom; !shiitake < mushroom",
		},
		{"a namesake is no member", menu, "Pears such as mushrooms and russets are sweet.", "!mushroom < pear"},
		{
			"an idiom", menu, "The prickly pear grows here. The Asian pear grows here too.",
			"!prickly pear < pear; ?Asian pear under pear > ?prickly pear under pear",
		},
		{
			"a qualifier that narrows", menu,
			"Bamboo and wheat are grasses. Herbs such as basil and dill smell good.",
			"!wheat < herb (ground); !basil < herb (ground)",
		},
		{"a qualifier that picks a sense", menu, "Medjool is a variety of date.", "medjool < date (fruit)"},
		{
			"WordNet's other sort", menu,
			"Vitamins such as niacin and thiamine are needed. Dishes such as risotto are filling.",
			"!niacin < food; ?risotto under food > ?niacin under food",
		},
		{
			"a germ is no disease", illnesses,
			"It causes diseases such as Streptococcus pneumoniae, cholera and typhus.",
			"!Streptococcus pneumoniae < disease; cholera < disease",
		},
		{
			"a germ is no synonym of one", illnesses,
			"Liver flukes such as Clonorchis live in fish.",
			"!Clonorchis < fascioliasis; !Clonorchis ∈ fascioliasis",
		},
		{"a class with words after it", illnesses, "Lobomycosis is a chronic disease of the skin.", "lobomycosis < disease"},
		{"a plain definition", thesaurus, "The Orlan galaxy is a small galaxy.", "?Orlan galaxy under Galaxies"},
		{
			"one list does not move a new class with many members", illnesses + "muscular disorder,disease,\n",
			"The causes are muscular disorders like myopathies, old age, and neurological disorders. Neurological disorders include " +
				"epilepsy, migraine, palsy, ataxia, aphasia, apraxia, chorea, dystonia, narcolepsy, neuralgia, neuritis, tremor, agnosia, " +
				"amnesia, dyslexia, dementia, myoclonus, athetosis, paresis and neuropathy.",
			"!neurological disorder < muscular disorder",
		},
		{
			"an illness with an organ in its name", illnesses,
			"Diseases such as athlete's foot and ringworm itch.",
			"?athlete's foot under disease",
		},
		{
			"a modifier that is taken back", menu + "beverage,food\nalcoholic beverage,beverage\n",
			"Kombucha is a non-alcoholic beverage.",
			"kombucha < non-alcoholic beverage; non-alcoholic beverage < beverage; !kombucha < alcoholic beverage",
		},
		{"an organ is no disease", illnesses, "They are a concern for skin and other wound diseases.", "!skin < disease"},
		{
			"WordNet's one thing", "term,parent\nsea,place\n",
			"Seas such as the Mediterranean Sea are salty. Seas such as the Mediterranean sea are warm.",
			"Mediterranean Sea ∈ sea",
		},
		{
			"another kind of place", "term,parent\ncountry,place\n",
			"He sold in countries such as Sydney, Beijing, Trinidad and Peru.",
			"Peru ∈ country; !Sydney ∈ country; !Beijing ∈ country",
		},
		{"another modifier", illnesses, "Cone dystrophy is rare. Cone dystrophy is inherited.", "!cone dystrophy < muscular dystrophy"},
		{"another sense", places, "Quiescence is a state of dormancy. Ohio is a state.", "!quiescence < state; Ohio ∈ state"},
		{"the ontology's own class", places, "Astronomers such as Ada Vance and Tom Hale agree.", "Ada Vance ∈ Person"},
		{
			"what is only believed", "term,parent\nfish,animal\ncod,fish\nherring,fish\n",
			"Cooks claim that the porpoise is a fish.", "!?porpoise under fish",
		},
		{"a letter is a symbol", "term,parent\nchromosome,thing\n", "The X-chromosome is a chromosome.", "X-chromosome < chromosome"},
		{"beer is no drug", places, "Beers such as bock and porter are dark.", "!bock < drug"},
	} {
		t.Run(c.name, func(t *testing.T) { growtest.Expect(t, c.ontology, c.text, c.want) })
	}
}
