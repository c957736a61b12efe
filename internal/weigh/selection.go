package weigh

import (
	"cmp"
	"context"

	"espalier/internal/base/parallel"
	"espalier/internal/engine/mln/cnf"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/consistency"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/propose"
	"espalier/internal/weigh/relation"
	"espalier/internal/weigh/taxonomy"
)

// selection is the ground Markov logic network of a run. Atom n stands for claim n.
type selection struct {
	graph  *taxonomy.Graph
	stated *consistency.Stated
	jobs   int

	claims   []claim.Claim
	statuses []fact.Status
	problem  cnf.Problem
	ties     []propose.Clause
	// barred says, for each claim that broke a constraint, which.
	barred map[int]string
	// waiting holds the claims that only lack a place for a term, each with that term.
	waiting map[int]taxonomy.Node
}

func newSelection(graph *taxonomy.Graph, jobs int) *selection {
	return &selection{graph: graph, stated: consistency.NewStated(graph.Hierarchy), jobs: jobs, barred: map[int]string{}}
}

// add gives a claim its atom. What the ontology entails is a hard clause.
func (s *selection) add(c claim.Claim) {
	if c.Text != "" {
		c.Object, c.Property = c.Subject, textProperty(&c)
	}
	atom, status := s.problem.NewVariable(), fact.Candidate
	switch {
	case s.stated.Entails(c.Statement(), c.Predicate):
		status = fact.Known
		s.problem.AddHard(cnf.Pos(atom))
	case c.Held != "":
		if c.Property != claim.NoProperty {
			s.barred[len(s.claims)] = c.Held
		}
		s.problem.AddHard(cnf.Neg(atom))
	case c.IsRequest():
		s.problem.AddHard(cnf.Neg(atom))
	default:
		const atThreshold = 1e-6 // a claim right at the threshold is added
		s.problem.Add(c.Weight+atThreshold, cnf.Pos(atom))
	}
	s.claims, s.statuses = append(s.claims, c), append(s.statuses, status)
}

// textProperty gives the property of a value. The other texts have none.
func textProperty(c *claim.Claim) ontology.PropertyID {
	if c.Predicate == fact.HasSynonym || c.Predicate == fact.HasDefinition {
		return claim.NoProperty
	}
	return c.Property
}

// reserve makes room for more claims, and clauses between two of them.
func (s *selection) reserve(claims, clauses int) {
	s.claims = append(make([]claim.Claim, 0, len(s.claims)+claims), s.claims...)
	s.statuses = append(make([]fact.Status, 0, cap(s.claims)), s.statuses...)
	s.problem.Grow(claims+clauses, claims+2*clauses)
}

// addRelations adds the claims of relations, and the soft clauses by which they support one another.
func (s *selection) addRelations(judged *relation.Result) {
	first := int32(len(s.claims))
	s.reserve(len(judged.Claims), len(judged.Clauses))
	for _, c := range judged.Claims {
		s.add(c)
	}
	for _, clause := range judged.Clauses {
		literals := []cnf.Literal{cnf.Pos(first + clause.Head)}
		for _, body := range clause.Body {
			literals = append(literals, cnf.Neg(first+body))
		}
		s.problem.Add(clause.Weight, literals...)
	}
}

// solve finds the most probable consistent world, and leaves its is-a claims in the graph.
func (s *selection) solve(ctx context.Context) error {
	_, err := consistency.Solve(ctx, &s.problem, s.jobs, s.admit)
	return err
}

// admit takes a world's claims into the graph, surest first, and gives the conflicts that keep any out.
func (s *selection) admit(world []bool) []consistency.Conflict {
	var chosen []int
	s.waiting = map[int]taxonomy.Node{}
	for n, status := range s.statuses {
		if status == fact.Added || status == fact.Candidate {
			s.statuses[n] = fact.Candidate
			if world[n] {
				chosen = append(chosen, n)
			}
		}
	}
	s.sortSurestFirst(chosen)
	checker := consistency.New(s.graph.Hierarchy, s.graph)
	var conflicts []consistency.Conflict
	for _, n := range chosen {
		if conflict, found := checker.Admit(n, s.claims[n].Statement()); found {
			conflicts = append(conflicts, conflict)
		} else {
			s.statuses[n] = fact.Added
		}
	}
	s.dropUnanchored(chosen)
	for _, conflict := range conflicts {
		for i, n := range conflict.Statements {
			if _, explained := s.barred[n]; !explained || i == 0 {
				s.barred[n] = conflict.Reason
			}
		}
	}
	return conflicts
}

// sortSurestFirst puts is-a claims before relations, whose domains and ranges they settle.
func (s *selection) sortSurestFirst(claims []int) {
	type key struct {
		rank, claim int32
		weight      float64
	}
	keys := make([]key, len(claims))
	for i, n := range claims {
		keys[i] = key{claim: int32(n), weight: s.claims[n].Weight}
		if !s.claims[n].IsA() {
			keys[i].rank++
		}
	}
	parallel.Sort(s.jobs, keys, func(a, b key) int {
		return cmp.Or(int(a.rank-b.rank), cmp.Compare(b.weight, a.weight), int(a.claim-b.claim))
	})
	for i := range keys {
		claims[i] = int(keys[i].claim)
	}
}

// dropUnanchored takes back the claims that name a new term with no way up to the ontology.
func (s *selection) dropUnanchored(chosen []int) {
	for _, n := range chosen {
		c := &s.claims[n]
		ends := []taxonomy.Node{c.Subject, c.Object}
		if c.IsA() {
			ends = ends[1:]
		}
		for _, end := range ends {
			if s.statuses[n] == fact.Added && !s.graph.Climb(end, s.graph.IsTerm) {
				if s.statuses[n], s.waiting[n] = fact.Candidate, end; c.IsA() {
					s.graph.RemoveParent(c.Subject, c.Object)
				}
			}
		}
	}
}
