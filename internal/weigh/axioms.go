package weigh

import (
	"context"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/ontology/consistency"
	"espalier/internal/weigh/claim"
)

// guardAxioms takes back the added claims that break an axiom that the hard clauses do not hold.
func (s *selection) guardAxioms(ctx context.Context) error {
	axioms := consistency.NewAxioms(s.graph.Hierarchy, s.graph)
	if !axioms.CanObject() {
		return nil
	}
	var added []int
	for n, status := range s.statuses {
		if status == fact.Added {
			added = append(added, n)
		}
	}
	s.sortSurestFirst(added)
	waiting := slices.DeleteFunc(slices.Clone(added), func(n int) bool {
		return !s.claims[n].IsA() && (s.claims[n].Property == claim.NoProperty || s.claims[n].Text != "")
	})
	for len(waiting) > 0 && ctx.Err() == nil {
		count := 1
		for count < len(waiting) && s.relatesClasses(waiting[0]) && s.relatesClasses(waiting[count]) {
			count++
		}
		s.admitByAxioms(ctx, axioms, waiting[:count])
		waiting = waiting[count:]
	}
	s.dropUnanchored(added)
	return ctx.Err()
}

func (s *selection) relatesClasses(n int) bool {
	c := &s.claims[n]
	return !c.IsA() && !s.graph.Individual(c.Subject) && !s.graph.Individual(c.Object)
}

// admitByAxioms tries many claims at once, as one by one their time grows with the square of a subject's relations.
func (s *selection) admitByAxioms(ctx context.Context, axioms *consistency.Axioms, claims []int) {
	const many = 32
	if len(claims) >= many && ctx.Err() == nil {
		statements := make([]consistency.Statement, len(claims))
		for i, n := range claims {
			statements[i] = s.claims[n].Statement()
		}
		if !axioms.AdmitAll(statements) {
			s.admitByAxioms(ctx, axioms, claims[:len(claims)/2])
			s.admitByAxioms(ctx, axioms, claims[len(claims)/2:])
		}
		return
	}
	for i := 0; i < len(claims) && ctx.Err() == nil; i++ {
		n, c := claims[i], &s.claims[claims[i]]
		if objection := axioms.Admit(c.Statement()); objection != "" {
			if s.statuses[n], s.barred[n] = fact.Candidate, objection; c.IsA() {
				s.graph.RemoveParent(c.Subject, c.Object)
			}
		}
	}
}
