package weigh

import (
	"context"

	"espalier/internal/fact"
	"espalier/internal/ontology/reasoner"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// guardAxioms takes back the added claims that break an axiom that the hard clauses do not hold,
// such as a class's definition, a closure or a cardinality.
func (s *selection) guardAxioms(ctx context.Context) error {
	ont := s.graph.Ontology()
	g := reasoner.New(ont)
	if !g.CanObject() {
		return nil
	}
	var added []int
	for n := range s.claims {
		if c := &s.claims[n]; s.statuses[n] == fact.Added && (c.IsA() || c.Property != claim.NoProperty) {
			added = append(added, n)
		}
	}
	s.sortSurestFirst(added)
	for _, n := range added {
		if err := ctx.Err(); err != nil {
			return err
		}
		c := &s.claims[n]
		statement := reasoner.Statement{Subject: s.guarded(c.Subject), Object: s.guarded(c.Object)}
		if !c.IsA() {
			statement.Property = ont.Properties[c.Property].IRI
		}
		if objection := g.Admit(statement); objection != "" {
			if s.statuses[n], s.barred[n] = fact.Candidate, objection; c.IsA() {
				s.graph.RemoveParent(c.Subject, c.Object)
			}
		}
	}
	s.dropUnanchored(added)
	return nil
}

func (s *selection) guarded(node taxonomy.Node) reasoner.Term {
	term := reasoner.Term{IRI: "new " + s.graph.Key(node), Label: s.graph.Label(node), Individual: s.graph.Individual(node)}
	if s.graph.IsTerm(node) {
		term.IRI = s.graph.Ontology().Terms[node].IRI
	}
	return term
}
