// Reviewcurve measures how much a run learns from review. A job's cut terms stand in for a curator, who accepts those and
// rejects the others among the first cards of the queue. Then comes "Learn again", and the errors are counted among the undecided terms.
//
//	go run ./tools/reviewcurve ../shared/data/jobs/*/
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"

	"espalier/internal/run/grow"
	"espalier/internal/store"
	"espalier/internal/weigh"
)

func main() {
	decisions := flag.Int("decisions", 50, "how many cards are decided")
	jobs := flag.Int("jobs", runtime.GOMAXPROCS(0), "threads")
	flag.Parse()
	fmt.Println("Among the undecided terms, before and after: added ones that were not cut + cut ones that are not added.")
	fmt.Println("| job | accepted | before | after | fewer errors | errors if nothing is added | cut terms in the next 100 cards |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- |")
	var all outcome
	for _, job := range flag.Args() {
		one, err := measureJob(context.Background(), job, *decisions, *jobs)
		if err != nil {
			log.Fatal(err)
		}
		one.print(filepath.Base(job))
		all = outcome{all.accepted + one.accepted, all.cut + one.cut, all.before.plus(one.before), all.after.plus(one.after)}
	}
	all.print("all")
}

func (o outcome) print(name string) {
	fmt.Printf("| %s | %d | %d + %d | %d + %d | %.0f%% | %d | %d, then %d |\n", name, o.accepted, o.before.wrong, o.cut-o.before.found,
		o.after.wrong, o.cut-o.after.found, 100*(1-o.errors(o.after)/o.errors(o.before)), o.cut, o.before.next, o.after.next)
}

func measureJob(ctx context.Context, job string, decisions, jobs int) (o outcome, err error) {
	cut, err := readCut(filepath.Join(job, "gold.jsonl"))
	ontologies, finding := filepath.Glob(filepath.Join(job, "ontology.*"))
	if err = cmp.Or(err, finding); err != nil {
		return o, err
	}
	folder, err := os.MkdirTemp("", "reviewcurve")
	if err != nil {
		return o, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	_, err = grow.Run(ctx, grow.Options{
		Ontologies: ontologies, Inputs: []string{filepath.Join(job, "text.jsonl.gz")}, Out: folder, Threshold: weigh.DefaultThreshold, Jobs: jobs,
	})
	if err != nil {
		return o, err
	}
	st, err := store.Open(folder)
	if err != nil {
		return o, err
	}
	defer st.Close()
	return cut.review(ctx, st, decisions, jobs)
}
