// Scorer runs the setups of setups.tsv as far as the proposals, and writes each with the features that the models are shown.
// train.py learns the models from that, and sheets.py draws candidates to be labelled. tools/README.md has the whole recipe.
//
//	go run ./tools/scorer -work DIR [NAME...]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"runtime"
	"slices"
)

// workspace says where things are.
type workspace struct {
	data, work string
	jobs       int
}

func main() {
	var w workspace
	flag.StringVar(&w.data, "data", "../shared/data", "the `folder` of shared data")
	flag.StringVar(&w.work, "work", "scorer-work", "the `folder` for the proposals, which also keeps what was read and placed")
	flag.IntVar(&w.jobs, "jobs", runtime.GOMAXPROCS(0), "threads")
	flag.Parse()
	if err := w.run(context.Background(), flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func (w *workspace) run(ctx context.Context, only []string) error {
	setups, err := readSetups()
	if err != nil {
		return err
	}
	isChosen := func(name string) bool { return len(only) == 0 || slices.Contains(only, name) }
	for _, s := range setups {
		if !isChosen(s.name) {
			continue
		}
		if err := w.runSetup(ctx, s); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	for _, invented := range []struct {
		name string
		run  func(context.Context) error
	}{{writtenName, w.runWritten}, {knownName, w.runKnown}, {madeName, w.runMade}} {
		if !isChosen(invented.name) {
			continue
		}
		if err := invented.run(ctx); err != nil {
			return fmt.Errorf("%s: %w", invented.name, err)
		}
	}
	return nil
}
