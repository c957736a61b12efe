package worklist

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"espalier/internal/base/fault"
	"espalier/internal/curate"
	"espalier/internal/fact"
)

// Import records the decisions of a table in one step: all of them or, if one is at fault, none.
func (d *Desk) Import(ctx context.Context, file string, entries []curate.Entry) (Outcome, error) {
	before := make([]fact.Decision, len(entries))
	for i, entry := range entries {
		before[i] = d.overlay.Decision(entry.ID)
	}
	step := &batch{Desk: d}
	if err := step.takeAll(ctx, file, entries); err != nil {
		step.rollBack(0)
		return Outcome{}, err
	}

	verdicts := map[fact.Verdict]int{}
	absent, unchanged := 0, 0
	for i, entry := range entries {
		if _, present := d.rowOf(entry.ID); !present {
			absent++
		}
		if d.overlay.Decision(entry.ID) == before[i] {
			unchanged++
		} else {
			verdicts[entry.Verdict]++
		}
	}
	lines := []string{fmt.Sprintf("%d accepted, %d rejected, %d withdrawn, %d as before.", verdicts[fact.Accept], verdicts[fact.Reject], verdicts[""], unchanged)}
	if absent > 0 {
		lines = append(lines, fmt.Sprintf("The latest run lacks the fact of %s, kept for later runs.", english.Plural(absent, "decision", "")))
	}
	outcome := Outcome{Message: strings.Join(append(lines, step.notes.list...), "\n")}
	return outcome, step.save(ctx, fmt.Sprintf("Took %s from %s", english.Plural(len(entries)-unchanged, "decision", ""), filepath.Base(file)))
}

// takeAll adds rows in whatever order works, as a table does not say in which order they were decided.
func (b *batch) takeAll(ctx context.Context, file string, entries []curate.Entry) error {
	// At first every fact gives way, so that none is rejected to make room that a later row would have made.
	b.yield = true
	for len(entries) > 0 {
		var refused []curate.Entry
		var firstRefusal error
		for _, entry := range entries {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := b.take(entry); err != nil {
				refused, firstRefusal = append(refused, entry), cmp.Or(firstRefusal, err)
			}
		}
		if len(refused) == len(entries) {
			if !b.yield {
				return &fault.Error{File: file, Line: refused[0].Line, Message: firstRefusal.Error() + " (nothing was recorded)"}
			}
			b.yield = false
		}
		entries = refused
	}
	return nil
}

func (b *batch) take(entry curate.Entry) error {
	i, present := b.rowOf(entry.ID)
	if !present {
		return b.keep(entry)
	}
	proposed, current := b.unpack(i), b.item(i)
	edited := func(cell, proposed, current string) bool { return cell != "" && cell != proposed && cell != current }
	old := b.overlay.Decision(entry.ID)
	if !entry.Corrects && entry.Verdict == fact.Accept &&
		(edited(entry.Subject, proposed.Subject, current.Subject) || edited(entry.Object, proposed.Object, current.Object)) {
		b.note(fmt.Sprintf("Line %d words the fact otherwise, but %s was accepted. To correct it, add a column rename or move_to.", entry.Line, b.statement(i)))
	}
	if !entry.Corrects || entry.Verdict == old.Verdict && entry.Correction == old.Correction {
		return b.amend(i, entry.Verdict, fact.Correction{})
	}
	correction, err := b.resolve(i, entry.Correction)
	if err != nil {
		return err
	}
	// Only what differs from the term as it stands needs a check, as several rows may say the same of it.
	edit, subject := correction, b.node(b.rows[i].subject)
	edit.Parent = ""
	if edit.MergeTo != "" || b.rows[i].subject != b.proposed[i].subject {
		edit.Label, edit.Kind = "", ""
	}
	if edit.MergeTo != "" && b.overlay.Term(edit.MergeTo).IRI == subject.IRI {
		edit.MergeTo = ""
	}
	if edit.Label == subject.Label {
		edit.Label = ""
	}
	if subject.Individual == (edit.Kind == fact.Instance) {
		edit.Kind = ""
	}
	if !subject.New && (edit.Label != "" || edit.Kind != "") {
		// The ontology has gained the term since, which must not keep an old file from being read.
		b.note(fmt.Sprintf("Line %d: “%s” is the ontology's own term, so it keeps its name and kind.", entry.Line, subject.Label))
	} else if err := b.checkEdit(i, edit); err != nil {
		return err
	}
	return b.decide(i, entry.Verdict, correction)
}

// keep adds a row about a fact that the latest run lacks. Unless the row states the fact, its id is more likely mistyped.
func (b *batch) keep(entry curate.Entry) error {
	decision := entry.Decision
	if old := b.overlay.Decision(entry.ID); old.Verdict != "" {
		old.Verdict = entry.Verdict
		if entry.Corrects || entry.Verdict != fact.Accept {
			old.Correction = entry.Correction
		}
		decision = old
	} else if !slices.Contains(kinds[:], entry.Kind) || entry.Subject == "" || entry.Predicate == "" || entry.Object == "" {
		return refuse("no fact has the id %.40q; copy it from this folder's facts.tsv", entry.ID)
	}
	b.set(decision)
	return nil
}
