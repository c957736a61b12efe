// Reviewcurve measures how much a run learns from review. A stand-in for a curator accepts or rejects the first cards of the queue.
// Then comes "Learn again", and the errors are counted among the undecided terms. She follows a job's cut terms, or else
// the model-labelled grades of its best 200 cards.
//
//	go run ./tools/reviewcurve ../shared/data/jobs/*/
//	go run ./tools/reviewcurve -grades tools/reviewcurve/grades ../shared/data/jobs/*/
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
	"espalier/internal/serve/worklist"
	"espalier/internal/store"
	"espalier/internal/weigh"
)

// trial is how each job is reviewed.
type trial struct {
	decisions, jobs int
	// grown is where the jobs' working folders are kept.
	grown string
	// grades is the folder with each job's table of grades, if she follows those.
	grades string
	order  string
	// seed shuffles the queue, unless it is 0.
	seed uint64
}

func main() {
	var t trial
	flag.IntVar(&t.decisions, "decisions", 50, "how many cards are decided")
	flag.IntVar(&t.jobs, "jobs", runtime.GOMAXPROCS(0), "threads")
	flag.StringVar(&t.grown, "grown", "", "a `folder` that keeps each job's first run for the next trial")
	flag.StringVar(&t.grades, "grades", "", "follow the grades in this `folder`, and not the cut terms")
	flag.StringVar(&t.order, "order", string(worklist.Teaching), "the queue's order")
	flag.Uint64Var(&t.seed, "shuffle", 0, "decide cards in a random order, with this `seed`")
	flag.Parse()
	fmt.Println("Among the undecided terms, before and after: wrong ones that are added + right ones that are not.")
	fmt.Println("| job | accepted | before | after | fewer errors | if nothing is added | right in the next 50 cards | added, ungraded |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- | --- |")
	var all outcome
	for _, job := range flag.Args() {
		one, err := t.measure(context.Background(), job)
		if err != nil {
			log.Fatal(err)
		}
		one.print(filepath.Base(job))
		all = outcome{all.accepted + one.accepted, all.right + one.right, all.before.plus(one.before), all.after.plus(one.after)}
	}
	all.print("all")
}

func (o outcome) print(name string) {
	fmt.Printf("| %s | %d | %d + %d | %d + %d | %.0f%% | %d | %d, then %d | %d, then %d |\n", name, o.accepted,
		o.before.wrong, o.right-o.before.found, o.after.wrong, o.right-o.after.found, 100*(1-o.errors(o.after)/o.errors(o.before)),
		o.right, o.before.next, o.after.next, o.before.unknown, o.after.unknown)
}

func (t trial) measure(ctx context.Context, job string) (o outcome, err error) {
	judge, err := t.curatorOf(job)
	if err != nil {
		return o, err
	}
	scratch, err := os.MkdirTemp("", "reviewcurve")
	if err != nil {
		return o, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	first, reviewed := filepath.Join(cmp.Or(t.grown, scratch), filepath.Base(job)), filepath.Join(scratch, "reviewed")
	if err := t.growOnce(ctx, job, first); err != nil {
		return o, err
	}
	if err := os.CopyFS(reviewed, os.DirFS(first)); err != nil {
		return o, err
	}
	st, err := store.Open(reviewed)
	if err != nil {
		return o, err
	}
	defer st.Close()
	return t.review(ctx, st, judge)
}

func (t trial) curatorOf(job string) (curator, error) {
	if t.grades != "" {
		return byGrades(filepath.Join(t.grades, filepath.Base(job)+".tsv"))
	}
	return byCutTerms(filepath.Join(job, "gold.jsonl"))
}

func (t trial) growOnce(ctx context.Context, job, folder string) error {
	if _, err := os.Stat(filepath.Join(folder, "facts.jsonl")); err == nil {
		return nil
	}
	ontologies, err := filepath.Glob(filepath.Join(job, "ontology.*"))
	if err == nil {
		_, err = grow.Run(ctx, grow.Options{
			Ontologies: ontologies, Inputs: []string{filepath.Join(job, "text.jsonl.gz")}, Out: folder,
			Threshold: weigh.DefaultThreshold, Jobs: t.jobs,
		})
	}
	return err
}
