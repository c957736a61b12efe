package desk

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/fault"
)

// Import records the decisions of a table in one step: all of them or, if one is at fault, none.
func (d *Desk) Import(ctx context.Context, file string, entries []curate.Entry) (Outcome, error) {
	// Rejections go first, as they may make room for what is accepted.
	entries = slices.Clone(entries)
	slices.SortStableFunc(entries, func(a, b curate.Entry) int { return boolOrder(a.Verdict == fact.Accept, b.Verdict == fact.Accept) })

	step := &batch{Desk: d}
	verdicts := map[fact.Verdict]int{}
	absent, unchanged := 0, 0
	for _, entry := range entries {
		mark := len(step.replaced)
		i, present := d.rowOf[entry.ID]
		err := ctx.Err()
		switch {
		case err != nil:
		case present:
			err = step.take(i, entry)
		default:
			absent++
			err = step.keep(entry)
		}
		if err != nil {
			step.rollBack(0)
			if ctx.Err() != nil {
				return Outcome{}, ctx.Err()
			}
			return Outcome{}, &fault.Error{File: file, Line: entry.Line, Message: err.Error(), Remedy: "nothing was recorded"}
		}
		if len(step.replaced) == mark {
			unchanged++
		} else {
			verdicts[entry.Verdict]++
		}
	}

	lines := []string{fmt.Sprintf("%d accepted, %d rejected, %d withdrawn, %d as before.", verdicts[fact.Accept], verdicts[fact.Reject], verdicts[""], unchanged)}
	if absent > 0 {
		lines = append(lines, fmt.Sprintf("The latest run lacks the fact of %s, kept for later runs.", count(absent, "decision")))
	}
	outcome := Outcome{Message: strings.Join(append(lines, step.notes...), "\n")}
	return outcome, step.save(ctx, fmt.Sprintf("Took %s from %s", count(len(entries)-unchanged, "decision"), filepath.Base(file)))
}

func boolOrder(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	default:
		return 1
	}
}

// take adds a row about fact i.
func (b *batch) take(i int32, entry curate.Entry) error {
	proposed, current := b.unpack(i), b.item(i)
	edited := func(cell, proposed, current string) bool { return cell != "" && cell != proposed && cell != current }
	old := b.overlay.Decision(entry.ID)
	if !entry.Corrects && entry.Verdict == fact.Accept &&
		(edited(entry.Subject, proposed.Subject, current.Subject) || edited(entry.Object, proposed.Object, current.Object)) {
		b.notes = append(b.notes, fmt.Sprintf("Line %d words the fact otherwise, but %s was accepted. To correct it, add a column rename or move_to.", entry.Line, b.statement(i)))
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
	if edit.MergeTo != "" {
		edit.Label, edit.Kind = "", ""
		if b.overlay.Term(edit.MergeTo).IRI == subject.IRI {
			edit.MergeTo = ""
		}
	}
	if edit.Label == subject.Label {
		edit.Label = ""
	}
	if subject.Individual == (edit.Kind == fact.Instance) {
		edit.Kind = ""
	}
	if !subject.New && (edit.Label != "" || edit.Kind != "") {
		// The ontology has gained the term since, which must not keep an old file from being read.
		b.notes = append(b.notes, fmt.Sprintf("Line %d: “%s” is the ontology's own term, so it keeps its name and kind.", entry.Line, subject.Label))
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
		message := fmt.Sprintf("no fact has the id %.40q", entry.ID)
		if near := fault.DidYouMean(entry.ID, slices.Values(b.ids)); near != "" {
			message += " (" + near + ")"
		}
		return Refusal(message)
	}
	b.set(decision)
	return nil
}
