package curate

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"os/user"
	"slices"
	"strings"
	"sync"
	"time"

	"espalier/internal/fact"
	"espalier/internal/ontology/consistency"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/store"
)

// Refusal is a decision that makes no sense, or that contradicts the ontology or an earlier decision.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// dateLayout has a fixed width, so that dates sort as text.
const dateLayout = "2006-01-02T15:04:05.000Z"

// defaultAuthor is who decides, unless a table says otherwise.
var defaultAuthor = sync.OnceValue(func() string {
	if current, err := user.Current(); err == nil {
		return current.Username
	}
	return ""
})

// step gathers decisions that are checked, saved and undone as a whole.
type step struct {
	*Grown
	author, date string
	// replaced holds the decisions that each row had, if the step has changed them.
	replaced map[int32][]decision
	wasHeld  map[int32]bool
	notes    []string
	// examples is how many facts a note may name.
	examples int
}

func (g *Grown) begin() *step {
	g.was = append(g.was[:0], g.rows...)
	return &step{
		Grown: g, author: cmp.Or(os.Getenv("ESPALIER_AUTHOR"), defaultAuthor()), date: time.Now().UTC().Format(dateLayout),
		replaced: map[int32][]decision{}, wasHeld: maps.Clone(g.held), examples: 1,
	}
}

// put makes a decision the only one on a row, and reports whether that is a change. It fills in the fact as it was proposed,
// or as it was first accepted.
func (s *step) put(i int32, d fact.Decision) bool {
	old := s.Decision(i)
	if old.Verdict == d.Verdict && old.Correction == d.Correction && (d.SubjectIRI == "" || d.SubjectIRI == s.sharedIRI(i, old).SubjectIRI) {
		return false
	}
	if _, noted := s.replaced[i]; !noted {
		s.replaced[i] = s.decided[i]
	}
	delete(s.decided, i)
	if d.Verdict == "" && s.proposed[i].Status != Added {
		delete(s.held, i) // Neither she nor the run asks for it now.
	}
	r, earlier := &s.proposed[i], old
	if d.Date != "" { // It is a colleague's.
		earlier = d
	}
	d.ID, d.Kind = s.ID(i), fact.Kinds[r.Kind]
	d.Subject, d.Predicate, d.Object = s.proposedTerm(r.Subject).Label, s.predicates[r.Predicate].Label, s.texts[i]
	if !r.HasText() {
		d.Object = s.proposedTerm(r.Object).Label
	}
	if r.Places() && earlier.Verdict == fact.Accept && earlier.Kind.Places() && lexicon.Key(earlier.Subject) == lexicon.Key(d.Subject) {
		d.Kind, d.Subject = earlier.Kind, earlier.Subject
	}
	if d.Date == "" {
		d.Author, d.Date = cmp.Or(d.Author, s.author), s.date
	}
	s.set(d)
	return true
}

// takeBack restores the decisions that some rows had before the step.
func (s *step) takeBack(rows ...int32) {
	for _, i := range rows {
		if s.decided[i] = s.replaced[i]; len(s.replaced[i]) == 0 {
			delete(s.decided, i)
		}
		delete(s.replaced, i)
	}
}

func (s *step) rollBack() {
	s.takeBack(slices.Collect(maps.Keys(s.replaced))...)
	s.held = s.wasHeld
	s.settle()
	s.name()
}

// note tells the curator of something that they did not ask for, once.
func (s *step) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(s.notes, text) {
		s.notes = append(s.notes, text)
	}
}

var noFact = Row{Status: Gone}

func (s *step) before(i int32) *Row {
	if int(i) >= len(s.was) {
		return &noFact
	}
	return &s.was[i]
}

// objection is an accepted row that cannot be in the module, and a row of the step that is to blame, or NoRow.
type objection struct {
	row, blamed int32
	reason      string
}

