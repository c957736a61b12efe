package curate

import (
	"fmt"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/store"
)

// needs gives what the store lacks for the accepted facts to outlive this run: they, the places of their terms, and new IRIs.
func (g *Grown) needs(from source) (store.Needs, error) {
	var rows []int32
	seenRows, seenTerms := map[int32]bool{}, make([]bool, g.Nodes())
	var keep func(i int32)
	keepPlaces := func(n Node) {
		if !g.isNew[n] || seenTerms[n] {
			return
		}
		seenTerms[n] = true
		for at, i := range g.placesOf(n) {
			if at == 0 || g.rows[i].Status == Added {
				keep(i)
			}
		}
	}
	keep = func(i int32) {
		if !g.isKept[g.ID(i)] && !seenRows[i] {
			seenRows[i], rows = true, append(rows, i)
		}
		keepPlaces(g.rows[i].Subject)
		keepPlaces(g.rows[i].Object)
		if list := g.decided[i]; g.rows[i].is(lifted) && len(list) > 0 {
			keepPlaces(g.Merged(g.proposed[i].Object))
			if parent := list[len(list)-1].parent; parent != noNode {
				keepPlaces(g.Merged(parent))
			}
		}
	}
	for i := range g.decided {
		if d := g.Decision(i); d.Verdict == fact.Accept || d.Correction != (fact.Correction{}) {
			keep(i)
		}
	}
	slices.Sort(rows)
	facts, err := g.whole(rows, from)
	needs := store.Needs{Minted: g.minter.Given()}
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
		notes = append(notes, fmt.Sprintf("Accepted facts that wait for a term to have a place: %d, such as %s.", len(waiting),
			g.Quote(waiting[0])))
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
