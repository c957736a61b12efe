package worklist

import "espalier/internal/ontology/reasoner"

// rowsPerStep keeps a step of filling the guard to some milliseconds.
const rowsPerStep = 4096

// unfinishedGuard holds the added facts of the rows before next. A change that adds a fact must drop it.
type unfinishedGuard struct {
	guard *reasoner.Guard
	next  int
}

// Prepare does one step of what otherwise waits for its first use, and says whether more remain.
// It loads the ontology, indexes and sorts the facts, and shows them to the guard. The desk may be used between steps.
func (d *Desk) Prepare() (more bool) {
	d.ontologyNames()
	if d.named == nil && len(d.own) > 0 {
		d.indexNames()
		return true
	}
	for _, order := range []Order{Best, Teaching, Mentions, Grouped} {
		if d.orders[order] == nil {
			d.ordered(order)
			return true
		}
	}
	if d.guard != nil || d.ontology() == nil {
		return false
	}
	u := &d.unfinished
	if u.guard == nil {
		u.guard = reasoner.New(d.ontology())
	}
	for end := min(u.next+rowsPerStep, len(d.rows)); u.next < end; u.next++ {
		d.admit(u.guard, int32(u.next))
	}
	if u.next == len(d.rows) {
		d.guard, *u = u.guard, unfinishedGuard{}
	}
	return d.guard == nil
}
