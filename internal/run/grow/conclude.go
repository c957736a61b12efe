package grow

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"espalier/internal/base/digest"
	"espalier/internal/base/heap"
	"espalier/internal/base/spool"
	"espalier/internal/base/textfile"
	"espalier/internal/curate"
	"espalier/internal/fact/mint"
	"espalier/internal/output/publish"
	"espalier/internal/store"
	"espalier/internal/weigh"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/filled"
)

// conclude weighs, unless the last result came from the same as this one would, and brings the files up to date.
func (r *run) conclude(ctx context.Context) error {
	last, err := r.store.RunIfAny()
	if err != nil {
		return err
	}
	if r.OwnThreshold {
		if err := r.store.DropThreshold(ctx); err != nil {
			return err
		}
	}
	record, err := r.describe()
	if err != nil {
		return err
	}
	r.summary.First, r.summary.Weighed = last.Generation == 0, last.Digest != record.Digest
	if r.summary.Weighed {
		return r.weigh(ctx, record)
	}
	record.Generation, record.Notes = last.Generation, last.Notes
	if err := r.store.Confirm(ctx, record, r.corpus); err != nil {
		return err
	}
	r.summary.Run = record
	r.summary.Outcome, err = publish.FromStore(ctx, r.store)
	return err
}

func (r *run) weigh(ctx context.Context, record store.Run) error {
	r.Progress("Weighing", 0, 0)
	remembered, err := r.store.Minted()
	if err != nil {
		return err
	}
	ont := r.stage.Scope.Ontology
	minter := mint.New(ont, mint.Options{Range: r.numbers, Remembered: remembered})
	var long unread
	texts := spool.New(r.Out)
	defer texts.Close()
	result, err := weigh.Weigh(ctx, weigh.Input{
		Scope: r.stage.Scope, Wishes: r.Wishes, Observations: long.watch(r.store.ObservationsOf(ctx, r.Jobs, r.corpus.Read)),
		RulesFile: r.summary.Rules, RelationRulesFile: r.summary.RelationRules, Splits: r.splits,
		Quotes: claim.NewQuotes(texts), Minter: minter, Threshold: r.Threshold, Jobs: r.Jobs, Identity: r.stage.Identity.String(),
	})
	if err != nil {
		return err
	}
	result.Notes = append(result.Notes, long.notes()...)
	if err := minter.Finish(result); err != nil {
		return err
	}
	heap.Settle()

	r.Progress("Writing", 0, 0)
	before, err := curate.ModuleIDs(ctx, r.store, ont)
	if err != nil {
		return err
	}
	record.Notes = result.Notes
	r.summary.Run = record
	proposal := publish.Proposal{Result: result, Run: record, Ontology: ont, Corpus: r.corpus, Minted: minter.Given()}
	r.summary.Outcome, err = publish.NewResult(ctx, r.store, proposal)
	r.summary.Changes.compareFacts(before, result.Facts) // Publishing has laid the decisions over them.
	return err
}

// locate records where the run's inputs are, so that no command writes over them.
func (r *run) locate(record *store.Run) (err error) {
	if r.last != nil {
		record.Ontologies, record.RestsOn, record.Directory = r.last.Ontologies, r.last.RestsOn, r.last.Directory
		return nil
	}
	record.Directory, err = os.Getwd()
	absolute := func(list *[]string, paths ...string) {
		for _, path := range paths {
			path, failure := filepath.Abs(path)
			*list, err = append(*list, path), cmp.Or(err, failure)
		}
	}
	absolute(&record.Ontologies, r.Ontologies...)
	absolute(&record.RestsOn, r.Shards...)
	for _, file := range r.stage.Scope.Ontology.Files {
		absolute(&record.RestsOn, file.Path)
	}
	return err
}

// describe gives the run's record, with a digest of all that weighing depends on.
func (r *run) describe() (store.Run, error) {
	ont := r.stage.Scope.Ontology
	record := store.Run{
		Header: ont.Header(), OntologyFingerprint: r.stage.Identity.Ontology,
		Classes: r.stage.Classes, Threshold: r.Threshold, IDRange: r.IDRange, Wishes: r.Wishes,
		Documents: len(r.corpus.Read), Duplicates: len(r.corpus.Duplicates), Skipped: listSkipped(r.corpus.Skipped),
	}
	if err := r.locate(&record); err != nil {
		return record, err
	}
	settings := fmt.Sprintf("%q %q %v %v %q", ont.Namespace, r.stage.Classes, r.Threshold, r.numbers, r.Wishes)
	hasher := digest.New().Strings(r.stage.Identity.String(), settings)
	for i, used := range []*string{&r.summary.Rules, &r.summary.RelationRules} {
		name := [...]string{RulesFile, RelationRulesFile}[i]
		path := filepath.Join(r.Out, name)
		if rules, err := os.ReadFile(path); err == nil {
			*used = path
			hasher.Strings(name).Bytes(rules)
		} else if !errors.Is(err, os.ErrNotExist) {
			return record, textfile.Fault(path, err)
		}
	}
	var err error
	if r.splits, err = filled.ReadSplits(filepath.Join(r.Out, publish.Splits)); err != nil {
		return record, err
	}
	for _, s := range r.splits {
		hasher.Strings(s.Name, s.Into, s.Document, s.Sentence, s.Written)
	}
	for _, document := range r.corpus.Read {
		hasher.Strings(document.ID, document.URL).Bytes(document.ReadingHash[:])
		record.Words += int64(document.Words)
	}
	record.Digest = hasher.Sum().String()
	return record, nil
}
