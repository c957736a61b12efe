package espalier

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/curate"
	"espalier/internal/output/publish"
	"espalier/internal/run/learn"
	"espalier/internal/store"
)

// Verdict is a curator's word on a fact.
type Verdict string

// The verdicts.
const (
	Accept     Verdict = "accept"
	Reject     Verdict = "reject"
	RejectTerm Verdict = "reject term" // the fact's subject, in every fact that names it
	Undecided  Verdict = "undecided"   // withdraws a decision
)

// Decision is a verdict on a fact. It replaces any earlier one, with its corrections.
type Decision struct {
	// ID is the fact's.
	ID      string
	Verdict Verdict

	// The rest corrects an accepted fact. A term or property is named by its label, CURIE or IRI.

	Rename    string // the subject's new label
	MoveTo    string // the subject's parent
	MergeWith string // the term that the subject is another name of
	SwitchTo  Kind   // Instance or Subclass
	MapTo     string // the relation's property
	Reword    string // the text of a synonym, definition or value
	// Definition gives the subject one in the curator's own words.
	Definition string
}

// Outcome is what a step of deciding did.
type Outcome struct {
	// Message is for a person. It is set once the step is recorded, even if the files could not be written then.
	Message string
	// Kept holds the new paths of output files that had been edited by hand, and were moved aside.
	Kept []string
}

// Decide records decisions as one step: all of them or, if one is at fault, none. Then it writes the folder's files again.
// An error names a decision by its place: "decisions:1".
func (f *Folder) Decide(ctx context.Context, decisions ...Decision) (Outcome, error) {
	header := []string{"id", "decision", "rename", "move_to", "merge_with", "switch_to", "map_to", "reword", "definition"}
	sheet := &table.Table{File: "decisions", Header: header}
	for i, d := range decisions {
		// A table passes over a row that decides nothing, but here that is a slip.
		verdict := cmp.Or(string(d.Verdict), "(empty)")
		cells := []string{d.ID, verdict, d.Rename, d.MoveTo, d.MergeWith, string(d.SwitchTo), d.MapTo, d.Reword, d.Definition}
		for at, cell := range cells {
			cells[at] = strings.TrimSpace(cell)
		}
		sheet.Rows = append(sheet.Rows, table.Row{Line: i + 1, Cells: cells})
	}
	entries, err := curate.Entries(sheet)
	if err != nil {
		return Outcome{}, err
	}
	return f.record(ctx, func(g *curate.Grown) (curate.Outcome, error) { return g.Import(ctx, sheet.File, entries) })
}

// DecideFrom is Decide for a CSV or TSV file with the columns id and decision, such as an edited facts.tsv or terms.tsv.
func (f *Folder) DecideFrom(ctx context.Context, path string) (Outcome, error) {
	entries, err := curate.Read(path)
	if err != nil {
		return Outcome{}, err
	}
	return f.record(ctx, func(g *curate.Grown) (curate.Outcome, error) { return g.ImportFile(ctx, path, entries, entries) })
}

// Undo takes back the last step, whichever program made it.
func (f *Folder) Undo(ctx context.Context) (Outcome, error) {
	var kept string
	outcome, err := f.record(ctx, func(g *curate.Grown) (curate.Outcome, error) {
		return g.Undo(ctx, func(rules string) (err error) {
			kept, err = learn.Unlearn(ctx, f.store, rules, threads(f.Jobs))
			return err
		})
	})
	if kept != "" {
		outcome.Kept = append(outcome.Kept, kept)
	}
	return outcome, err
}

// WriteDecisions writes all decisions, sorted, as a table that DecideFrom takes back.
func (f *Folder) WriteDecisions(ctx context.Context, w io.Writer) error {
	grown, err := curate.Open(ctx, f.store)
	if err != nil {
		return err
	}
	return grown.Export(w)
}

// WriteDecisionsTo is WriteDecisions to a file. It replaces none but a table of decisions that the folder has taken.
func (f *Folder) WriteDecisionsTo(ctx context.Context, path string) error {
	if err := publish.GuardDecisionsExport(path, f.store); err != nil {
		return err
	}
	grown, err := curate.Open(ctx, f.store)
	if err != nil {
		return err
	}
	return grown.ExportFile(ctx, path)
}

// record takes a step, again if another command was quicker, and writes the folder's files.
func (f *Folder) record(ctx context.Context, step func(*curate.Grown) (curate.Outcome, error)) (Outcome, error) {
	grown, err := curate.Open(ctx, f.store)
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := step(grown)
	if errors.Is(err, store.ErrStale) {
		return f.record(ctx, step)
	} else if err != nil {
		return Outcome{}, err
	}
	written, err := publish.FromStore(ctx, f.store)
	return Outcome{Message: outcome.Message, Kept: written.Kept}, err
}
