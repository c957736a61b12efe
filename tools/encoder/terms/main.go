// Terms prints, as JSON Lines, the terms that the network learns from.
//
//	go -C tools run ./encoder/terms -data FOLDER
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"log"
	"os"

	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/tools/encoder/lesson"
)

type row struct {
	Ontology   string   `json:"ontology"`
	IRI        string   `json:"iri"`
	Names      []string `json:"names"`
	Related    []string `json:"related,omitempty"`
	Definition string   `json:"definition"`
	Parents    []string `json:"parents"`
	Individual bool     `json:"individual"`
	Withheld   bool     `json:"withheld"`
}

func main() {
	data := flag.String("data", "", "the `folder` of data sets")
	flag.Parse()
	out := bufio.NewWriter(os.Stdout)
	if err := errors.Join(printAll(json.NewEncoder(out), *data), out.Flush()); err != nil {
		log.Fatal(err)
	}
}

func printAll(out *json.Encoder, data string) error {
	sources, err := lesson.Sources(data)
	if err != nil {
		return err
	}
	for _, source := range sources {
		if source.HeldOut {
			continue
		}
		ont, err := load.Files(source.Path)
		if err != nil {
			return err
		}
		if err := printTerms(out, source.Name, ont); err != nil {
			return err
		}
	}
	return printTerms(out, "wordnet", load.WordNet())
}

func printTerms(out *json.Encoder, name string, ont *ontology.Ontology) error {
	for i := range ont.Terms {
		term := &ont.Terms[i]
		if !lesson.IsFit(term) {
			continue
		}
		line := row{
			Ontology: name, IRI: term.IRI, Names: []string{term.Label}, Definition: ont.Definition(ontology.TermID(i)),
			Parents: []string{}, Individual: term.Individual, Withheld: lesson.IsWithheld(term),
		}
		for _, synonym := range term.Synonyms {
			switch synonym.Scope {
			case ontology.Exact:
				line.Names = append(line.Names, synonym.Text)
			case ontology.Related:
				line.Related = append(line.Related, synonym.Text)
			}
		}
		for _, parent := range term.Parents {
			line.Parents = append(line.Parents, ont.Terms[parent].IRI)
		}
		if err := out.Encode(line); err != nil {
			return err
		}
	}
	return nil
}
