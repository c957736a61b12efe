package curate

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"espalier/internal/fact"
	"espalier/internal/store"
)

// tableExamples is how many facts the outcome of a table names under each heading.
const tableExamples = 10

// Import records the decisions of a table in one step: all of them or, if one is at fault, none.
func (g *Grown) Import(ctx context.Context, file string, entries []Entry) (Outcome, error) {
	s, rows, err := g.takeTable(ctx, file, entries)
	if err != nil {
		return Outcome{}, err
	}
	verdicts := map[Verdict]int{}
	absent, unchanged := 0, 0
	var reversed []int32
	for _, i := range rows {
		if was := s.before(i).Verdict; was != Undecided && g.rows[i].Verdict != Undecided && g.rows[i].Verdict != was && s.replaced[i] != nil {
			reversed = append(reversed, i)
		}
		if i >= g.ranked && len(g.decided[i]) > 0 {
			absent++
		}
		if _, changed := s.replaced[i]; !changed {
			unchanged++
		} else if len(g.decided[i]) == 0 {
			verdicts[Undecided]++
		} else if g.Decision(i).Verdict == fact.Accept {
			verdicts[Accept]++
		} else {
			verdicts[Reject]++
		}
	}
	s.noteRows(reversed, "You had decided the opposite")
	if absent > 0 {
		s.note("Decisions on facts that the latest run did not find: %d. They count all the same.", absent)
	}
	description := fmt.Sprintf("Took %s from %s", english.Plural(len(s.replaced), "decision", ""), filepath.Base(file))
	if err := s.save(ctx, description, store.Besides{}); err != nil {
		return Outcome{}, err
	}
	counts := fmt.Sprintf("%d accepted, %d rejected, %d withdrawn, %d as before.", verdicts[Accept], verdicts[Reject], verdicts[Undecided],
		unchanged)
	return Outcome{Message: strings.Join(append([]string{counts}, s.notes...), "\n")}, nil
}

// Try gives the error that Import would, and records nothing.
func (g *Grown) Try(ctx context.Context, file string, entries []Entry) error {
	s, _, err := g.takeTable(ctx, file, entries)
	if err == nil {
		s.rollBack()
	}
	return err
}

// takeTable gives the step of a table, not yet saved, and the row of each entry.
func (g *Grown) takeTable(ctx context.Context, file string, entries []Entry) (*step, []int32, error) {
	entries = g.spreadProperties(entries)
	rows := make([]int32, len(entries))
	for at := range entries {
		rows[at] = g.rowOfEntry(&entries[at])
	}
	if len(g.proposed) > len(g.rows) {
		g.settle()
	}
	s, found := g.begin(), faults{file: file}
	s.examples = tableExamples
	s.takeAll(entries, rows, &found)
	s.checkAll(ctx, entries, rows, &found)
	if err := cmp.Or(ctx.Err(), found.err()); err != nil {
		s.rollBack()
		return nil, nil, err
	}
	return s, rows, nil
}

// rowOfEntry gives NoRow for an unknown id, which is more likely mistyped, unless the entry states its fact.
func (g *Grown) rowOfEntry(entry *Entry) int32 {
	if i, found := g.RowOf(entry.ID); found {
		return i
	} else if !slices.Contains(fact.Kinds[:], entry.Kind) || entry.Subject == "" || entry.Predicate == "" || entry.Object == "" {
		return NoRow
	}
	stated := g.describe(entry.Decision)
	if entry.Evidence.Sentence != "" {
		stated.Fact.Evidence, stated.Fact.Mentions = []fact.Evidence{entry.Evidence}, 1
	}
	stated.Fact.Scope, stated.Fact.Datatype = cmp.Or(entry.Details.Scope, stated.Fact.Scope), entry.Details.Datatype
	stated.Fact.Probability = cmp.Or(entry.Probability, 1)
	g.completePredicate(&stated.Fact)
	return g.bind(stated, entry.Correction.Label)
}

func (s *step) takeAll(entries []Entry, rows []int32, found *faults) {
	var waiting []int
	for at, i := range rows {
		if i == NoRow {
			found.add(entries[at].Line, "no fact has the id %.40q; copy it from this folder's facts.tsv", entries[at].ID)
		} else if s.isNews(i, &entries[at]) {
			waiting = append(waiting, at)
		}
	}
	// A row may name a term as another row renames it, and a table does not say which was decided first.
	refusals := make([]error, len(entries))
	for count := 0; len(waiting) > 0 && len(waiting) != count; {
		count = len(waiting)
		if waiting = slices.DeleteFunc(waiting, func(at int) bool {
			refusals[at] = s.take(rows[at], entries[at])
			return refusals[at] == nil
		}); len(waiting) > 0 {
			s.settle()
		}
	}
	for _, at := range waiting {
		found.add(entries[at].Line, "%v", refusals[at])
	}
}

// checkAll finds the entries that conflict. What colleagues have decided is recorded all the same, and the outcome says so.
func (s *step) checkAll(ctx context.Context, entries []Entry, rows []int32, found *faults) {
	places := make(map[int32]int, len(rows))
	for at, i := range rows {
		places[i] = at
	}
	// Where no row is to blame by itself, a correction is.
	corrected := max(slices.IndexFunc(entries, func(entry Entry) bool { return entry.Correction != fact.Correction{} }), 0)
	entryOf := func(o objection) *Entry {
		if at, listed := places[o.blamed]; listed && o.blamed != NoRow {
			return &entries[at]
		}
		return &entries[corrected]
	}
	isOwn := func(o objection) bool { return !entryOf(o).Exported }
	if err := s.weed(ctx, isOwn, func(o objection) { found.add(entryOf(o).Line, "%v", s.refusal(o)) }); err != nil && ctx.Err() == nil {
		found.add(entries[corrected].Line, "%v", err)
	}
}

// isNews is false of an entry that repeats what a row shows, or that is older than the row's decision.
func (s *step) isNews(i int32, entry *Entry) bool {
	r, old := &s.rows[i], s.Decision(i)
	switch differs := entry.Verdict != old.Verdict || entry.Correction != old.Correction; {
	case entry.Date != "" && entry.Date < old.Date:
		if differs {
			s.note("Line %d is older than your decision on %s, which stays.", entry.Line, s.Quote(i))
		}
		return false
	case entry.Exported:
		return true
	}
	entry.SubjectIRI, entry.ObjectIRI = "", ""
	if entry.Verdict == Verdicts[r.Verdict] && entry.Correction == (fact.Correction{}) && old.Verdict != entry.Verdict {
		// The verdict follows from another decision, such as that on its term.
		return false
	}
	isEdited := func(cell, proposed, current string) bool { return cell != "" && cell != proposed && cell != current }
	proposed := &s.proposed[i]
	subjectEdited := isEdited(entry.Subject, s.proposedTerm(proposed.Subject).Label, s.Label(r.Subject))
	objectEdited := isEdited(entry.Object, cmp.Or(s.texts[i], s.proposedTerm(proposed.Object).Label), s.ObjectText(i))
	if !entry.Corrects && entry.Verdict == fact.Accept && (subjectEdited || objectEdited) {
		s.note("Line %d words the fact otherwise, but %s was accepted. To correct it, add a column rename, move_to or reword.", entry.Line,
			s.Quote(i))
	}
	return true
}
