// Populate repeats the experiment of Lima et al. on sentences of the shared corpus: for each of five classes, rules are
// learned and tested in ten folds, without and with WordNet.
//
//	go run ./tools/populate          prints the table, and with -rules the learned rules
//	go run ./tools/populate -sample  prints the candidates, to be labelled
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/run/learn"
	"espalier/internal/weigh/rules"
)

var classes = []string{"country", "disease", "bird", "fish", "mammal"}

// place is where a pattern matched.
type place struct {
	class, document string
	offset          int
}

func main() {
	shared := flag.String("shared", "../shared", "the folder of the data")
	sample := flag.Bool("sample", false, "print the candidates")
	showRules := flag.Bool("rules", false, "print the rules that all of a class's examples give")
	flag.Parse()
	if err := run(context.Background(), *shared, *sample, *showRules); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, shared string, sample, showRules bool) error {
	positives, err := readLabels("tools/populate/labels.tsv")
	if err != nil {
		return err
	}
	passages, err := findPassages(ctx, shared)
	if err != nil {
		return err
	}
	worker, err := newWorker()
	if err != nil {
		return err
	}
	for _, class := range classes {
		var examples []rules.Example
		hits := passages[class][:min(len(passages[class]), sentencesEach)]
		for n := range hits {
			for _, c := range candidatesOf(worker, &hits[n]) {
				if sample {
					fmt.Printf("%s\t%s\t%d\t%d\t%s\n", class, hits[n].document, hits[n].match, c.end, c.Member)
				}
				right := slices.Contains(positives[hits[n].place()], c.end)
				examples = append(examples, rules.Example{Candidate: c.Candidate, Right: right, Fold: n%learn.Folds + 1})
			}
		}
		if !sample {
			if err := compare(ctx, class, len(hits), examples, showRules); err != nil {
				return err
			}
		}
	}
	return nil
}

// readLabels gives, for each match, the offsets at which its true candidates end. All others are false.
func readLabels(path string) (map[place][]int, error) {
	rows, err := table.Read(path, "class", "document", "offset", "members")
	if err != nil {
		return nil, err
	}
	positives := map[place][]int{}
	for _, row := range rows.Rows {
		var numbers []int
		for _, field := range append([]string{row.Get(rows.Column("offset"))}, strings.Fields(row.Get(rows.Column("members")))...) {
			number, err := strconv.Atoi(field)
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, row.Line, err)
			}
			numbers = append(numbers, number)
		}
		positives[place{row.Get(rows.Column("class")), row.Get(rows.Column("document")), numbers[0]}] = numbers[1:]
	}
	return positives, nil
}
