// Package grow is the run: it reads what is new, stores it, weighs the whole corpus and writes the output.
package grow

import (
	"cmp"
	"context"
	"slices"

	"espalier/internal/base/fault"
	"espalier/internal/document"
	"espalier/internal/fact/mint"
	"espalier/internal/output/publish"
	"espalier/internal/run/reading"
	"espalier/internal/store"
	"espalier/internal/weigh/filled"
	"espalier/internal/weigh/habit"
)

// RulesFile is the file in the working folder whose rules, if it is there, replace the built-in ones.
const RulesFile = publish.Rules

// RelationRulesFile is the file in the working folder that may hold Horn clauses over relations.
const RelationRulesFile = publish.RelationRules

// Options says what to grow, and from what.
type Options struct {
	// Ontologies is empty for WordNet, and Classes for the whole ontology.
	Ontologies, Classes []string
	// Inputs holds documents, and Shards the output of the command read.
	Inputs, Shards []string
	// Documents are read beside the inputs.
	Documents []document.Document
	// Out is the working folder.
	Out       string
	Threshold float64
	// OwnThreshold says that the threshold was asked for, and so replaces one that was set in the review.
	OwnThreshold bool
	// Decisions is the path of the team's table of decisions, or empty.
	Decisions string
	// IDRange numbers new terms, if it is set.
	IDRange string
	Wishes  habit.Wishes
	Jobs    int
	// Progress hears of each step, and of the bytes done if the total is above 0. It may be nil.
	Progress func(step string, done, total int64)
}

// run is one run in the making.
type run struct {
	Options
	splits  []filled.Split
	stage   *reading.Stage
	numbers mint.Range
	store   *store.Store
	corpus  store.Corpus
	summary Summary
	// last is set if the run weighs the last one's observations again.
	last *store.Run
}

// Run grows the ontology. An error leaves the earlier output whole, and keeps what was read for the next run.
func Run(ctx context.Context, options Options) (summary Summary, err error) {
	r := run{Options: options}
	if err := r.prepare(); err != nil {
		return summary, err
	}
	files, err := findInputs(options, r.stage.Scope.Ontology)
	if err != nil {
		return summary, err
	}
	if r.store, err = store.Create(r.Out); err != nil {
		return summary, err
	}
	defer func() { err = cmp.Or(err, r.store.Close()) }()
	unlock, err := r.store.LockRun()
	if err != nil {
		return summary, err
	}
	defer unlock()
	if err := r.checkFolder(); err != nil {
		return summary, err
	}
	if err := publish.NoteGiven(ctx, r.store, slices.Concat(r.Ontologies, r.Inputs, r.Shards)); err != nil {
		return summary, err
	}
	team, err := r.readTeamFile()
	if err != nil {
		return summary, err
	}
	if err := r.read(ctx, files); err != nil {
		return summary, err
	}
	if err := r.conclude(ctx); err != nil {
		return summary, err
	}
	err = r.takeTeamFile(ctx, team)
	return r.summary, err
}

func (r *run) checkFolder() error {
	last, err := r.store.RunIfAny()
	if err != nil || last.Generation > 0 {
		return err
	}
	return publish.CheckUnused(r.Out)
}

// Reweigh weighs the last run's observations again, with the folder's present rules and decisions. It needs no documents.
func Reweigh(ctx context.Context, st *store.Store, jobs int) (Summary, error) {
	unlock, err := st.LockRun()
	if err != nil {
		return Summary{}, err
	}
	defer unlock()
	last, err := st.Run()
	if err != nil {
		return Summary{}, err
	}
	r := run{store: st, last: &last, Options: Options{
		Ontologies: last.Ontologies, Classes: last.Classes, Out: st.Folder(), Threshold: last.Threshold, IDRange: last.IDRange,
		Wishes: last.Wishes, Jobs: jobs,
	}}
	if err := r.prepare(); err != nil {
		return Summary{}, err
	}
	if r.stage.Identity.Ontology != last.OntologyFingerprint {
		return Summary{}, OntologyChanged(st)
	}
	finished, err := st.Finished()
	if err != nil {
		return Summary{}, err
	}
	r.corpus = classify(finished)
	err = r.conclude(ctx)
	return r.summary, err
}

// OntologyChanged is the error of a command that needs the last run's observations, which are of another ontology.
func OntologyChanged(st *store.Store) error {
	const message = "the ontology has changed since the documents were read"
	return &fault.Error{File: st.Folder(), Message: message, Remedy: "run 'espalier grow' again"}
}

func (r *run) prepare() error {
	if r.Progress == nil {
		r.Progress = func(string, int64, int64) {}
	}
	r.Progress("Loading the ontology", 0, 0)
	ont, err := reading.LoadOntology(r.Ontologies)
	if err != nil {
		return err
	}
	if r.stage, err = reading.NewStage(ont, r.Classes, r.Jobs); err != nil {
		return err
	}
	r.summary.Warnings = ont.Warnings()
	// A mistyped wish is refused before any document is read.
	if _, err := habit.Of(r.stage.Scope, r.Wishes); err != nil {
		return err
	}
	if r.IDRange != "" {
		r.numbers, err = mint.ParseRange(r.IDRange, ont)
	}
	return err
}

func (r *run) read(ctx context.Context, files inputs) error {
	stored, err := r.store.Documents()
	if err != nil {
		return err
	}
	total := sizeOf(files.documents) + sizeOf(files.shards)
	gatherer := newGatherer(r.store, r.stage, stored)
	documents, err := gatherer.gather(ctx, r.store, files.entries(ctx, r.stage), func(bytes int64) { r.Progress("Reading", bytes, total) })
	if err != nil {
		return err
	}
	if len(documents) == 0 {
		return errNoDocuments
	}
	r.corpus = classify(documents)
	if len(r.corpus.Read) == 0 && slices.ContainsFunc(stored, func(d *store.Document) bool { return d.State == store.StateRead }) {
		return nothingRead(listSkipped(r.corpus.Skipped))
	}
	r.summary.TextsRead = int(gatherer.textsRead.Load())
	r.summary.Changes = compareDocuments(stored, r.corpus.Read)
	return nil
}
