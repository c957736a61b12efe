package weigh

import (
	"context"

	"espalier/internal/fact"
	"espalier/internal/ontology/consistency"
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
	for _, n := range added {
		if err := ctx.Err(); err != nil {
			return err
		}
		c := &s.claims[n]
		if objection := axioms.Admit(c.Statement()); objection != "" {
			if s.statuses[n], s.barred[n] = fact.Candidate, objection; c.IsA() {
				s.graph.RemoveParent(c.Subject, c.Object)
			}
		}
	}
	s.dropUnanchored(added)
	return nil
}
