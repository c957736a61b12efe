package curate

import (
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/consistency"
)

// settled is what follows from the proposals and the decisions. All of it is worked out anew after each step.
type settled struct {
	sheet
	// edits is indexed by node, and edited lists the nodes that have one.
	edits  []*edit
	edited []Node
	// editedBits has a bit for each node, so that a pass over all rows finds them in the processor's cache.
	editedBits []uint64
	// mergedNames holds the rows that make a merged term's names synonyms, each with the row whose decision merged it.
	mergedNames map[int32]int32
	// conflicts holds the rows that give way.
	conflicts map[int32]consistency.Conflict
	// gained lists the rows that a merge has given to each term.
	gained map[Node][]int32
	// renamed finds a renamed term by the key of its new name.
	renamed map[string]Node
	// contested marks the synonyms that name another new term, and that term's places.
	contested map[int32]bool
}

// sheet holds the rows as they stand.
type sheet struct {
	rows []Row
	// involved lists in order the rows that are wanted, that have a verdict, or that the run lacks.
	// Nothing follows from the others, and they are most.
	involved []int32
}

// settle gives every row its status.
func (g *Grown) settle() {
	g.gatherEdits()
	g.conflicts = map[int32]consistency.Conflict{}
	for again := true; again; {
		before := len(g.conflicts)
		g.choose()
		g.place()
		g.check()
		again = len(g.conflicts) > before
	}
}

// choose corrects the proposals, and adds those that are wanted and not known to conflict.
func (g *Grown) choose() {
	if g.isWas {
		g.sheet, g.spare, g.isWas = g.spare, g.sheet, false
	}
	g.rows, g.involved, g.gained = append(g.rows[:0], g.proposed...), g.involved[:0], map[Node][]int32{}
	for i := range g.mergedNames {
		g.rows[i].Verdict = Accept
	}
	for i, d := range g.inForce {
		g.correct(&g.rows[i], d)
	}
	g.Prune()
	for _, link := range g.strangerLinks {
		g.AddParent(link[0], link[1])
	}
	rows, involved := g.rows, g.involved
	for i := range int32(len(rows)) {
		r := &rows[i]
		isAsProposed := r.Verdict == Undecided && r.marks&^barred == 0 && !g.isEdited(r.Subject) && !g.isEdited(r.Object)
		if !isAsProposed || r.Status > Candidate || r.Status == Added && r.marks != 0 ||
			g.threshold != 0 && (r.Status == Added) != g.isSureEnough(r) {
			g.chooseRow(i)
		}
		if r.Status == Added || r.Verdict != Undecided || i >= g.ranked {
			involved = append(involved, i)
		}
	}
	g.involved = involved
	for i := range g.conflicts {
		if r := &g.rows[i]; r.Status == Added || r.Status == Candidate {
			r.Status, r.marks = Candidate, r.marks&^waits|barred
		}
	}
	g.dropIdleClasses()
	for _, i := range involved {
		if r := &rows[i]; r.Links() {
			g.AddParent(r.Subject, r.Object)
		}
	}
}

// chooseRow gives its status to a row that may not stand as it was proposed.
func (g *Grown) chooseRow(i int32) {
	r := &g.rows[i]
	if g.isEdited(r.Subject) || g.isEdited(r.Object) {
		g.applyEdits(r)
	}
	if r.is(recalled) && g.isNew[r.Subject] { // The run that it is from may have taken its subject for another kind.
		g.fitKind(r)
	}
	if r.Subject != g.proposed[i].Subject {
		g.gained[r.Subject] = append(g.gained[r.Subject], i)
	}
	if r.Status = g.statusOf(i); r.Status == Added {
		r.marks &^= barred | waits
	} else if r.is(waits) && !g.isSureEnough(r) {
		r.marks &^= waits
	}
}

// dropIdleClasses takes out each new class that the run added only for its members' sake, once nothing needs it.
func (g *Grown) dropIdleClasses() {
	var doubtful []int32
	threshold := float32(g.Threshold())
	for _, i := range g.involved {
		if r := &g.rows[i]; r.Probability < threshold && r.Links() && r.Verdict == Undecided && g.isNew[r.Subject] && i < g.ranked {
			doubtful = append(doubtful, i)
		}
	}
	for count := 0; len(doubtful) > 0 && len(doubtful) != count; { // A class may have been the last member of another.
		count = len(doubtful)
		isNeeded := g.blankMarks()
		for _, i := range g.involved {
			if r := &g.rows[i]; r.Status == Added && r.Object != r.Subject {
				isNeeded[r.Object] = true
			}
		}
		doubtful = slices.DeleteFunc(doubtful, func(i int32) bool {
			r := &g.rows[i]
			if g.hadMembers[r.Subject] && !isNeeded[r.Subject] {
				r.Status = Candidate
			}
			return r.Status == Candidate
		})
	}
}

