package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"espalier/internal/base/spool"
	"espalier/internal/document/source"
	"espalier/internal/fact/mint"
	"espalier/internal/read/observation"
	"espalier/internal/run/reading"
	"espalier/internal/weigh"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/relation"
	"espalier/tools/internal/kept"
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
	{name: "animals", classes: []string{"bird", "fish", "mammal", "insect"},
		corpus: []string{"wikipedia-general.jsonl.gz", "wikipedia-for-schools-2007.jsonl.gz"}},
	{name: "biology", corpus: []string{"openstax-biology.jsonl.gz", "openstax-anatomy-physiology.jsonl.gz", "human-nutrition.jsonl.gz"}},
	{name: "general", corpus: []string{"wikipedia-passages.jsonl.gz", "world-factbook.jsonl.gz"}},
	{name: "diseases", ontology: "doid-2016.obo.gz", corpus: []string{"medquad.jsonl.gz"}, heldOut: true},
	{name: "microbes", ontology: "doid-infectious.obo", corpus: []string{"openstax-microbiology.jsonl.gz"}, heldOut: true},
	{name: "articles", corpus: []string{"wikipedia-articles.jsonl.gz"}, heldOut: true},
}

// workspace keeps each run's observations in a file. Remove the file to have the documents read again.
type workspace struct{ data, work string }

func (w workspace) observe(ctx context.Context, r run, stage *reading.Stage) ([]observation.Document, error) {
	return kept.In(w.work, r.name, func() ([]observation.Document, error) { return w.read(ctx, r, stage) })
}

func (w workspace) read(ctx context.Context, r run, stage *reading.Stage) (documents []observation.Document, err error) {
	var paths []string
	for _, file := range r.corpus {
		paths = append(paths, filepath.Join(w.data, "corpus", file))
	}
	files, err := source.Find(paths, nil)
	if err != nil {
		return nil, err
	}
	type result struct {
		observation.Document
		err error
	}
	for read := range reading.Map(ctx, stage.Jobs, source.Entries(ctx, files), func(ctx context.Context, entry source.Entry) result {
		document, err := entry.Decode(ctx)
		if err != nil {
			return result{err: err}
		}
		reading, err := stage.Read(ctx, document)
		return result{observation.Document{ID: document.ID, Title: document.Title, Words: reading.Words, Sentences: reading.Sentences}, err}
	}) {
		if read.err != nil {
			return nil, read.err
		}
		documents = append(documents, read.Document)
	}
	slices.SortStableFunc(documents, func(a, b observation.Document) int { return strings.Compare(a.ID, b.ID) })
	return documents, nil
}

// merged weighs a run's observations as far as the pooled triples, or on to the facts.
func (w workspace) merged(ctx context.Context, name string, conclude bool) (s *merged, err error) {
	index := slices.IndexFunc(runs, func(r run) bool { return r.name == name })
	if index < 0 {
		return nil, fmt.Errorf("there is no run %q", name)
	}
	r := runs[index]
	var ontologies []string
	if r.ontology != "" {
		ontologies = []string{filepath.Join(w.data, "ontologies", r.ontology)}
	}
	ont, err := reading.LoadOntology(ontologies)
	if err != nil {
		return nil, err
	}
	stage, err := reading.NewStage(ont, r.classes, runtime.GOMAXPROCS(0))
	if err != nil {
		return nil, err
	}
	documents, err := w.observe(ctx, r, stage)
	if err != nil {
		return nil, err
	}
	// FooDB's licence is not known to allow shipping what is trained on it.
	documents = slices.DeleteFunc(documents, func(document observation.Document) bool { return strings.HasPrefix(document.ID, "foodb") })
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	quotes := claim.NewQuotes(new(spool.Spool))
	result, err := weigh.Weigh(ctx, weigh.Input{
		Quotes: quotes,
		Scope:  stage.Scope, Minter: mint.New(ont, mint.Options{}), Threshold: weigh.DefaultThreshold, Jobs: stage.Jobs,
		Observations: func(yield func(observation.Document, error) bool) {
			_ = slices.ContainsFunc(documents, func(document observation.Document) bool { return !yield(document, nil) })
		},
		InspectRelations: func(pooled *relation.Merged) {
			if s = (&merged{Merged: pooled, quotes: quotes, inScope: pooled.InScope()}); !conclude {
				stop()
			}
		},
	})
	switch {
	case s == nil:
		return nil, errors.Join(fmt.Errorf("the run %q has no triples", name), err)
	case !conclude:
		return s, nil
	}
	s.result = result
	return s, err
}
