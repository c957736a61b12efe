package main

import (
	"fmt"
	"log"
	"path/filepath"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/weigh/definition"
	"espalier/internal/weigh/taxonomy"
)

// namesake is a true definition, and an ontology's term of the same name.
type namesake struct {
	*judged
	ontology string
	// number is the ontology's place among all.
	number int
	graph  *taxonomy.Graph
	senses *definition.Senses
	term   taxonomy.Node
}

func eachNamesake(in folders, labelled []judged, visit func(namesake)) error {
	paths, err := filepath.Glob(filepath.Join(in.data, "domains", "ontologies", "*.gz"))
	if err != nil {
		return err
	}
	for number, path := range paths {
		ont, err := load.Files(path)
		if err != nil {
			log.Print(err)
			continue
		}
		whole, err := scope.Resolve(ont, nil)
		if err != nil {
			return err
		}
		name, _, _ := strings.Cut(filepath.Base(path), ".")
		graph := taxonomy.New(whole)
		senses := definition.NewSenses(graph)
		for i := range labelled {
			c := &labelled[i]
			if term, found := graph.Find(lexicon.Key(c.Term.Name)); found && c.yes && !graph.MeansOther(term, c.Term.Name) {
				visit(namesake{c, name, number, graph, senses, term})
			}
		}
	}
	return nil
}

// sampleSenses prints source, document, offset, ontology, the term below its nearest ancestors, and the definition.
func sampleSenses(in folders) error {
	r, err := newReader()
	if err != nil {
		return err
	}
	labelled, err := judgedCandidates(r, in)
	if err != nil {
		return err
	}
	return eachNamesake(in, labelled, func(n namesake) {
		labels, ancestors := []string{n.graph.Label(n.term)}, n.graph.Ancestors(n.term)
		for _, ancestor := range ancestors[:min(len(ancestors), 2)] {
			labels = append(labels, n.graph.Label(ancestor))
		}
		fmt.Printf("%s\t%s\t%d\t%s\t%s\t%s\n", n.source, n.document, n.offset, n.ontology, strings.Join(labels, " < "), n.Text)
	})
}

// senseExamples gives the labelled namesakes, in folds by ontology.
func senseExamples(in folders, labelled []judged) (examples []logistic.Example, foldOf []int, err error) {
	labels, err := readLabels(filepath.Join(in.labels, "senses.tsv"))
	if err != nil {
		return nil, nil, err
	}
	given := map[label]bool{}
	for _, l := range labels {
		given[label{place: l.place, about: l.about}] = l.yes
	}
	err = eachNamesake(in, labelled, func(n namesake) {
		if yes, found := given[label{place: n.place, about: n.ontology}]; found {
			example := logistic.Example{Label: yes}
			n.senses.Describe(&example.Features, n.term, n.Term.Name, n.Genus, n.Text)
			examples, foldOf = append(examples, example), append(foldOf, n.number%folds)
		}
	})
	return examples, foldOf, err
}
