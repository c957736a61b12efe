package worklist

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/curate"
	"espalier/internal/fact"
)

// batch gathers the decisions of one step, which is saved and undone as a whole.
// Each shows on the desk at once, so that the next is checked against it.
type batch struct {
	*Desk
	// replaced holds what each change replaced, oldest first.
	replaced []fact.Decision
	notes    numbering[string]
	// yield says that a fact gives way to those that it conflicts with. Otherwise undecided ones are rejected to make room.
	yield bool
}

// set shows a decision on the desk, and lists the rows whose meaning it may have changed.
func (d *Desk) set(decision fact.Decision) (changed []int32) {
	i, present := d.rowOf(decision.ID)
	if !present {
		d.overlay.Set(decision, "")
		return nil
	}
	old, subject := d.overlay.Decision(decision.ID).Correction, d.proposed[i].subject
	wasMergedWith := d.rows[i].subject
	d.overlay.Set(decision, d.terms.List[subject].IRI)

	rows := []int32{i}
	if c := decision.Correction; c.MergeTo != old.MergeTo || c.Kind != old.Kind {
		rows = slices.Concat(rows, d.rowsNaming(subject), d.rowsNaming(wasMergedWith))
	}
	for _, i := range rows {
		before := d.rows[i]
		if d.renew(i); d.rows[i].status == added {
			d.unfinished = unfinishedGuard{}
		}
		if before.verdict = d.rows[i].verdict; before != d.rows[i] || len(rows) > 1 {
			changed = append(changed, i)
		}
	}
	if curate.EditsTerm(old) || curate.EditsTerm(decision.Correction) {
		d.renewLabel(subject)
	}
	return changed
}

// restore shows decisions that stood before, and so need no check.
func (d *Desk) restore(decisions []fact.Decision) {
	var changed []int32
	for _, decision := range decisions {
		changed = append(changed, d.set(decision)...)
	}
	if !d.admitAll(changed) {
		d.guard = nil
	}
}

// renewLabel lets a search find a term by its corrected name, and not at all once it is merged.
func (d *Desk) renewLabel(term int32) {
	d.lower[term] = ""
	if node := d.node(term); node.IRI == d.terms.List[term].IRI {
		d.lower[term] = strings.ToLower(node.Label)
	}
}

func (b *batch) set(decision fact.Decision) []int32 {
	old := b.overlay.Decision(decision.ID)
	old.ID = decision.ID
	if old.Verdict == decision.Verdict && old.Correction == decision.Correction {
		return nil
	}
	b.replaced = append(b.replaced, old)
	return b.Desk.set(decision)
}

// decide adds a decision on fact i to the batch, or else leaves the batch as it was.
func (b *batch) decide(i int32, verdict fact.Verdict, correction fact.Correction) error {
	mark := len(b.replaced)
	b.takeOver(i, correction)
	changed := b.set(b.decision(i, verdict, correction))
	for _, row := range changed {
		for found := b.conflictOf(row); found != nil; found = b.conflictOf(row) {
			weakest := b.weakest(found.rows)
			if weakest == noRow || b.yield {
				b.rollBack(mark)
				return refuse("%s cannot be decided so: %s", b.statement(i), found.reason)
			}
			b.note(fmt.Sprintf("Rejected %s as well, or %s.", b.statement(weakest), found.reason))
			b.set(b.decision(weakest, fact.Reject, fact.Correction{}))
		}
	}
	if objection := b.guardAxioms(changed); objection != "" {
		b.rollBack(mark)
		return refuse("%s cannot be decided so: %s", b.statement(i), objection)
	}
	return nil
}

// takeOver lets the latest correction of a term win, by clearing those that other decisions made.
func (b *batch) takeOver(i int32, c fact.Correction) {
	if !curate.EditsTerm(c) {
		return
	}
	for _, other := range b.overlay.Edits(b.terms.List[b.proposed[i].subject].IRI) {
		if other.ID == b.ids[i] {
			continue
		}
		clearIfOther(&other.Correction.Label, c.Label)
		clearIfOther(&other.Correction.MergeTo, c.MergeTo)
		clearIfOther(&other.Correction.Kind, c.Kind)
		b.set(other)
	}
}

func clearIfOther[T ~string](field *T, value T) {
	if value != "" && value != *field {
		*field = ""
	}
}

func (d *Desk) decision(i int32, verdict fact.Verdict, correction fact.Correction) fact.Decision {
	f := d.unpack(i)
	return fact.Decision{ID: f.ID, Verdict: verdict, Kind: f.Kind, Subject: f.Subject, Predicate: f.Predicate, Object: f.Object, Correction: correction}
}

// note tells the curator of something that they did not ask for, once.
func (b *batch) note(text string) { b.notes.index(text) }

func (b *batch) rollBack(mark int) {
	slices.Reverse(b.replaced[mark:])
	b.restore(b.replaced[mark:])
	b.replaced = b.replaced[:mark]
}

// save returns when the batch is on disk. If it fails, the desk shows none of it.
func (b *batch) save(ctx context.Context, description string) error {
	if len(b.replaced) == 0 {
		return nil
	}
	ids := make([]string, len(b.replaced))
	for i, old := range b.replaced {
		ids[i] = old.ID
	}
	slices.Sort(ids)
	decisions := make([]fact.Decision, 0, len(ids))
	for _, id := range slices.Compact(ids) {
		decision := b.overlay.Decision(id)
		decision.ID = id
		decisions = append(decisions, decision)
	}
	if err := b.store.Decide(ctx, description, decisions); err != nil {
		b.rollBack(0)
		return err
	}
	// If another command decided meanwhile, the store is further ahead than this, and Refresh sees that.
	b.versions.Decisions++
	return nil
}
