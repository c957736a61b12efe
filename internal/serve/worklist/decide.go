package worklist

import (
	"cmp"
	"context"
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"espalier/internal/fact"
)

// Outcome says what a step did.
type Outcome struct {
	// Message is one or more sentences for the curator.
	Message string `json:"message"`
	// ID is the fact that the step was about, if it was about one.
	ID string `json:"id,omitempty"`
}

// Decide records a verdict on a fact; the empty verdict withdraws one. A correction adds to those that the fact has.
// The decision is on disk when Decide returns.
func (d *Desk) Decide(ctx context.Context, id string, verdict fact.Verdict, correction fact.Correction) (Outcome, error) {
	i, ok := d.rowOf(id)
	if !ok {
		return Outcome{}, refuse("the latest run has no fact %.40q", id)
	}
	step := &batch{Desk: d}
	before := d.statement(i)
	if err := step.amend(i, verdict, correction); err != nil {
		return Outcome{}, err
	}
	description := pastTense(verdict) + " " + d.statement(i)
	switch {
	case correction.Kind != "":
		description = fmt.Sprintf("Made “%s” %s", d.label(d.rows[i].subject), map[fact.Kind]string{fact.Instance: "an individual", fact.Subclass: "a class"}[correction.Kind])
	case correction != fact.Correction{}:
		description = "Corrected " + before + " to " + d.statement(i)
	}
	outcome := Outcome{Message: description + ".", ID: id}
	for _, note := range step.notes.list {
		outcome.Message += " " + note
	}
	return outcome, step.save(ctx, description)
}

// DecideAll is Decide, in one step, for all the facts that a filter shows.
// It leaves out those that a constraint bars or the correction does not suit: they deserve a look of their own.
func (d *Desk) DecideAll(ctx context.Context, filter Filter, verdict fact.Verdict, correction fact.Correction) (Outcome, error) {
	if correction.Label != "" || correction.MergeTo != "" {
		return Outcome{}, refuse("terms are renamed and merged one at a time")
	}
	step := &batch{Desk: d, yield: true}
	decided, leftOut := 0, 0
	var firstReason error
	for at, shown := range d.choose(filter, &Queue{}) {
		if !shown {
			continue
		}
		if err := ctx.Err(); err != nil {
			step.rollBack(0)
			return Outcome{}, err
		}
		var err error
		if i, r := int32(at), d.rows[at]; verdict == fact.Accept && r.barred && r.status == candidate {
			err = refuse("a constraint bars %s", d.statement(i))
		} else {
			err = step.amend(i, verdict, correction)
		}
		if err == nil {
			decided++
		} else {
			leftOut, firstReason = leftOut+1, cmp.Or(firstReason, err)
		}
	}
	if decided == 0 {
		return Outcome{}, cmp.Or(firstReason, refuse("the filter shows no facts"))
	}
	description := pastTense(verdict) + " " + english.Plural(decided, "fact", "")
	outcome := Outcome{Message: description + "."}
	if leftOut > 0 {
		outcome.Message += fmt.Sprintf(" Left out %s; for one, %v.", humanize.Comma(int64(leftOut)), firstReason)
	}
	return outcome, step.save(ctx, description)
}

// amend decides fact i, keeping its earlier corrections as long as it stays accepted.
func (b *batch) amend(i int32, verdict fact.Verdict, c fact.Correction) error {
	switch {
	case verdict != fact.Accept && verdict != fact.Reject && verdict != "":
		return refuse("%.40q is no verdict", verdict)
	case verdict != fact.Accept && c != fact.Correction{}:
		return refuse("only an accepted fact can be corrected")
	case verdict != fact.Accept:
		return b.decide(i, verdict, c)
	}
	if c != (fact.Correction{}) {
		var err error
		if c, err = b.resolve(i, c); err != nil {
			return err
		}
		if err := b.checkEdit(i, c); err != nil {
			return err
		}
	}
	old := b.overlay.Decision(b.ids[i]).Correction
	return b.decide(i, verdict, fact.Correction{
		Label: cmp.Or(c.Label, old.Label), Parent: cmp.Or(c.Parent, old.Parent), MergeTo: cmp.Or(c.MergeTo, old.MergeTo),
		Kind: cmp.Or(c.Kind, old.Kind), Property: cmp.Or(c.Property, old.Property),
	})
}

// Undo takes back the latest step, whichever command made it.
func (d *Desk) Undo(ctx context.Context) (Outcome, error) {
	description, restored, err := d.store.Undo(ctx)
	if err != nil {
		return Outcome{}, err
	}
	if len(restored) == 0 {
		return Outcome{}, refuse("there is nothing to undo")
	}
	d.restore(restored)
	d.versions.Decisions++
	outcome := Outcome{Message: "Undone: " + description + "."}
	if len(restored) == 1 {
		outcome.ID = restored[0].ID
	}
	return outcome, nil
}

func pastTense(verdict fact.Verdict) string {
	switch verdict {
	case fact.Accept:
		return "Accepted"
	case fact.Reject:
		return "Rejected"
	default:
		return "Withdrew the decision on"
	}
}
