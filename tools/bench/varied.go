package main

import (
	"fmt"
	"io"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/rdf"
)

const variedHead = "@prefix : <http://example.org/varied#> .\n@prefix owl: <" + rdf.OWLNamespace + "> .\n" +
	"@prefix rdfs: <" + rdf.RDFSNamespace + "> .\n"

// nounAt gives WordNet's senses in a fixed order that leaps through them, and repeats only when all have come.
func nounAt(i int) wordnet.Synset {
	const leap = 7919
	return wordnet.Synset(1 + i*leap%wordnet.Count())
}

// writeKinds writes classes whose names text really has: WordNet's nouns, each under its nearest ancestor among them,
// and then compounds, each under its last noun.
func writeKinds(w io.Writer, count int) error {
	nouns, numbers := min(count, wordnet.Count()), map[wordnet.Synset]int{}
	for i := range nouns {
		numbers[nounAt(i)] = i + 1
	}
	_, err := io.WriteString(w, variedHead+":c0 a owl:Class ; rdfs:label \"thing\" .\n")
	for i := 0; i < count && err == nil; i++ {
		sense := nounAt(i)
		label, parent := sense.Word(), 0
		if i >= nouns {
			label, parent = nounAt(i+i/nouns).Word()+" "+label, numbers[sense]
		}
		for above := sense.Parents(); parent == 0 && len(above) > 0; above = above[0].Parents() {
			parent = numbers[above[0]]
		}
		_, err = fmt.Fprintf(w, ":c%d a owl:Class ; rdfs:label %q ; rdfs:subClassOf :c%d .\n", i+1, label, parent)
	}
	return err
}

// writeProperties writes a thousand such classes, and properties between them.
func writeProperties(w io.Writer, count int) error {
	const classes = 1000
	err := writeKinds(w, classes)
	for i := 0; i < count && err == nil; i++ {
		label := fmt.Sprintf([...]string{"has %s", "is %s of", "%s"}[i%3], nounAt(classes+i).Word())
		_, err = fmt.Fprintf(w, ":p%d a owl:ObjectProperty ; rdfs:label %q ; rdfs:domain :c%d ; rdfs:range :c%d .\n",
			i, label, i%classes, i/7%classes)
	}
	return err
}
