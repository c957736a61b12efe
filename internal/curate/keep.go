package curate

import (
	"fmt"
	"maps"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/store"
)

// appendFooting appends the is-a rows that lead up from the terms of an accepted row, but for the terms that are marked as seen,
// if there are such marks.
func (g *Grown) appendFooting(rows []int32, accepted int32, seen []bool) []int32 {
	r := &g.rows[accepted]
	terms := append(make([]Node, 0, 16), r.Object)
	if !r.Places() {
		terms = append(terms, r.Subject)
	} else if r.is(lifted) && g.last(accepted).parent != noNode {
		terms = append(terms, g.Merged(g.last(accepted).parent))
	} else if r.is(lifted) {
		terms = append(terms, g.Merged(g.proposed[accepted].Object))
	}
	for at := 0; at < len(terms); at++ { // The list grows meanwhile.
		n := terms[at]
		if seen == nil && slices.Contains(terms[:at], n) || seen != nil && seen[n] {
			continue
		} else if seen != nil {
			seen[n] = true
		}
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
	var footing []int32
	for _, isAdded := range [...]bool{false, true} {
		seen := g.blankMarks()
		for _, i := range g.involved {
			if r := &g.rows[i]; r.Verdict == Accept && (r.Status == Added) == isAdded {
				footing = g.appendFooting(footing, i, seen)
			}
		}
		if !isAdded {
			footing = slices.DeleteFunc(footing, func(place int32) bool { return !g.held[place] })
		}
	}
	g.held = make(map[int32]bool, len(footing))
	for _, place := range footing {
		g.held[place] = true
	}
}

// needs gives what the store lacks for some decided rows to outlive this run, and the rows that it has yet to keep:
// those of them that need their facts, and what accepted facts stand on.
func (g *Grown) needs(decided []int32) (needs store.Needs, unkept []int32) {
	needs = store.Needs{Minted: g.minter.Given(), Held: map[string]bool{}}
	// A row may be on record under an older id, with its terms as they were then. That record stays.
	unrecorded := maps.Clone(g.held)
	for id, wasHeld := range g.heldIDs {
		if i, found := g.RowOf(id); wasHeld && found && g.held[i] {
			delete(unrecorded, i)
		} else if wasHeld {
			needs.Held[id] = false
		}
	}
	for i := range unrecorded {
		if needs.Held[g.ID(i)] = true; !g.isKept[i] {
			unkept = append(unkept, i)
		}
	}
	for _, i := range decided {
		if len(g.decided[i]) > 0 && !g.isKept[i] && g.last(i).needsFact() && !g.keptAsBefore[g.last(i).ID] {
			unkept = append(unkept, i)
		}
	}
	slices.Sort(unkept)
	return needs, slices.Compact(unkept)
}

func (d *decision) needsFact() bool {
	return d.Verdict == fact.Accept || d.Correction != (fact.Correction{})
}

// kept gives the facts of some rows as the store keeps them.
func (g *Grown) kept(rows []int32, from source) (kept []fact.Kept, err error) {
	facts, err := g.whole(rows, from)
	for at, f := range facts {
		r := &g.proposed[rows[at]]
		kept = append(kept, fact.Kept{Fact: f, Subject: g.proposedTerm(r.Subject), Object: g.proposedTerm(r.Object)})
	}
	return kept, err
}

// inStore names the rows whose facts and terms the store can copy by itself, and gives the others.
func (g *Grown) inStore(rows []int32) (ranked []store.Ranked, others []int32) {
	ranked = make([]store.Ranked, 0, len(rows))
	for _, i := range rows {
		if r := &g.proposed[i]; i < g.ranked && g.listedAt[r.Subject] > 0 && g.listedAt[r.Object] > 0 {
			ranked = append(ranked, store.Ranked{Rank: i + 1, Subject: g.listedAt[r.Subject] - 1, Object: g.listedAt[r.Object] - 1})
		} else {
			others = append(others, i)
		}
	}
	return ranked, others
}

// notes tells of the accepted facts that are not in the module, or only by their decisions.
func (g *Grown) notes() (notes []string) {
	var unfound, waiting []int32
	for _, i := range g.involved {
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
