package curate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/ontology/consistency"
)

// check notes the added rows that must give way: to a rejection, to another fact, or to the ontology.
// The run has checked its own additions, so there is little to do unless decisions have added others.
func (g *Grown) check() {
	before := len(g.conflicts)
	var unchecked []int32
	for _, i := range g.involved {
		if r := &g.rows[i]; r.Status == Added && !g.isChecked(i) {
			unchecked = append(unchecked, i)
		} else if r.Verdict == Reject && !g.IsRejected(r.Subject) && len(g.decided[i]) > 0 {
			g.upholdRejection(i)
		}
	}
	for _, i := range unchecked {
		g.checkForm(i)
	}
	if len(g.conflicts) == before {
		g.checkNames()
	}
	if len(unchecked) == 0 || len(g.conflicts) > before {
		return
	}
	if g.checkConstraints(); len(g.conflicts) == before {
		g.checkAxioms()
	}
}

func (g *Grown) isChecked(i int32) bool {
	return g.proposed[i].Status == Added && !g.rows[i].is(changed)
}

func (g *Grown) giveWay(i int32, reason string, others ...int) {
	g.conflicts[i] = consistency.Conflict{Statements: append([]int{int(i)}, others...), Reason: reason}
}

// upholdRejection holds back the undecided facts that would say what a rejected one says, or less about a new term.
func (g *Grown) upholdRejection(rejected int32) {
	r := &g.rows[rejected]
	holdBack := func(subject Node, format string, offends func(i int32, other *Row) bool) (held bool) {
		for _, i := range g.About(subject) {
			if other := &g.rows[i]; other.Status == Added && other.Verdict == Undecided && offends(i, other) {
				g.giveWay(i, fmt.Sprintf(format, g.Quote(rejected)), int(rejected))
				held = true
			}
		}
		return held
	}
	if !r.Places() {
		holdBack(r.Subject, "it says the same as %s, which a curator rejected", func(i int32, other *Row) bool {
			return other.Object == r.Object && other.Predicate == r.Predicate && strings.EqualFold(g.ObjectText(i), g.ObjectText(rejected))
		})
		return
	}
	if g.isNew[r.Subject] {
		holdBack(r.Subject, "a curator rejected %s, and this would take its place", func(_ int32, other *Row) bool {
			return other.Places() && other.Object != r.Object && g.IsA(r.Object, other.Object)
		})
	}
	for _, link := range g.Way(r.Subject, r.Object) {
		isLink := func(_ int32, other *Row) bool { return other.Places() && other.Object == link[1] }
		if holdBack(link[0], "it would entail %s, which a curator rejected", isLink) {
			return
		}
	}
}

// checkForm knows what no ontology allows: a member of an individual, and two definitions.
func (g *Grown) checkForm(i int32) {
	switch r := &g.rows[i]; {
	case r.Places() && g.Individual(r.Object) && !g.proposedTerm(r.Object).Concept:
		g.giveWay(i, fmt.Sprintf("nothing can lie below “%s”, which is an individual", g.Label(r.Object)))
	case r.Kind == Definition:
		rivals := g.rowsAbout(r.Subject, func(other *Row) bool { return other.Kind == Definition && other.Status == Added })
		g.sortSurestFirst(rivals)
		for _, other := range rivals[1:] {
			g.giveWay(other, fmt.Sprintf("“%s” has another definition", g.Label(r.Subject)), int(rivals[0]))
		}
	}
}

// sortSurestFirst puts accepted rows first, the earliest first, and then those that they need. Among each, is-a leads.
func (g *Grown) sortSurestFirst(rows []int32) {
	rank := func(r *Row) (rank int) {
		if r.Verdict != Accept {
			if rank = 4; r.is(needed) {
				rank = 2
			}
		}
		if !r.Places() {
			rank++
		}
		return rank
	}
	slices.SortFunc(rows, func(a, b int32) int {
		one, other := &g.rows[a], &g.rows[b]
		order := rank(one) - rank(other)
		if one.Verdict == Accept && other.Verdict == Accept {
			order = cmp.Or(strings.Compare(g.Decision(a).Date, g.Decision(b).Date), order)
		}
		if order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(other.Probability, one.Probability), int(min(a, g.ranked)-min(b, g.ranked)), strings.Compare(g.ID(a), g.ID(b)))
	})
}
