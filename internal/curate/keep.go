package curate

import (
	"fmt"
	"maps"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/store"
)

// footing lists the is-a rows that lead up from the terms of an accepted row, but for the terms that were seen before.
func (g *Grown) footing(accepted int32, seen map[Node]bool) (rows []int32) {
	r := &g.rows[accepted]
	terms := []Node{r.Object}
	if !r.Places() {
		terms = append(terms, r.Subject)
	} else if r.is(lifted) && g.last(accepted).parent != noNode {
		terms = append(terms, g.Merged(g.last(accepted).parent))
	} else if r.is(lifted) {
		terms = append(terms, g.Merged(g.proposed[accepted].Object))
	}
	for at := 0; at < len(terms); at++ { // The list grows meanwhile.
		n := terms[at]
		if seen[n] {
			continue
		}
		seen[n] = true
		for _, i := range g.placesOf(n) {
			// A term that has lost its place, or is the ontology's for now, may need the old one again.
			stands := g.held[i] || g.isNew[n] && g.isFirm(i)
			if g.isNew[n] && g.IsPlaced(n) {
				stands = g.rows[i].Status == Added
			}
			if stands {
				rows, terms = append(rows, i), append(terms, g.rows[i].Object)
			}
		}
	}
	return rows
}

// hold notes what the accepted facts stand on. One that is not in the module keeps what it held, and takes no more.
func (g *Grown) hold() {
	held, seen := map[int32]bool{}, map[bool]map[Node]bool{true: {}, false: {}}
	for i := range int32(len(g.rows)) {
		if g.rows[i].Verdict != Accept {
			continue
		}
		isAdded := g.rows[i].Status == Added
		for _, place := range g.footing(i, seen[isAdded]) {
			if isAdded || g.held[place] {
				held[place] = true
			}
		}
	}
	g.held = held
}

// needs gives what the store lacks for the accepted facts to outlive this run: they, what they stand on, and new IRIs.
func (g *Grown) needs(from source) (store.Needs, error) {
	needs := store.Needs{Minted: g.minter.Given(), Held: map[string]bool{}}
	// A row may be on record under an older id, with its terms as they were then. That record stays.
	unrecorded := maps.Clone(g.held)
	for id, wasHeld := range g.heldIDs {
		if i, found := g.RowOf(id); wasHeld && found && g.held[i] {
			delete(unrecorded, i)
		} else if wasHeld {
			needs.Held[id] = false
		}
	}
	var rows []int32
	for i := range unrecorded {
		if needs.Held[g.ID(i)] = true; !g.isKept[g.ID(i)] {
			rows = append(rows, i)
		}
	}
	for i, d := range g.inForce {
		if needsFact := d.Verdict == fact.Accept || d.Correction != (fact.Correction{}); needsFact && !g.isKept[d.ID] && !g.isKept[g.ID(i)] {
			rows = append(rows, i)
		}
	}
	slices.Sort(rows)
	rows = slices.Compact(rows)
	facts, err := g.whole(rows, from)
	for at, f := range facts {
		r := &g.proposed[rows[at]]
		needs.Kept = append(needs.Kept, fact.Kept{Fact: f, Subject: g.proposedTerm(r.Subject), Object: g.proposedTerm(r.Object)})
	}
	return needs, err
}

// notes tells of the accepted facts that are not in the module, or only by their decisions.
func (g *Grown) notes() (notes []string) {
	var unfound, waiting []int32
	for i := range int32(len(g.rows)) {
		switch r := &g.rows[i]; {
		case r.Verdict != Accept || len(g.decided[i]) == 0:
		case r.Waits():
			waiting = append(waiting, i)
		case r.Status == Candidate:
			notes = append(notes, fmt.Sprintf("You accepted %s (%s), but it is not added: %s.", g.Quote(i), g.ID(i), g.Obstacle(i)))
		case r.Status == Added && i >= g.ranked && g.absent[i].Reason.Summary != "":
			unfound = append(unfound, i)
		}
	}
	if len(waiting) > 0 {
		notes = append(notes, fmt.Sprintf("Accepted facts that wait: %d. One is %s: %s.", len(waiting), g.Quote(waiting[0]),
			g.Obstacle(waiting[0])))
	}
	if len(unfound) > 0 {
		notes = append(notes, fmt.Sprintf("Accepted facts that this run did not propose, and that stay in the module: %d, such as %s.",
			len(unfound), g.Quote(unfound[0])))
	}
	if g.threshold != 0 {
		notes = append(notes, fmt.Sprintf("Facts are added from a probability of %.2f, as set in the review.", g.threshold))
	}
	return append(notes, g.clashes...)
}