// blankMarks gives a false for each node, in the place of the last such list.
func (g *Grown) blankMarks() []bool {
	g.nodeMarks = append(g.nodeMarks[:0], make([]bool, g.Nodes())...)
	return g.nodeMarks
}

// correct applies what a decision says of its own fact.
func (g *Grown) correct(r *Row, d *decision) {
	if d.Verdict != fact.Accept {
		r.Verdict = Reject
		return
	}
	before := *r
	if d.mergeTo != noNode && !g.isNew[r.Subject] {
		if r.Subject = d.mergeTo; r.HasText() {
			r.Object = d.mergeTo
		}
		g.fitKind(r)
	}
	if d.parent != noNode && r.Places() {
		r.Object = d.parent
	}
	if iri := d.Correction.Property; iri != "" && r.Kind == Relation {
		label := ontology.LocalName(iri)
		if id, found := g.Ontology().PropertyByIRI(iri); found {
			label = g.Ontology().Properties[id].Label
		}
		r.Predicate = g.predicate(label, iri)
	}
	if *r != before || d.Correction.Text != "" {
		r.marks |= changed
	}
	r.Verdict = Accept
}

// applyEdits applies what decisions say of a row's terms.
func (g *Grown) applyEdits(r *Row) {
	for _, end := range [...]*Node{&r.Subject, &r.Object} {
		if e := g.editOf(*end); e != nil && (e.into != noNode || e.kind != "") {
			*end, r.marks = g.Merged(*end), r.marks|changed
		}
	}
	if r.is(changed) {
		g.fitKind(r)
	}
	// An accepted member outlives its class.
	isKeptMember := r.Places() && r.Verdict == Accept
	if g.IsRejected(r.Subject) && r.Status != Known || g.IsRejected(r.Object) && g.isNew[r.Object] && !isKeptMember {
		r.Verdict = Reject
	}
}

// fitKind makes an is-a an instance or a subclass, as its subject is.
func (g *Grown) fitKind(r *Row) {
	if r.Places() && !g.proposedTerm(r.Subject).Concept {
		if r.Kind = Subclass; g.Individual(r.Subject) {
			r.Kind = Instance
		}
	}
}

// statusOf gives Added for a row that is wanted. The row still has the status that it was proposed with.
func (g *Grown) statusOf(i int32) Status {
	r := &g.rows[i]
	switch {
	case r.Status == Gone && r.Verdict == Reject && r.is(recalled) && len(g.decided[i]) > 0:
		return Rejected
	case r.Status == Gone && r.Verdict != Accept:
		return Gone
	case r.Verdict == Reject:
		return Rejected
	case r.is(changed) || r.Status == Gone || r.Kind == Synonym && g.isRenamed(r.Subject):
		if g.isKnown(i) {
			return Known
		}
	case r.Status == Known:
		return Known
	}
	if r.Verdict == Accept || r.Status != Known && g.isSureEnough(r) {
		return Added
	}
	return Candidate
}

// isSureEnough reports whether a fact is wanted for its probability. Under the run's threshold, that is for the run to say.
func (g *Grown) isSureEnough(r *Row) bool {
	switch chosen := r.Status == Added || r.is(waits); {
	case g.threshold == 0:
		return chosen
	case r.Probability < float32(g.threshold):
		return chosen && g.threshold <= g.run.Threshold
	default:
		return chosen || !r.is(barred) && r.Probability < float32(g.run.Threshold)
	}
}

func (g *Grown) isKnown(i int32) bool {
	switch r := &g.rows[i]; r.Kind {
	case Synonym:
		return g.isCalled(r.Subject, g.ObjectText(i))
	case Definition:
		return strings.EqualFold(g.proposedTerm(r.Subject).Definition, g.ObjectText(i))
	default:
		return g.stated().Entails(g.statement(i), g.predicates[r.Predicate].Label)
	}
}

// About lists the rows that have a term as their subject, the run's first and those best first. Some may be Gone.
func (g *Grown) About(n Node) []int32 { return g.rowsAbout(n, func(*Row) bool { return true }) }

func (g *Grown) rowsAbout(n Node, passes func(*Row) bool) (rows []int32) {
	for _, list := range [...][]int32{g.proposedAbout(n), g.gained[n]} {
		for _, i := range list {
			if int(i) < len(g.rows) && g.rows[i].Subject == n && passes(&g.rows[i]) {
				rows = append(rows, i)
			}
		}
	}
	slices.Sort(rows)
	return rows
}
