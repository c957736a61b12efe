package curate

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"espalier/internal/base/fault"
	"espalier/internal/fact"
	"espalier/internal/store"
)

// Import records the decisions of a table in one step: all of them or, if one is at fault, none.
func (g *Grown) Import(ctx context.Context, file string, entries []Entry) (Outcome, error) {
	entries = g.spreadProperties(entries)
	rows, err := g.rowsOf(file, entries)
	if err != nil {
		return Outcome{}, err
	}
	s := g.begin()
	if err := s.takeAll(ctx, file, entries, rows); err != nil {
		s.rollBack()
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
	s.noteRows(reversed, "Decided the other way than before")
	if absent > 0 {
		s.note("The latest run lacks the fact of %s; what is accepted is added all the same.", english.Plural(absent, "decision", ""))
	}
	description := fmt.Sprintf("Took %s from %s", english.Plural(len(s.replaced), "decision", ""), filepath.Base(file))
	if err := s.save(ctx, description, store.Besides{}); err != nil {
		return Outcome{}, err
	}
	counts := fmt.Sprintf("%d accepted, %d rejected, %d withdrawn, %d as before.", verdicts[Accept], verdicts[Reject], verdicts[Undecided],
		unchanged)
	return Outcome{Message: strings.Join(append([]string{counts}, s.notes...), "\n")}, nil
}

// rowsOf gives each entry's row. Unless an entry with an unknown id states its fact, the id is more likely mistyped.
func (g *Grown) rowsOf(file string, entries []Entry) ([]int32, error) {
	rows := make([]int32, len(entries))
	for at, entry := range entries {
		var found bool
		if rows[at], found = g.RowOf(entry.ID); found {
			continue
		}
		if !slices.Contains(fact.Kinds[:], entry.Kind) || entry.Subject == "" || entry.Predicate == "" || entry.Object == "" {
			message := fmt.Sprintf("no fact has the id %.40q; copy it from this folder's facts.tsv (nothing was recorded)", entry.ID)
			return nil, &fault.Error{File: file, Line: entry.Line, Message: message}
		}
		stated := g.describe(entry.Decision)
		if entry.Evidence.Sentence != "" {
			stated.Fact.Evidence, stated.Fact.Mentions = []fact.Evidence{entry.Evidence}, 1
		}
		stated.Fact.Scope, stated.Fact.Datatype = cmp.Or(entry.Details.Scope, stated.Fact.Scope), entry.Details.Datatype
		stated.Fact.Probability = cmp.Or(entry.Probability, 1)
		g.completePredicate(&stated.Fact)
		rows[at] = g.bind(stated, entry.Correction.Label)
	}
	if len(g.proposed) > len(g.rows) {
		g.settle()
	}
	return rows, nil
}

func (s *step) takeAll(ctx context.Context, file string, entries []Entry, rows []int32) error {
	refused := func(at int, err error) error {
		return &fault.Error{File: file, Line: entries[at].Line, Message: err.Error() + " (nothing was recorded)"}
	}
	// A row may name a term as another row renames it, and a table does not say which was decided first.
	var waiting []int
	for at := range entries {
		if s.isNews(rows[at], &entries[at]) {
			waiting = append(waiting, at)
		}
	}
	for len(waiting) > 0 && ctx.Err() == nil {
		var first error
		count := len(waiting)
		waiting = slices.DeleteFunc(waiting, func(at int) bool {
			err := s.take(rows[at], entries[at])
			first = cmp.Or(first, err)
			return err == nil
		})
		if len(waiting) == count {
			return refused(waiting[0], first)
		} else if len(waiting) > 0 {
			s.settle()
		}
	}
	// What colleagues have decided is recorded even where it conflicts, and the outcome says so.
	for _, o := range s.objections() {
		at := slices.Index(rows, o.blamed)
		if at < 0 {
			at = max(slices.IndexFunc(entries, func(entry Entry) bool { return entry.Correction != fact.Correction{} }), 0)
		}
		if !entries[at].Exported {
			return refused(at, s.refusal(o))
		}
	}
	return ctx.Err()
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
