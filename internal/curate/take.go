package curate

import (
	"cmp"
	"slices"

	"espalier/internal/fact"
)

// take adds an entry about a row to the step. If it refuses, the step is as it was.
func (s *step) take(i int32, entry Entry) error {
	d, old := entry.Decision, s.Decision(i)
	switch {
	case !slices.Contains([]fact.Verdict{fact.Accept, fact.Reject, fact.RejectTerm, ""}, d.Verdict):
		return refuse("%.40q is not a verdict", d.Verdict)
	case d.Verdict != fact.Accept && d.Correction != d.Correction.OfTerm() || d.Verdict == "" && d.Correction != (fact.Correction{}):
		return refuse("only an accepted fact can be corrected")
	}
	if entry.Card != nil && d.Verdict == fact.Accept {
		d.Correction = s.withCardEdits(i, d.Correction, entry.Card)
	}
	given, err := s.resolveCorrection(i, d.Correction, entry.Exported)
	if err != nil {
		return err
	}
	if d.Correction = given; !entry.Corrects || d.Verdict != fact.Accept {
		d.Correction = s.amended(i, d.Verdict, given)
	}
	if !s.proposed[i].Places() && d.Correction.Parent != "" {
		s.put(s.placeRow(s.unplacedEnd(i), s.target(d.Correction.Parent)), fact.Decision{Verdict: fact.Accept, Author: d.Author})
		d.Correction.Parent = ""
	}
	if d.Verdict == fact.Accept && !entry.Exported {
		s.restoreTerms(i)
	}
	s.takeOver(i, given)
	isNews := s.put(i, d)
	for _, id := range entry.StandsOn {
		if place, found := s.RowOf(id); found && isNews {
			s.held[place] = true
		}
	}
	if old.Correction.OfTerm() != (fact.Correction{}) && d.Correction.OfTerm() == (fact.Correction{}) {
		s.note("That also takes back what it said of the term “%s”: its name, merge or kind.", old.Subject)
	}
	if entry.Card != nil && d.Verdict == fact.Accept {
		s.takeCard(i, entry, entry.Whole || isNews && old.Verdict != fact.Accept)
	}
	return nil
}

// amended lays a correction over those that a row has. What they say of a new term holds when the fact is rejected.
func (s *step) amended(i int32, verdict fact.Verdict, c fact.Correction) fact.Correction {
	old := s.Decision(i).Correction
	switch {
	case verdict == "" || verdict != fact.Accept && !s.isNew[s.proposed[i].Subject]:
		return fact.Correction{}
	case verdict == fact.RejectTerm:
		old = fact.Correction{Label: old.Label, Kind: old.Kind}
	case verdict == fact.Reject:
		old = old.OfTerm()
	}
	return fact.Correction{
		Label: cmp.Or(c.Label, old.Label), Parent: cmp.Or(c.Parent, old.Parent), MergeTo: cmp.Or(c.MergeTo, old.MergeTo),
		Kind: cmp.Or(c.Kind, old.Kind), Property: cmp.Or(c.Property, old.Property), Text: cmp.Or(c.Text, old.Text),
	}
}

// restoreTerms takes back an earlier step's rejection of a term, when a fact about it is accepted.
func (s *step) restoreTerms(accepted int32) {
	r := &s.proposed[accepted]
	for _, n := range [...]Node{s.Merged(r.Subject), s.Merged(r.Object)} {
		if !s.IsRejected(n) || n != s.Merged(r.Subject) && (r.Places() || !s.isNew[n]) {
			continue
		}
		for _, i := range s.About(n) {
			if _, isFresh := s.replaced[i]; !isFresh && s.Decision(i).Verdict == fact.RejectTerm {
				s.put(i, fact.Decision{Verdict: fact.Reject, Correction: s.Decision(i).Correction})
				s.note("The term “%s” is no longer rejected.", s.Label(n))
			}
		}
	}
}

// takeOver lets the latest correction of a term win, by clearing those that other decisions made.
func (s *step) takeOver(i int32, c fact.Correction) {
	subject := s.proposed[i].Subject
	if c.OfTerm() == (fact.Correction{}) || !s.isNew[subject] {
		return
	}
	for _, other := range s.proposedAbout(subject) {
		if d := s.Decision(other); other != i && d.Verdict != "" {
			clearIfOther(&d.Correction.Label, c.Label)
			clearIfOther(&d.Correction.MergeTo, c.MergeTo)
			clearIfOther(&d.Correction.Kind, c.Kind)
			if d.Correction != s.Decision(other).Correction {
				s.put(other, d)
			}
		}
	}
}

func clearIfOther[T ~string](field *T, value T) {
	if value != "" && value != *field {
		*field = ""
	}
}

// unplacedEnd gives the term of a row that has no place, or noNode.
func (g *Grown) unplacedEnd(i int32) Node {
	for _, n := range [...]Node{g.proposed[i].Subject, g.proposed[i].Object} {
		if n = g.Merged(n); !g.IsPlaced(n) {
			return n
		}
	}
	return noNode
}

// TermID gives the id of the fact whose decision speaks for a new term: its best is-a or, if it has none, its own name.
func (g *Grown) TermID(n Node) string {
	for _, i := range g.placesOf(n) {
		if g.rows[i].Status != Gone && g.proposed[i].Subject == n {
			return g.ID(i)
		}
	}
	return g.ID(g.textRow(n, fact.Synonym, g.proposedTerm(n).Label))
}
