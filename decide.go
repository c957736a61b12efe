package espalier

import (
	"cmp"
	"context"
	"io"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/curate"
	"espalier/internal/output/publish"
	"espalier/internal/serve/worklist"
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
	sheet := &table.Table{File: "decisions", Header: []string{"id", "decision", "rename", "move_to", "merge_with", "switch_to", "map_to"}}
	for i, d := range decisions {
		// A table passes over a row that decides nothing, but here that is a slip.
		verdict := cmp.Or(string(d.Verdict), "(empty)")
		cells := []string{d.ID, verdict, d.Rename, d.MoveTo, d.MergeWith, string(d.SwitchTo), d.MapTo}
		for at, cell := range cells {
			cells[at] = strings.TrimSpace(cell)
		}
		sheet.Rows = append(sheet.Rows, table.Row{Line: i + 1, Cells: cells})
	}
	entries, err := curate.Entries(sheet)
	if err != nil {
		return Outcome{}, err
	}
	return f.record(ctx, func(d *worklist.Desk) (worklist.Outcome, error) { return d.Import(ctx, sheet.File, entries) })
}

// DecideFrom is Decide for a CSV or TSV file with the columns id and decision, such as an edited facts.tsv.
func (f *Folder) DecideFrom(ctx context.Context, path string) (Outcome, error) {
	entries, err := curate.Read(path)
	if err != nil {
		return Outcome{}, err
	}
	return f.record(ctx, func(d *worklist.Desk) (worklist.Outcome, error) { return d.Import(ctx, path, entries) })
}

// Undo takes back the last step, whichever program made it.
func (f *Folder) Undo(ctx context.Context) (Outcome, error) {
	return f.record(ctx, func(d *worklist.Desk) (worklist.Outcome, error) { return d.Undo(ctx) })
}

// WriteDecisions writes all decisions, sorted, as a table that DecideFrom takes back.
func (f *Folder) WriteDecisions(w io.Writer) error { return curate.Export(w, f.store) }

func (f *Folder) record(ctx context.Context, step func(*worklist.Desk) (worklist.Outcome, error)) (Outcome, error) {
	desk, err := worklist.Open(ctx, f.store)
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := step(desk)
	if err != nil {
		return Outcome{}, err
	}
	written, err := publish.FromStore(ctx, f.store)
	return Outcome{Message: outcome.Message, Kept: written.Kept}, err
}
