// Ppi learns rules for protein interactions from dependency paths, and tests them on ten folds by document.
// The entities are given, and each unordered pair within a sentence is one example.
//
//	go run ./tools/ppi
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"path/filepath"
	"runtime"
	"strings"

	"espalier/internal/engine/ilp"
	"espalier/internal/read/deppath"
)

const folds = 10

// positiveWeight makes a missed pair cost more than a false one, which is what F1 does.
const positiveWeight = 1.5

type options struct {
	data, settings string
	develop, rules bool
	jobs           int
}

func main() {
	var chosen options
	flag.StringVar(&chosen.data, "data", "../shared/data/relations/typed", "folder of the ppi_*.jsonl.gz files")
	flag.StringVar(&chosen.settings, "set", "", "settings of the learner, as `'NAME=VALUE ...'`")
	flag.BoolVar(&chosen.develop, "develop", false, "leave out the documents that the files mark as test")
	flag.BoolVar(&chosen.rules, "rules", false, "print the first fold's rules")
	flag.IntVar(&chosen.jobs, "jobs", runtime.GOMAXPROCS(0), "threads")
	flag.Parse()
	fmt.Println("| corpus | pairs | precision | recall | F1 |")
	fmt.Println("| --- | --- | --- | --- | --- |")
	for _, corpus := range []string{"LLL", "IEPA", "HPRD50"} {
		if err := evaluate(context.Background(), corpus, chosen); err != nil {
			log.Fatal(err)
		}
	}
}

func evaluate(ctx context.Context, corpus string, chosen options) error {
	examples, err := readExamples(filepath.Join(chosen.data, "ppi_"+strings.ToLower(corpus)+".jsonl.gz"), chosen.develop)
	if err != nil {
		return err
	}
	task, err := deppath.NewTask(deppath.ShapeModes, "interacts", examples)
	if err != nil {
		return err
	}
	for setting := range strings.FieldsSeq("i=2 clauselength=6 nodes=1000 minacc=0.6 minpos=20 samplesize=8 patience=30 " + chosen.settings) {
		name, value, _ := strings.Cut(setting, "=")
		if err := task.Settings.Set(name, value); err != nil {
			return err
		}
	}
	validation, err := ilp.CrossValidate(ctx, task, folds, chosen.jobs)
	if err != nil {
		return err
	}
	test := validation.Test
	fmt.Printf("| %s | %d | %.1f | %.1f | %.1f |\n", corpus, len(examples), 100*test.Precision(), 100*test.Recall(), 100*test.F1())
	if chosen.rules {
		fmt.Print("\n", validation.Theories[0])
	}
	return nil
}
