package curate

import (
	"slices"

	"espalier/internal/ontology/consistency"
	"espalier/internal/ontology/hierarchy"
)

// A guard only ever takes statements in, so it may still hold some that are no longer added.
// That makes its consent safe, and only an objection needs a new one.
type guard struct {
	// admitted holds, by row, what it last took in. It is empty until the first.
	admitted []guarded
}

// guarded is a statement and, if decisions have changed it, the kinds of its terms.
type guarded struct {
	subject, predicate, object int32
	isSet, isChanged           bool
	individuals                [2]bool
}

func (g *Grown) guarded(r *Row) guarded {
	key := guarded{subject: int32(r.Subject), predicate: r.Predicate, object: int32(r.Object), isSet: true}
	if r.is(changed) {
		key.isChanged, key.individuals = true, [...]bool{g.Individual(r.Subject), g.Individual(r.Object)}
	}
	return key
}

// isAdmitted is the quick test for a claim that no decision has changed.
func (g *Grown) isAdmitted(to *guard, i int32) bool {
	r := &g.rows[i]
	return !r.is(changed) && int(i) < len(to.admitted) && to.admitted[i].isSet && !to.admitted[i].isChanged
}

// admit shows a guard a claim that it does not hold yet, and gives the objection. A reworded value is always new to it.
func (g *Grown) admit(to *guard, i int32, object func(int32) string) (objection string) {
	r := &g.rows[i]
	key := g.guarded(r)
	if int(i) < len(to.admitted) && to.admitted[i] == key && !(key.isChanged && r.Kind == Value) {
		return ""
	}
	if missing := len(g.rows) - len(to.admitted); missing > 0 {
		to.admitted = append(to.admitted, make([]guarded, missing)...)
	}
	if objection = object(i); objection == "" {
		to.admitted[i] = key
	}
	return objection
}

// consents reports whether a guard admits all claims.
func (g *Grown) consents(to *guard, object func(int32) string) bool {
	for _, i := range g.involved {
		if g.isClaim(i) && !g.isAdmitted(to, i) && g.admit(to, i, object) != "" {
			return false
		}
	}
	return true
}

// isClaim is true of an added row that makes a logical claim.
func (g *Grown) isClaim(i int32) bool {
	r := &g.rows[i]
	return r.Status == Added && g.predicates[r.Predicate].property != consistency.NoProperty
}

func (g *Grown) claimsSurestFirst() (rows []int32) {
	for _, i := range g.involved {
		if g.isClaim(i) {
			rows = append(rows, i)
		}
	}
	g.sortSurestFirst(rows)
	return rows
}

// constraints guards what a Checker knows, on a hierarchy of its own.
type constraints struct {
	guard
	*consistency.Checker
}

// renewConstraints starts from the rows that the run has checked.
func (g *Grown) renewConstraints() {
	g.constraints = constraints{Checker: g.newChecker()}
	assume := func(i int32) string {
		g.constraints.Assume(int(i), g.statement(i))
		return ""
	}
	for _, i := range g.involved {
		if g.isClaim(i) && g.isChecked(i) {
			g.admit(&g.constraints.guard, i, assume)
		}
	}
}

func (g *Grown) newChecker() *consistency.Checker {
	checker := consistency.New(hierarchy.New(g.Ontology()), g)
	for _, link := range g.strangerLinks {
		checker.Assume(int(NoRow), consistency.Statement{Subject: link[0], Property: consistency.IsA, Object: link[1]})
	}
	return checker
}

// checkConstraints first tries the unchecked rows on top of all others, which mostly works. If not, all take their turn.
func (g *Grown) checkConstraints() {
	object := func(i int32) string {
		conflict, _ := g.constraints.Admit(int(i), g.statement(i))
		return conflict.Reason
	}
	if g.constraints.Checker != nil && g.consents(&g.constraints.guard, object) {
		return
	}
	if g.renewConstraints(); g.consents(&g.constraints.guard, object) {
		return
	}
	checker := g.newChecker()
	for _, i := range g.claimsSurestFirst() {
		if conflict, found := checker.Admit(int(i), g.statement(i)); found {
			g.conflicts[i] = conflict
		}
	}
}

// axioms guards the rest.
type axioms struct {
	guard
	*consistency.Axioms
	// prepared counts the rows that Prepare has shown it.
	prepared int
	// terms is indexed by node.
	terms []guardedTerm
}

// guardedTerm is what the reasoner has been told of a term.
type guardedTerm struct {
	// parent is that of a leaf, which the reasoner has yet to hear of.
	parent                 Node
	isMet, isLeaf, hasLeaf bool
}

func (g *Grown) renewAxioms() {
	g.axioms = axioms{Axioms: consistency.NewAxioms(g.Hierarchy, g)}
}

// axiomAgainst asks the reasoner about a row. Of the new classes that have a parent and nothing else, it asks about one for each parent:
// what holds for that one holds for its siblings, until more is said of them.
func (g *Grown) axiomAgainst(i int32) (objection string) {
	a, s := &g.axioms, g.statement(i)
	if s.Property == consistency.NoProperty || s.Value != "" {
		return ""
	}
	a.terms = append(a.terms, make([]guardedTerm, g.Nodes()-len(a.terms))...)
	subject, object := &a.terms[s.Subject], &a.terms[s.Object]
	isLeaf := s.Property == consistency.IsA && g.isNew[s.Subject] && !subject.isMet && subject != object &&
		!g.Individual(s.Subject) && !g.Individual(s.Object)
	if subject.isMet, object.isMet = true, true; isLeaf && object.hasLeaf {
		subject.parent, subject.isLeaf = s.Object, true
		return ""
	}
	for _, n := range [...]Node{s.Subject, s.Object} {
		if term := &a.terms[n]; term.isLeaf {
			if objection = a.Admit(consistency.Statement{Subject: n, Property: consistency.IsA, Object: term.parent}); objection != "" {
				return objection
			}
			term.isLeaf = false
		}
	}
	if objection = a.Admit(s); objection == "" && isLeaf {
		object.hasLeaf = true
	}
	return objection
}

func (g *Grown) checkAxioms() {
	if g.axioms.Axioms == nil {
		g.renewAxioms()
	}
	if !g.axioms.CanObject() {
		return
	}
	if len(g.axioms.admitted) > 0 {
		if g.consents(&g.axioms.guard, g.axiomAgainst) {
			return
		}
		g.renewAxioms()
	}
	for _, i := range g.claimsSurestFirst() {
		if objection := g.admit(&g.axioms.guard, i, g.axiomAgainst); objection != "" {
			g.giveWay(i, objection)
		}
	}
}

// Prepare does some milliseconds of the work that the first decision would wait for, and says whether more remains.
func (g *Grown) Prepare() (more bool) {
	const rowsPerStep = 4096
	if g.constraints.Checker == nil {
		g.renewConstraints()
		return true
	}
	if g.axioms.Axioms == nil {
		g.renewAxioms()
		g.lexicon()
		g.proposedAbout(0)
		g.newTerm("")
		g.listSynonymNames()
		g.proposedWith("")
		g.spare = sheet{slices.Clone(g.rows), slices.Clone(g.involved)}
		return true
	}
	a := &g.axioms
	for end := min(a.prepared+rowsPerStep, len(g.rows)); a.CanObject() && a.prepared < end; a.prepared++ {
		if g.rows[a.prepared].Status == Added {
			g.admit(&a.guard, int32(a.prepared), g.axiomAgainst)
		}
	}
	return a.CanObject() && a.prepared < len(g.rows)
}
