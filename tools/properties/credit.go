package main

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/filling"
	"espalier/internal/read/observation"
)

// gradedTexts are read for the fillings that grades.tsv judges. The two schemas take their documents in turns.
var gradedTexts = map[string]int{
	"domains/text/wikinews": 294, "domains/text/onestop-news": 189, "domains/text/openstax-economics": 90,
	"domains/text/openstax-sociology": 120, "domains/text/openstax-psychology": 50, "domains/text/openstax-physics": 60,
	"domains/text/us-epa": 6, "domains/text/books-geology": 20, "corpus/world-factbook": 60, "corpus/wikipedia-passages": 250,
	"domains/text/openstax-business": 152, "domains/text/openstax-anthropology": 120, "domains/text/us-911-report": 12,
	articles: 700,
}

// articles are long, and say most of their named things early, so only their openings are read.
const articles = "corpus/wikipedia-for-schools-2007"

// flawed holds model-written sentences with faults that the texts have too seldom, and their sound twins.
const flawed = "tools/properties/flawed.txt"

func opening(text string) string {
	const leastWords = 450
	var end, words int
	for paragraph := range strings.SplitAfterSeq(text, "\n\n") {
		if words < leastWords {
			end, words = end+len(paragraph), words+len(strings.Fields(paragraph))
		}
	}
	return text[:end]
}

type gradable struct {
	// Key is a checksum of the sentence, and then the subject, the property and the object.
	Key, Sentence, Text string
	Document            int
	Spans               [4]int32
	Probability         float32
	Evidence            map[string]float64
}

// writeFillings writes what the model of credit learns from, once it is graded.
func writeFillings(folder, schemaName string) {
	check(os.MkdirAll(folder, 0o750))
	ont := must(load.Files(filepath.Join(*data, "ontologies", schemaName+".ttl.gz")))
	reader := filling.ForListing(must(scope.Resolve(ont, nil)))
	var found []gradable
	var next gradable
	reader.Inspect = func(sentence string, f *observation.Filling, evidence *logistic.Vector) {
		next.Key = fmt.Sprintf("%08x\t%s\t%s\t%s",
			crc32.ChecksumIEEE([]byte(sentence)), f.Subject.Name, ont.Properties[f.Property-1].Label, f.Object.Name)
		next.Sentence, next.Probability, next.Evidence = sentence, f.Probability, map[string]float64{}
		next.Spans = [4]int32{f.Subject.Start, f.Subject.End, f.Object.Start, f.Object.End}
		for name, value := range evidence.All() {
			next.Evidence[string(name)] += value
		}
		found = append(found, next)
	}
	list, turn := reader.NewLister(), slices.Index(gradedSchemas, schemaName)
	for _, name := range slices.Sorted(maps.Keys(gradedTexts)) {
		for i, document := range rowsIn[struct{ Text string }]("", name)[:gradedTexts[name]] {
			if name == articles {
				document.Text = opening(document.Text)
			}
			if next.Text, next.Document = name, i; i%len(gradedSchemas) == turn {
				list(document.Text)
			}
		}
	}
	next.Text = flawed
	for sentence := range strings.Lines(string(must(os.ReadFile(flawed)))) {
		list(sentence)
	}
	writeJSON(folder, schemaName+".json", found)
}

var gradedSchemas = []string{"dbpedia", "schemaorg"}

// trainCredit fits the weights to the grades. A filling that needs editing counts for little.
// Whole texts are held out, and articles in fifths.
func trainCredit(folder string) {
	const l2, editable, articleFolds = 6, 0.3, 5
	texts := slices.Sorted(maps.Keys(gradedTexts))
	shares := map[string]float64{}
	for line := range strings.Lines(string(must(os.ReadFile("tools/properties/grades.tsv")))) {
		if grade, key, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t"); line[0] != '#' {
			shares[key] = map[string]float64{"A": 1, "B": editable}[grade]
		}
	}
	var examples []logistic.Example
	var inFold []int
	for _, schemaName := range gradedSchemas {
		var all []gradable
		check(json.Unmarshal(must(os.ReadFile(filepath.Join(folder, schemaName+".json"))), &all))
		for _, f := range all {
			var v logistic.Vector
			for _, name := range slices.Sorted(maps.Keys(f.Evidence)) {
				v.Add(f.Evidence[name], name)
			}
			fold := slices.Index(texts, f.Text)
			if f.Text == articles || f.Text == flawed {
				fold = len(texts) + f.Document%articleFolds
			}
			share, isGraded := shares[f.Key]
			for side, weight := range [...]float64{1 - share, share} {
				if isGraded && weight > 0 {
					examples = append(examples, logistic.Example{Features: v, Label: side == 1, Weight: weight})
					inFold = append(inFold, fold)
				}
			}
		}
	}
	options := logistic.Options{L2: l2, MinCount: 5}
	reportCredit(examples, logistic.CrossValidate(examples, inFold, options))
	file := must(os.Create("internal/read/meaning/credit.tsv"))
	check(logistic.Train(examples, options).Write(file))
	check(file.Close())
}

func reportCredit(examples []logistic.Example, odds []float64) {
	for _, least := range []float64{0, 0.6, 0.7, 0.76, 0.85, 0.9} {
		grades := map[string]int{}
		for i, e := range examples {
			switch {
			case logistic.Sigmoid(odds[i]) < least:
			case e.Weight == 1 && e.Label:
				grades["A"]++
			case e.Weight == 1:
				grades["C"]++
			case e.Label:
				grades["B"]++
			}
		}
		fmt.Printf("held out, from %.2f: %v\n", least, grades)
	}
}
