package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"espalier/internal/grow"
	"espalier/internal/intake"
	"espalier/internal/mint"
	"espalier/internal/scope"
	"espalier/internal/store"
	"espalier/internal/weigh"
	"espalier/internal/weigh/relation"
)

// run is a use of `espalier grow` on the shared data, whose triples are labelled.
type run struct {
	name, ontology  string
	classes, corpus []string
	// heldOut says that nothing is trained on it.
	heldOut bool
}

var runs = []run{
	{name: "fruit", classes: []string{"edible fruit", "vegetable"}, corpus: []string{""}},
	{name: "animals", classes: []string{"bird", "fish", "mammal", "insect"}, corpus: []string{"wikipedia-general.jsonl.gz", "wikipedia-for-schools-2007.jsonl.gz"}},
	{name: "biology", corpus: []string{"openstax-biology.jsonl.gz", "openstax-anatomy-physiology.jsonl.gz", "human-nutrition.jsonl.gz"}},
	{name: "general", corpus: []string{"wikipedia-passages.jsonl.gz", "world-factbook.jsonl.gz"}},
	{name: "diseases", ontology: "doid-2016.obo.gz", corpus: []string{"medquad.jsonl.gz", "openstax-microbiology.jsonl.gz"}, heldOut: true},
	{name: "everything", corpus: []string{""}, heldOut: true},
}

// workspace keeps one working folder for each run. Remove a folder to have its documents read again.
type workspace struct{ data, work string }

func (w workspace) folder(ctx context.Context, name string) (string, error) {
	folder := filepath.Join(w.work, name)
	if _, err := os.Stat(filepath.Join(folder, "facts.jsonl")); err == nil {
		return folder, nil
	}
	for _, r := range runs {
		if r.name != name {
			continue
		}
		options := grow.Options{Classes: r.classes, Out: folder, Threshold: weigh.DefaultThreshold, Jobs: runtime.GOMAXPROCS(0)}
		if r.ontology != "" {
			options.Ontologies = []string{filepath.Join(w.data, "ontologies", r.ontology)}
		}
		for _, file := range r.corpus {
			options.Inputs = append(options.Inputs, filepath.Join(w.data, "corpus", file))
		}
		_, err := grow.Run(ctx, options)
		return folder, err
	}
	return "", fmt.Errorf("there is no run %q", name)
}

// study weighs a run's stored observations again, as far as the pooled triples, or on to the facts.
func (w workspace) study(ctx context.Context, name string, conclude bool) (s *study, err error) {
	folder, err := w.folder(ctx, name)
	if err != nil {
		return nil, err
	}
	st, err := store.Open(folder)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, st.Close()) }()
	last, err := st.Run()
	if err != nil {
		return nil, err
	}
	ont, err := intake.LoadOntology(last.Ontologies)
	if err != nil {
		return nil, err
	}
	chosen, err := scope.Resolve(ont, last.Classes)
	if err != nil {
		return nil, err
	}
	stoppable, stop := context.WithCancel(ctx)
	defer stop()
	result, err := weigh.Weigh(stoppable, weigh.Input{
		Ontology: ont, Scope: chosen, Observations: st.Observations(ctx, 1), Minter: mint.New(ont, mint.Options{}),
		Threshold: weigh.DefaultThreshold, Jobs: 1,
		InspectRelations: func(pooled *relation.Study) {
			s = &study{pooled, pooled.InScope(), nil}
			if !conclude {
				stop()
			}
		},
	})
	if s == nil {
		return nil, errors.Join(fmt.Errorf("the run %q has no triples", name), err)
	}
	if !conclude {
		return s, nil
	}
	s.result = result
	return s, err
}
