// Package publish writes a working folder's output files from a result and the decisions: all of them, or none.
//
// A run writes the result and the files under temporary names, makes the result current in one transaction, and then renames each
// file. A crash before that transaction leaves the last result; after it, the next run finishes the work.
// "ESPALIER_KILLS=200 go test ./cmd/espalier -run 'Kill|FullDisk|Interrupt'" kills runs at random moments.
package publish

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/digest"
	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/output/export"
	"espalier/internal/output/report"
	"espalier/internal/store"
)

// The files.
const (
	Module     = "additions.ttl"
	FactsJSONL = "facts.jsonl"
	FactsTSV   = "facts.tsv"
	Report     = "report.html"
	TermsTSV   = "terms.tsv"
	// Rules replaces the built-in rules if it is there, and RelationRules holds Horn clauses. Neither is written here.
	Rules         = "rules.pl"
	RelationRules = "relations.pl"
	// Splits holds the things that a curator has parted.
	Splits = "splits.tsv"
)

// names is in the order of the checksums that stores hold.
var names = [...]string{Module, FactsJSONL, FactsTSV, Report, TermsTSV}

// Outcome is what the files now hold.
type Outcome struct {
	Tally Tally
	// Kept holds the new paths of files that had been edited by hand, and were moved aside.
	Kept []string
}

// FromStore brings the files up to date with the store's result and decisions. It leaves them alone if they are.
func FromStore(ctx context.Context, st *store.Store) (Outcome, error) {
	p, unlock, err := begin(ctx, st)
	if err != nil {
		return Outcome{}, err
	}
	defer unlock()
	run, err := st.Run()
	if err != nil {
		return Outcome{}, err
	}
	if p.last.Digest == p.digest(run) && p.filesAreAsWritten() {
		return Outcome{Tally: p.last.Tally}, nil
	}
	result, run, err := st.Result(ctx)
	if err == nil {
		err = p.apply(ctx, result, run, nil)
	}
	if err != nil {
		return Outcome{}, err
	}
	return p.write(ctx, result, run, func() error { return nil })
}

// Proposal is what a run has concluded.
type Proposal struct {
	Result   *fact.Result
	Run      store.Run
	Ontology *ontology.Ontology
	Corpus   store.Corpus
	// Minted holds the IRIs that the run gave, by the key of their term.
	Minted map[string]string
}

// NewResult stages a run's result in the store, and writes it with the decisions applied. Once all is ready it commits
// the run, and only if that succeeds do the files replace the old ones.
func NewResult(ctx context.Context, st *store.Store, next Proposal) (Outcome, error) {
	p, unlock, err := begin(ctx, st)
	if err != nil {
		return Outcome{}, err
	}
	defer unlock()
	stage := func(ctx context.Context) error {
		if err := st.Stage(ctx, next.Result, runtime.GOMAXPROCS(0)); err != nil {
			return err
		}
		return st.StageOntology(ctx, next.Ontology)
	}
	if !curate.Changes(p.curation) {
		return p.write(ctx, next.Result, next.Run, func() error { return st.Commit(ctx, next.Run, next.Corpus, next.Minted) }, stage)
	}
	// The store holds the result as weighing left it, so here the files must wait.
	if err := stage(ctx); err != nil {
		return Outcome{}, err
	}
	if err := st.Keep(ctx, store.Needs{Minted: next.Minted}); err != nil {
		return Outcome{}, err
	}
	if err := p.apply(ctx, next.Result, next.Run, next.Ontology); err != nil {
		return Outcome{}, err
	}
	return p.write(ctx, next.Result, next.Run, func() error { return st.Commit(ctx, next.Run, next.Corpus, nil) })
}

// apply lays the decisions over a result, and keeps what they need of it.
func (p *publisher) apply(ctx context.Context, result *fact.Result, run store.Run, ont *ontology.Ontology) error {
	applied, err := curate.Apply(p.store, result, run, ont, p.curation)
	if err != nil {
		return err
	}
	p.notes, result.Notes = applied.Notes, slices.Concat(result.Notes, applied.Notes)
	return p.store.Keep(ctx, applied.Needs)
}

// publisher holds the lock on the files.
type publisher struct {
	store    *store.Store
	curation store.Curation
	notes    []string
	last     stamp
}

func begin(ctx context.Context, st *store.Store) (p *publisher, unlock func(), err error) {
	if unlock, err = st.LockOutput(ctx); err != nil {
		return nil, nil, err
	}
	p = &publisher{store: st}
	for _, name := range names {
		atomicfile.Sweep(p.path(name))
	}
	if p.curation, err = st.Curation(ctx); err == nil {
		err = st.Setting(stampSetting, &p.last)
	}
	if err != nil {
		unlock()
	}
	return p, unlock, err
}

func (p *publisher) path(name string) string { return filepath.Join(p.store.Folder(), name) }

// digest covers all that the files depend on.
func (p *publisher) digest(run store.Run) string {
	run.Generation = 0
	return digest.Of(fmt.Sprint(run), fmt.Sprintf("%q %v", p.curation.Decisions, p.curation.Threshold)).String()
}

// write drafts the files, and does any other work beside that.
func (p *publisher) write(
	ctx context.Context, result *fact.Result, run store.Run, commit func() error, beside ...func(context.Context) error,
) (Outcome, error) {
	next := stamp{Digest: p.digest(run), Tally: tally(result)}
	next.Tally.Notes = p.notes
	var drafts [len(names)]atomicfile.Draft
	defer func() {
		for _, draft := range drafts {
			draft.Discard()
		}
	}()
	group, writing := errgroup.WithContext(ctx)
	for _, work := range beside {
		group.Go(func() error { return work(writing) })
	}
	for i, name := range names {
		group.Go(func() (err error) {
			drafts[i], err = atomicfile.Prepare(p.path(name), func(out io.Writer) error {
				return next.Written[i].record(writing, out, func(out io.Writer) error { return fill(out, name, result, run) })
			})
			return err
		})
	}
	if err := cmp.Or(group.Wait(), result.Err()); err != nil {
		return Outcome{}, err
	}
	if err := commit(); err != nil {
		return Outcome{}, err
	}
	kept, err := p.keepEdits(&next)
	if err != nil {
		return Outcome{}, err
	}
	if err := p.store.SetSetting(context.WithoutCancel(ctx), stampSetting, next); err != nil {
		return Outcome{}, err
	}
	for _, draft := range drafts {
		if err := draft.Commit(); err != nil {
			return Outcome{}, err
		}
	}
	return Outcome{next.Tally, kept}, export.WriteCatalog(p.store.Folder(), run.Header)
}

func fill(out io.Writer, name string, result *fact.Result, run store.Run) error {
	if name == TermsTSV {
		return export.WriteTerms(out, result)
	} else if name == Report {
		about := report.Run{Ontologies: run.Ontologies, Classes: run.Classes, Documents: run.Documents, Words: run.Words}
		for _, skipped := range run.Skipped {
			about.Skipped = append(about.Skipped, report.Skipped(skipped))
		}
		return report.Write(out, result, about)
	}
	format := map[string]string{Module: "turtle", FactsJSONL: "jsonl", FactsTSV: "tsv"}[name]
	return export.Write(out, format, result, export.Options{Header: run.Header, Jobs: runtime.GOMAXPROCS(0)})
}
