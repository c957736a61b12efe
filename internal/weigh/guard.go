package weigh

import (
	"context"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/guard"
	"espalier/internal/taxonomy"
	"espalier/internal/weigh/claim"
)

// reason puts the selected claims, surest first, to a reasoner. It knows the axioms that are too rich to ground
// as clauses: closures, defined classes and cardinalities.
func (s *selection) reason(ctx context.Context) error {
	ont := s.graph.Ontology()
	reasoner := guard.New(ont)
	if !reasoner.CanObject() {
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
		c := &s.claims[n]
		statement := guard.Statement{Subject: s.guardTerm(c.Subject), Object: s.guardTerm(c.Object)}
		if !c.IsA() {
			if c.Property == claim.NoProperty || ont.Properties[c.Property].Kind != ontology.ObjectProperty {
				continue
			}
			statement.Property = ont.Properties[c.Property].IRI
		}
		if objection := reasoner.Admit(statement); objection != "" {
			s.statuses[n], s.barred[n] = fact.Candidate, objection
			if c.IsA() {
				s.graph.RemoveParent(c.Subject, c.Object)
			}
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	s.dropUnanchored(added)
	return nil
}

func (s *selection) guardTerm(node taxonomy.Node) guard.Term {
	term := guard.Term{IRI: "urn:new:" + s.graph.Key(node), Label: s.graph.Label(node), Individual: s.graph.Individual(node)}
	if s.graph.IsTerm(node) {
		term.IRI = s.graph.Ontology().Terms[node].IRI
	}
	return term
}
