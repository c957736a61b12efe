package curate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"espalier/internal/ontology/consistency"
)

// check notes the added rows that must give way: to a rejection, to another fact, or to the ontology.
// The run has checked its own additions, so there is little to do unless decisions have added others.
func (g *Grown) check() {
	before := len(g.conflicts)
	for _, i := range slices.Sorted(maps.Keys(g.decided)) {
		if g.rows[i].Verdict == Reject && !g.IsRejected(g.rows[i].Subject) {
			g.upholdRejection(i)
		}
	}
	var unchecked []int32
	for i := range int32(len(g.rows)) {
		if g.rows[i].Status == Added && !g.isChecked(i) {
			g.checkForm(i)
			unchecked = append(unchecked, i)
		}
	}
	if len(unchecked) == 0 || len(g.conflicts) > before {
		return
	}
	claims := g.claims()
	if g.checkConstraints(claims, unchecked); len(g.conflicts) == before {
		g.checkAxioms(claims)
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
		rivals := slices.DeleteFunc(g.About(r.Subject), func(other int32) bool {
			return g.rows[other].Kind != Definition || g.rows[other].Status != Added
		})
		g.sortSurestFirst(rivals)
		for _, other := range rivals[1:] {
			g.giveWay(other, fmt.Sprintf("“%s” has another definition", g.Label(r.Subject)), int(rivals[0]))
		}
	}
}

// claims lists the added rows that make a logical claim.
func (g *Grown) claims() (rows []int32) {
	for i := range g.rows {
		if r := &g.rows[i]; r.Status == Added && g.predicates[r.Predicate].property != consistency.NoProperty {
			rows = append(rows, int32(i))
		}
	}
	return rows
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

// checkConstraints first tries the unchecked rows on top of all others, which mostly works. If not, all take their turn.
func (g *Grown) checkConstraints(claims, unchecked []int32) {
	checker := g.newChecker()
	for _, i := range claims {
		if g.isChecked(i) {
			checker.Assume(int(i), g.statement(i))
		}
	}
	g.sortSurestFirst(unchecked)
	if !slices.ContainsFunc(unchecked, func(i int32) bool {
		_, found := checker.Admit(int(i), g.statement(i))
		return found
	}) {
		return
	}
	g.sortSurestFirst(claims)
	checker = g.newChecker()
	for _, i := range claims {
		if conflict, found := checker.Admit(int(i), g.statement(i)); found {
			g.conflicts[i] = conflict
		}
	}
}

func (g *Grown) newChecker() *consistency.Checker {
	checker := consistency.New(g.Hierarchy, g)
	for _, link := range g.strangerLinks {
		checker.Assume(int(NoRow), consistency.Statement{Subject: link[0], Property: consistency.IsA, Object: link[1]})
	}
	return checker
}

// axioms only ever takes statements in, so it may still hold some that are no longer added.
// That makes its consent safe, and only an objection needs a new one.
type axioms struct {
	*consistency.Axioms
	// admitted holds, by row, what it last took in. It is empty until the first.
	admitted []guarded
	// prepared counts the rows that Prepare has shown it.
	prepared int
}

// guarded is a statement and, if decisions have changed it, the kinds of its terms.
type guarded struct {
	subject, predicate, object int32
	isSet, isChanged           bool
	individuals                [2]bool
}

func (g *Grown) renewAxioms() {
	g.axioms = axioms{Axioms: consistency.NewAxioms(g.Hierarchy, g)}
}

func (g *Grown) admit(i int32) (objection string) {
	r, a := &g.rows[i], &g.axioms
	if missing := len(g.rows) - len(a.admitted); missing > 0 {
		a.admitted = append(a.admitted, make([]guarded, missing)...)
	}
	key := guarded{subject: int32(r.Subject), predicate: r.Predicate, object: int32(r.Object), isSet: true}
	if r.is(changed) {
		key.isChanged, key.individuals = true, [...]bool{g.Individual(r.Subject), g.Individual(r.Object)}
	}
	if a.admitted[i] == key {
		return ""
	}
	if objection = a.Admit(g.statement(i)); objection == "" {
		a.admitted[i] = key
	}
	return objection
}

func (g *Grown) checkAxioms(claims []int32) {
	if g.axioms.Axioms == nil {
		g.renewAxioms()
	}
	if !g.axioms.CanObject() {
		return
	}
	if len(g.axioms.admitted) > 0 {
		if !slices.ContainsFunc(claims, func(i int32) bool { return g.admit(i) != "" }) {
			return
		}
		g.renewAxioms()
	}
	g.sortSurestFirst(claims)
	for _, i := range claims {
		if objection := g.admit(i); objection != "" {
			g.giveWay(i, objection)
		}
	}
}

// Prepare does some milliseconds of the work that the first decision would wait for, and says whether more remains.
func (g *Grown) Prepare() (more bool) {
	const rowsPerStep = 4096
	if g.axioms.Axioms == nil {
		g.renewAxioms()
		g.lexicon()
		g.proposedAbout(0)
		g.newTerm("")
		g.proposedWith("")
		return true
	}
	a := &g.axioms
	for end := min(a.prepared+rowsPerStep, len(g.rows)); a.CanObject() && a.prepared < end; a.prepared++ {
		if g.rows[a.prepared].Status == Added {
			g.admit(int32(a.prepared))
		}
	}
	return a.CanObject() && a.prepared < len(g.rows)
}