// objections settles the rows, and lists the accepted ones that the step sets against each other or the ontology.
func (s *step) objections() (found []objection) {
	if s.confirmsOnly() {
		return nil
	}
	s.settle()
	onlyAccepts := true
	for i := range s.replaced {
		onlyAccepts = onlyAccepts && s.Decision(i).Verdict == fact.Accept
	}
	for i := range s.decided {
		r, before := &s.rows[i], s.before(i)
		if r.Verdict != Accept || r.Status != Candidate {
			continue
		}
		conflict, conflicts := s.conflicts[i]
		_, isFresh := s.replaced[i]
		if isFresh && !conflicts {
			conflict, conflicts = s.conflictWith(i)
		}
		isPushedOut := before.Verdict == Accept && before.Status == Added && (conflicts || onlyAccepts)
		if !isPushedOut && !(conflicts && isFresh) {
			continue
		}
		o := objection{i, NoRow, cmp.Or(conflict.Reason, s.Obstacle(i))}
		for _, n := range append([]int{int(i)}, conflict.Statements...) {
			if _, isFresh := s.replaced[int32(n)]; isFresh && o.blamed == NoRow {
				o.blamed = int32(n)
			}
		}
		found = append(found, o)
	}
	slices.SortFunc(found, func(a, b objection) int { return int(a.row - b.row) })
	return found
}

// weed takes back the decisions that are to blame for objections, until none is left. It gives any that no one row caused.
func (s *step) weed(ctx context.Context, counts func(objection) bool, leaveOut func(objection)) error {
	for {
		objections := slices.DeleteFunc(s.objections(), func(o objection) bool { return !counts(o) })
		if len(objections) == 0 || ctx.Err() != nil {
			return ctx.Err()
		} else if !slices.ContainsFunc(objections, func(o objection) bool { return o.blamed != NoRow }) {
			return s.refusal(objections[0])
		}
		for _, o := range objections {
			if _, stands := s.replaced[o.blamed]; stands {
				leaveOut(o)
				s.takeBack(o.blamed)
			}
		}
	}
}

// confirmsOnly settles the commonest step, which accepts facts as the run added them and so changes nothing else.
func (s *step) confirmsOnly() bool {
	for i, before := range s.replaced {
		d := s.Decision(i)
		isPlain := len(before) == 0 && d.Verdict == fact.Accept && d.Correction == (fact.Correction{}) && d.SubjectIRI == ""
		if !isPlain || len(s.conflicts) > 0 || i >= s.ranked || s.rows[i].Status != Added || s.rows[i].marks != 0 || s.contested[i] {
			return false
		}
	}
	for i := range s.replaced {
		s.rows[i].Verdict = Accept
	}
	return len(s.replaced) > 0
}

// conflictWith finds the first conflict in which another row gave way to one, which may have lost the place of a term by that.
func (s *step) conflictWith(i int32) (consistency.Conflict, bool) {
	for _, other := range slices.Sorted(maps.Keys(s.conflicts)) {
		if slices.Contains(s.conflicts[other].Statements, int(i)) {
			return s.conflicts[other], true
		}
	}
	return consistency.Conflict{}, false
}

func (s *step) refusal(o objection) error {
	if o.blamed == o.row {
		return refuse("%s cannot be accepted: %s", s.Quote(o.row), o.reason)
	}
	return refuse("that conflicts with %s, which is accepted: %s", s.Quote(o.row), o.reason)
}

// save records the step, whose rows are settled. It is on disk when save returns, or else nothing of it shows.
func (s *step) save(ctx context.Context, description string, besides store.Besides) error {
	if len(s.replaced) == 0 && besides.Threshold == nil {
		return nil
	}
	clashes := s.clashes
	s.name()
	for _, clash := range s.clashes {
		if !slices.Contains(clashes, clash) {
			s.note("%s", clash)
		}
	}
	s.repin()
	recorded := store.Step{Description: description, Besides: besides}
	for _, i := range slices.Sorted(maps.Keys(s.replaced)) {
		for _, old := range s.replaced[i] {
			if old.ID != s.ID(i) || len(s.decided[i]) == 0 {
				recorded.Decisions = append(recorded.Decisions, fact.Decision{ID: old.ID})
			}
		}
		if list := s.decided[i]; len(list) > 0 {
			list[0].Decision = s.withIRIs(i, list[0].Decision, s.givenIRI)
			recorded.Decisions = append(recorded.Decisions, list[0].Decision)
		}
	}
	s.hold()
	needs, err := s.needs(s.fromStore)
	if err == nil {
		err = s.store.Decide(ctx, s.versions, recorded, needs)
	}
	if err != nil {
		s.rollBack()
		return err
	}
	for _, kept := range needs.Kept {
		s.isKept[kept.Fact.ID] = true
		if i, _ := s.RowOf(kept.Fact.ID); i >= s.ranked {
			s.proposed[i].marks |= recalled
		}
	}
	maps.Copy(s.heldIDs, needs.Held)
	s.versions.Decisions++
	s.noteConsequences()
	return nil
}

