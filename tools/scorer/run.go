package main

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"log"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/parallel"
	"espalier/internal/base/spool"
	"espalier/internal/base/table"
	"espalier/internal/document"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
	"espalier/internal/read"
	"espalier/internal/read/observation"
	"espalier/internal/weigh"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/habit"
	"espalier/internal/weigh/place"
	"espalier/internal/weigh/propose"
	"espalier/internal/weigh/rules"
	"espalier/tools/internal/kept"
)

// One name in sampledOneIn is enough to learn what editors choose.
const sampledOneIn = 3

func isSampled(key string) bool { return draw(key)%sampledOneIn == 0 }

// looksClosely is true of some names only, as the models must also judge a name that was placed quickly.
func looksClosely(key string) bool { return draw(key+"close")%3 == 0 }

// labelledIn gives the keys of the names that are labelled in a setup, and of the new classes that they were offered.
func labelledIn(setup string) (map[string]bool, error) {
	keys := map[string]bool{}
	for _, file := range []string{"terms.tsv", "synonyms.tsv"} {
		labels, err := table.Read(filepath.Join(folder, "labels", file), "setup", "name", "class")
		if err != nil {
			return nil, err
		}
		for _, row := range labels.Rows {
			if row.Get(labels.Column("setup")) == setup {
				keys[row.Get(labels.Column("name"))], keys[row.Get(labels.Column("class"))] = true, true
			}
		}
	}
	return keys, nil
}

func (w *workspace) runSetup(ctx context.Context, s setup) error {
	ont, err := w.ontologyOf(s)
	if err != nil {
		return err
	}
	cut, err := kept.In(filepath.Join(w.work, "cut"), s.name, func() (gold, error) {
		documents, err := w.documentsOf(ctx, s)
		cut := chooseCut(ont, documents, s.cut)
		return cut, cmp.Or(err, cut.addGlossary(s.name))
	})
	if err != nil {
		return err
	}
	cut.apply(ont)
	chosen, err := scope.Resolve(ont, s.classes)
	if err = cmp.Or(err, w.writeOutline(s.name, ont)); err != nil {
		return err
	}
	observed, err := kept.In(filepath.Join(w.work, "read"), s.name, func() ([]observation.Document, error) {
		documents, err := w.documentsOf(ctx, s)
		return w.read(chosen, documents), err
	})
	if err != nil {
		return err
	}
	placer, err := openPlacer(place.New(ont, place.Options{Jobs: w.jobs}), filepath.Join(w.work, "placed"), s.name)
	if err != nil {
		return err
	}
	labelled, err := labelledIn(s.name)
	if err != nil {
		return err
	}
	training := &propose.Training{
		Judges: func(key string, shortlisted bool) bool {
			// What WordNet has outside a branch is seldom in scope there, which is not so with other ontologies.
			isElsewhere := strings.HasPrefix(s.ontology, branchPrefix) && !strings.Contains(s.ontology, "|") && len(lexicon.WordNetSenses(key)) > 0
			return cut.has(key) || labelled[key] || shortlisted && !isElsewhere
		},
		LooksClosely: looksClosely,
	}
	proposals, err := w.propose(ctx, chosen, observed, placer, training)
	if err != nil {
		return err
	}
	log.Printf("%s: %d cut terms, %d names placed, %d synonyms", s.name, len(cut.Leaves), len(proposals.Terms), len(proposals.Synonyms))
	short, err := w.rerunLabelled(ctx, labelled, proposals, placer)
	if err = cmp.Or(err, placer.save()); err != nil {
		return err
	}
	return w.write(s.name, func(out *json.Encoder) error { return writeRows(out, proposals, cut, labelled, short) })
}

func (w *workspace) read(chosen *scope.Scope, documents []document.Document) []observation.Document {
	reader := read.New(chosen)
	return slices.Collect(parallel.Map(w.jobs, slices.Values(documents), func() func(document.Document) observation.Document {
		worker := reader.NewWorker()
		return func(d document.Document) observation.Document {
			observed := worker.Read(d)
			for i, s := range observed.Sentences {
				observed.Sentences[i] = observation.Sentence{Text: s.Text, Start: s.Start, End: s.End, IsA: s.IsA, Aliases: s.Aliases, Uses: s.Uses}
			}
			return observed
		}
	}))
}

func (w *workspace) propose(
	ctx context.Context, chosen *scope.Scope, observed []observation.Document, placer propose.Placer, training *propose.Training,
) (*propose.Proposals, error) {
	model, err := rules.Load("")
	if err != nil {
		return nil, err
	}
	quotes := claim.NewQuotes(new(spool.Spool))
	pool, err := propose.NewProposer(chosen, habit.Wishes{}, quotes)
	if err != nil {
		return nil, err
	}
	err = weigh.Each(ctx, func(yield func(observation.Document, error) bool) {
		for _, d := range observed {
			if !yield(d, nil) {
				return
			}
		}
	}, quotes, pool.Add)
	if err != nil {
		return nil, err
	}
	options := propose.Options{Rules: model, Placer: placer, Threshold: weigh.DefaultThreshold, Jobs: w.jobs, Training: training}
	return pool.Propose(ctx, options)
}

func (w *workspace) write(name string, rows func(*json.Encoder) error) error {
	return atomicfile.Write(filepath.Join(w.work, name+".jsonl"), func(out io.Writer) error { return rows(json.NewEncoder(out)) })
}
