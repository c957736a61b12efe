// Learnrules learns the built-in is-a rules and weights again.
//
//	go run ./tools/learnrules              writes internal/weigh/rules/builtin.pl
//	go run ./tools/learnrules -paths       writes internal/read/pattern/paths.tsv
//	go run ./tools/learnrules -sample 100  prints pairs of each setup that labels.tsv lacks, to be labelled
//
// All need ../shared/data. The paths are those that join a noun to its class in WordNet. The rules learn from the model-labelled pairs
// of six runs, and from made sentences with invented names. Nothing under the classes that accuracy is measured on is used: see setups.go.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"runtime"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/spool"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/rules"
)

const builtIn = "internal/weigh/rules/builtin.pl"

const preface = `% The built-in rules: is_a(A, C) says that the name A is a member of the class C.
% They were learned from model-labelled candidates by "go run ./tools/learnrules". docs/rules.md explains each predicate.

`

var tiers = []rules.Tier{
	{Precision: 0.97, MinPositives: 80}, {Precision: 0.92, MinPositives: 35}, {Precision: 0.83, MinPositives: 25},
	{Precision: 0.7, MinPositives: 15}, {Precision: 0.55, MinPositives: 10},
	{Precision: 0.4, MinPositives: 5},
}

func main() {
	shared := flag.String("shared", "../shared", "the folder of the data")
	cache := flag.String("cache", "", "a folder that keeps the observations between runs")
	sample := flag.Int("sample", 0, "print this many unlabelled pairs of each setup")
	least := flag.Float64("least", 0, "the lowest probability of a sampled pair")
	jobs := flag.Int("jobs", runtime.GOMAXPROCS(0), "threads")
	paths := flag.Bool("paths", false, "learn the dependency paths instead")
	flag.Parse()
	var err error
	if *paths {
		err = learnPaths(context.Background(), *shared)
	} else {
		err = run(context.Background(), *shared, *cache, *sample, *least, *jobs)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, shared, cache string, sample int, least float64, jobs int) error {
	known, err := readLabels("tools/learnrules/labels.tsv")
	if err != nil {
		return err
	}
	start, err := rules.Load("")
	if err != nil {
		return err
	}
	const sure = 0.8
	var lessons []lesson
	for _, s := range setups {
		quotes := claim.NewQuotes(new(spool.Spool))
		pool, err := s.pool(ctx, shared, cache, quotes, jobs)
		if err != nil {
			return err
		}
		if sample == 0 {
			lessons = append(lessons, known.lesson(pool))
			continue
		}
		weighing, err := pool.Weigh(ctx, start, jobs)
		if err != nil {
			return err
		}
		known.printSample(s.name, weighing, quotes, sample, least)
	}
	if sample > 0 {
		return nil
	}
	const madeSentences = 800
	invented, err := madeLesson(ctx, madeSentences)
	if err != nil {
		return err
	}
	lessons = append(lessons, invented)
	fitted, err := fit(ctx, lessons, start, jobs)
	if err != nil {
		return err
	}
	fmt.Print(fitted.Report(sure))
	return atomicfile.WriteBytes(builtIn, []byte(fitted.Text))
}
