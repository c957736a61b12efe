package weigh

import (
	"slices"
	"strings"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/fact"
	"espalier/internal/weigh/propose"
)

// tie adds the clauses between the claims about terms, which are the first.
func (s *selection) tie(clauses []propose.Clause) {
	s.ties = clauses
	for _, clause := range clauses {
		s.problem.Add(clause.Weight, clause.Literals...)
	}
}

// explainTies gives a reason to each claim that a tie has moved across the threshold.
func (s *selection) explainTies() {
	holds := func(literal cnf.Literal) bool {
		return literal.Positive() == (s.statuses[literal.Variable()] == fact.Added)
	}
	for _, clause := range s.ties {
		at := slices.IndexFunc(clause.Literals, holds)
		if at < 0 || slices.ContainsFunc(clause.Literals[at+1:], holds) {
			continue
		}
		literal := clause.Literals[at]
		n := int(literal.Variable())
		needed := " It is added because " + clause.BringsIn + "."
		switch c := &s.claims[n]; {
		case !literal.Positive() && c.Weight >= 0 && s.barred[n] == "":
			s.barred[n] = clause.KeepsOut
		case literal.Positive() && c.Weight < 0 && !strings.HasSuffix(c.Reason.Summary, needed):
			c.OwnReason().Summary += needed
		}
	}
}
