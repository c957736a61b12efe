// Reviewcurve measures how much a run learns from review. Lists of names stand in for a curator, who decides the first
// facts of the queue. Then come `learn` and a new weighing, and the errors are counted among the names that were not decided.
//
//	go run ./tools/reviewcurve -class country ../shared/data/corpus/wikipedia-passages.jsonl.gz
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"strconv"
	"strings"

	"espalier/internal/run/grow"
	"espalier/internal/serve/worklist"
	"espalier/internal/store"
	"espalier/internal/weigh"
)

func main() {
	class := flag.String("class", "country", "the class to grow: bird, country, disease, fish or mammal")
	lists := flag.String("lists", "../shared/data/instances/names", "the folder of name lists")
	orders := flag.String("orders", string(worklist.Teaching),
		"orders of the queue to compare: teaching, best, mentions, grouped or "+randomOrder)
	steps := flag.String("steps", "0,25,50,100,200", "after how many decisions to measure")
	flag.Parse()
	if err := run(context.Background(), *class, *lists, strings.Split(*orders, ","), strings.Split(*steps, ",")); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, class, lists string, orders, steps []string) (err error) {
	curator, err := readLists(lists, class)
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "reviewcurve")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	jobs := runtime.GOMAXPROCS(0)
	options := grow.Options{Classes: []string{class}, Inputs: flag.Args(), Out: folder, Threshold: weigh.DefaultThreshold, Jobs: jobs}
	_, err = grow.Run(ctx, options)
	if err != nil {
		return err
	}
	st, err := store.Open(folder)
	if err != nil {
		return err
	}
	defer st.Close()
	t, err := newTrial(ctx, st, curator, jobs)
	if err != nil {
		return err
	}

	fmt.Println("Errors among the other names: wrong ones added + listed ones missed.")
	fmt.Println("| order | decisions | rejected | other names | listed | first run | decisions alone | after learn | cut |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- | --- | --- |")
	for _, order := range orders {
		queue := t.queue(order)
		for _, step := range steps {
			decisions, err := strconv.Atoi(step)
			if err != nil {
				return err
			}
			p, err := t.measure(ctx, queue[:min(decisions, len(queue))])
			if err != nil {
				return err
			}
			fmt.Printf("| %s | %d | %d | %d | %d | %v | %v | %v | %.0f%% |\n",
				order, p.decisions, p.rejected, p.names, p.listed, p.first, p.decided, p.learned,
				100*(1-float64(p.learned.total())/float64(p.first.total())))
		}
	}
	return nil
}
