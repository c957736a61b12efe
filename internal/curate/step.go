package curate

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"os/user"
	"slices"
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
	// touched lists those rows, and perhaps more.
	touched []int32
	wasHeld map[int32]bool
	notes   []string
	// examples is how many facts a note may name.
	examples int
}

func (g *Grown) begin() *step {
	g.was, g.isWas = g.sheet, true
	return &step{
		Grown: g, author: cmp.Or(os.Getenv("ESPALIER_AUTHOR"), defaultAuthor()), date: time.Now().UTC().Format(dateLayout),
		replaced: map[int32][]decision{}, wasHeld: maps.Clone(g.held), examples: 1,
	}
}

// expect makes room for so many decisions.
func (s *step) expect(count int) {
	if s.replaced = make(map[int32][]decision, count); count > len(s.decided) {
		decided := make(map[int32][]decision, len(s.decided)+count)
		maps.Copy(decided, s.decided)
		s.decided = decided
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
		s.replaced[i], s.touched = s.decided[i], append(s.touched, i)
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
	s.setRow(i, d)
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

// decidedRows lists in order the rows whose decisions the step has changed.
func (s *step) decidedRows() []int32 {
	s.touched = slices.DeleteFunc(s.touched, func(i int32) bool {
		_, isDecided := s.replaced[i]
		return !isDecided
	})
	slices.Sort(s.touched)
	s.touched = slices.Compact(s.touched)
	return s.touched
}

func (s *step) rollBack() {
	s.takeBack(s.decidedRows()...)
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
	if int(i) >= len(s.was.rows) {
		return &noFact
	}
	return &s.was.rows[i]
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
	onlyAccepts := sync.OnceValue(func() bool {
		return !slices.ContainsFunc(s.decidedRows(), func(i int32) bool { return s.Decision(i).Verdict != fact.Accept })
	})
	for _, i := range s.involved {
		r, before := &s.rows[i], s.before(i)
		if r.Verdict != Accept || r.Status != Candidate || len(s.decided[i]) == 0 {
			continue
		}
		conflict, conflicts := s.conflicts[i]
		_, isFresh := s.replaced[i]
		if isFresh && !conflicts {
			conflict, conflicts = s.conflictWith(i)
		}
		isPushedOut := before.Verdict == Accept && before.Status == Added && (conflicts || onlyAccepts())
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
	rows := s.decidedRows()
	for _, i := range rows {
		if len(s.replaced[i]) > 0 || len(s.decided[i]) == 0 {
			return false
		}
		d := s.last(i)
		isPlain := d.Verdict == fact.Accept && d.Correction == (fact.Correction{}) && d.SubjectIRI == ""
		if !isPlain || len(s.conflicts) > 0 || i >= s.ranked || s.rows[i].Status != Added || s.rows[i].marks != 0 || s.contested[i] {
			return false
		}
	}
	for _, i := range rows {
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
	rows := s.decidedRows()
	recorded := store.Step{Description: description, Besides: besides, Decisions: make([]fact.Decision, 0, len(rows))}
	for _, i := range rows {
		list := s.decided[i]
		for _, old := range s.replaced[i] {
			if recorded.Replaced = append(recorded.Replaced, old.Decision); old.ID != s.ID(i) || len(list) == 0 {
				recorded.Decisions = append(recorded.Decisions, fact.Decision{ID: old.ID})
			}
		}
		if len(list) > 0 {
			list[0].Decision = s.withIRIs(i, list[0].Decision, s.givenIRI)
			recorded.Decisions = append(recorded.Decisions, list[0].Decision)
		}
	}
	s.hold()
	needs, unkept := s.needs(rows)
	var others []int32
	var err error
	needs.Ranked, others = s.inStore(unkept)
	if needs.Kept, err = s.kept(others, s.fromStore); err == nil {
		err = s.store.Decide(ctx, s.versions, recorded, needs)
	}
	if err != nil {
		s.rollBack()
		return err
	}
	for _, i := range unkept {
		if s.isKept[i] = true; i >= s.ranked {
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
			s.replaced[i], s.decided[i], s.touched = list, []decision{last}, append(s.touched, i)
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
