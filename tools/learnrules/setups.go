package main

import (
	"strings"

	"espalier/internal/language/wordnet"
)

// setup is one run whose candidates are learned from.
type setup struct {
	name string
	// ontology is a file under the shared folder, or empty for WordNet.
	ontology string
	classes  string
	// One document in every is read, starting from a different one in each setup.
	every, from uint32
}

var setups = []setup{
	{name: "living", every: 3, from: 0,
		classes: "reptile,amphibian,insect,spider,mollusk,tree,flower,grass,fungus,bacterium,virus,vegetable,fruit,cheese,beverage,dish"},
	{name: "science", every: 4, from: 1, classes: "drug,hormone,protein,mineral,acid,organ,cell,muscle,symptom,planet,rock,gas,therapy"},
	{name: "world", every: 12, from: 2,
		classes: "city,river,island,language,musical instrument,weapon,vehicle,sport,religion,company,tool,dance,band,game"},
	{name: "wordnet", every: 50, from: 3},
	{name: "dbpedia", every: 40, from: 4, ontology: "data/ontologies/dbpedia.ttl.gz"},
	{name: "small", every: 30, from: 5, ontology: "cases/ontology.ttl"},
}

// untouched names the classes that accuracy is measured on. Nothing under them is labelled or learned from.
const untouched = `country.n.02 state.n.04 disease.n.01 bird.n.01 bird.n.02 fish.n.01 fish.n.02 mammal.n.01
	crustacean.n.01 spice.n.02 fabric.n.01 enzyme.n.01 museum.n.01 airport.n.01 movie.n.01 galaxy.n.03 constellation.n.02 asteroid.n.01`

func isUntouched(sense wordnet.Synset) bool {
	for name := range strings.FieldsSeq(untouched) {
		if sense.IsA(wordnet.ByName(name)) {
			return true
		}
	}
	return false
}
