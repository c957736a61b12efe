package curate

import (
	"fmt"
	"strings"
)

// noteConsequences tells what the step has done to facts other than as it was asked.
func (s *step) noteConsequences() {
	var came, left, moved, out []int32
	for _, i := range s.was.involved {
		if r := &s.rows[i]; r.Status != Added && s.was.rows[i].Status == Added && (r.Verdict != Accept || r.Status != Candidate) {
			if _, isDecided := s.replaced[i]; !isDecided {
				left = append(left, i)
			}
		}
	}
	for _, i := range s.involved {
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
