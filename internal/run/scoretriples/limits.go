package scoretriples

import (
	"cmp"
	"slices"

	"espalier/internal/ontology/consistency"
	"espalier/internal/weigh/property"
	"espalier/internal/weigh/taxonomy"
)

// claim is a triple that says something in the ontology's terms, which its axioms may contradict.
type claim struct {
	consistency.Statement
	place int32
}

// claims gives the triples that make a logical claim, is-a first, and the surest first.
func (j *judging) claims(probabilities []float64) (claims []claim) {
	if !consistency.CanObject(j.Ontology) {
		return nil
	}
	index := property.New(j.Ontology)
	for id, relation := range j.pool.Relations {
		matches := index.Matches(relation.Phrase)
		key, negated := property.Fold(relation.Phrase)
		classifies := !negated && slices.Contains([]string{"be", "isa", "be kind of", "be type of"}, key.Text)
		for _, place := range j.evidence.WithRelation(int32(id)) {
			triple := j.pool.Triples[place]
			s := consistency.Statement{Subject: taxonomy.Node(triple.Subject), Property: consistency.IsA, Object: taxonomy.Node(triple.Object)}
			if classifies && j.pool.graph.IsTerm(s.Object) && s.Subject != s.Object || !classifies && j.relate(&s, matches) {
				claims = append(claims, claim{s, place})
			}
		}
	}
	slices.SortFunc(claims, func(a, b claim) int {
		return cmp.Or(int(min(a.Property, consistency.NoProperty)-min(b.Property, consistency.NoProperty)),
			cmp.Compare(probabilities[b.place], probabilities[a.place]), int(a.place-b.place))
	})
	return claims
}

// relate gives a statement the property that its phrase stands for, if there is one.
func (j *judging) relate(s *consistency.Statement, matches []property.Match) bool {
	if len(matches) == 0 {
		return false
	}
	match, fit := property.Choose(j.pool.graph, matches, s.Subject, s.Object)
	if fit == property.Misfit {
		// The start of a name may mean something else, but a property's own name means the property.
		if match = matches[0]; match.ByRange {
			return false
		}
	}
	if s.Property = match.Property; match.Turned {
		s.Subject, s.Object = s.Object, s.Subject
	}
	return true
}

// admit gives the conflicts among the claims that hold in a world.
func (j *judging) admit(claims []claim, world []bool) (conflicts []consistency.Conflict) {
	checker := consistency.New(j.pool.graph.Hierarchy, j.pool.graph)
	for _, c := range claims {
		if !world[c.place] {
			continue
		}
		if conflict, found := checker.Admit(int(c.place), c.Statement); found {
			conflicts = append(conflicts, conflict)
		}
	}
	return conflicts
}