// repin takes the decisions on terms that lost their IRIs into the step, so that they are recorded with the new ones.
func (s *step) repin() {
	if len(s.lost) == 0 {
		return
	}
	hasLost := map[Node]bool{}
	for _, lost := range s.lost {
		hasLost[lost.term] = true
	}
	for i, list := range s.decided {
		if _, isFresh := s.replaced[i]; !isFresh && (hasLost[s.proposed[i].Subject] || hasLost[s.proposed[i].Object]) {
			last := list[len(list)-1]
			last.ID = s.ID(i)
			s.replaced[i], s.decided[i] = list, []decision{last}
		}
	}
}

// withIRIs gives a decision the IRIs of its fact. A new term has one only once it is accepted and in the module.
func (g *Grown) withIRIs(i int32, d fact.Decision, iriOf func(Node) string) fact.Decision {
	r := &g.proposed[i]
	iri := func(n Node) string {
		if g.isNew[n] && (d.Verdict != fact.Accept || g.Merged(n) != n || !g.IsPlaced(n)) {
			return ""
		}
		return iriOf(n)
	}
	d.SubjectIRI, d.PredicateIRI, d.ObjectIRI = iri(r.Subject), g.predicates[r.Predicate].IRI, ""
	if !r.HasText() {
		d.ObjectIRI = iri(r.Object)
	}
	return d
}

// sharedIRI gives a decision as it goes to a colleague: with the IRIs that the module has.
func (g *Grown) sharedIRI(i int32, d fact.Decision) fact.Decision { return g.withIRIs(i, d, g.IRI) }

// noteConsequences tells what the step has done to facts other than as it was asked.
func (s *step) noteConsequences() {
	var came, left, moved, out []int32
	for i := range int32(len(s.rows)) {
		r, before := &s.rows[i], s.before(i)
		if r.Status == before.Status && r.Verdict == before.Verdict && r.marks == before.marks {
			continue
		}
		_, isDecided := s.replaced[i]
		switch {
		case r.is(lifted) && !before.is(lifted):
			moved = append(moved, i)
		case r.Verdict == Accept && r.Status == Candidate && (isDecided || before.Status != Candidate):
			out = append(out, i)
		case isDecided && r.Verdict == Reject && r.Places() && r.Subject != r.Object && s.IsA(r.Subject, r.Object):
			s.note("%s still follows from the ontology and the accepted facts.", s.Quote(i))
		case isDecided:
		case r.Status == Added && before.Status != Added:
			came = append(came, i)
		case r.Status != Added && before.Status == Added:
			left = append(left, i)
		}
	}
	s.noteRows(out, "Accepted, but not in the module")
	s.noteRows(moved, "Moved up, as the class has no place")
	s.noteRows(came, "Now added as well")
	s.noteRows(left, "No longer added")
}

func (s *step) noteRows(rows []int32, heading string) {
	if len(rows) == 0 {
		return
	}
	var named []string
	for _, i := range rows[:min(len(rows), s.examples)] {
		if why := s.Obstacle(i); why != "" {
			named = append(named, s.Quote(i)+", because "+why)
		} else {
			named = append(named, s.Quote(i))
		}
	}
	if len(rows) > len(named) {
		named = append(named, fmt.Sprintf("and %d more", len(rows)-len(named)))
	}
	if len(rows) > 1 && s.examples > 1 {
		s.note("%s:\n  %s", heading, strings.Join(named, "\n  "))
	} else {
		s.note("%s: %s.", heading, strings.Join(named, "; "))
	}
}
