package main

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
