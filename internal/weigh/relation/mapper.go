package relation

import (
	"espalier/internal/judge"
	"espalier/internal/property"
	"espalier/internal/taxonomy"
)

// A learned entailment maps a phrase to a property only on this much evidence, as the result is a logical claim.
const (
	minMappingShared = 4
	minMappingScore  = 1.2
)

// mapper finds the property that a triple's phrase stands for.
type mapper struct {
	graph *taxonomy.Graph
	// matches holds the candidates of each relation, and learned says that they come from an entailment.
	matches [][]property.Match
	learned []bool
}

type match struct {
	property.Match
	// trusted says that one clear sentence is evidence enough.
	trusted bool
}

func newMapper(s *Study) *mapper {
	index := property.New(s.Graph.Ontology())
	relations := s.Triples.Relations
	m := &mapper{s.Graph, make([][]property.Match, len(relations)), make([]bool, len(relations))}
	for id, relation := range relations {
		m.matches[id] = index.Matches(relation.Phrase)
	}
	for _, e := range s.Evidence.Entailments {
		if e.Shared < minMappingShared || e.Score < minMappingScore || len(m.matches[e.Premise]) > 0 || m.learned[e.Conclusion] {
			continue
		}
		for _, implied := range m.matches[e.Conclusion] {
			m.matches[e.Premise] = append(m.matches[e.Premise], property.Match{Property: implied.Property, Turned: implied.Turned != e.Turned, ByRange: implied.ByRange})
			m.learned[e.Premise] = true
		}
	}
	return m
}

func (m *mapper) match(t judge.Triple) (match, bool) {
	best, fit := property.Choose(m.graph, m.matches[t.Relation], taxonomy.Node(t.Subject), taxonomy.Node(t.Object))
	return match{best, !m.learned[t.Relation] && (best.Literal || fit == property.Fits)}, fit != property.Misfit
}

// isSpecific reports whether both arguments name something: "the plant contains a substance" is clear, but empty.
// A term of the user's ontology always does.
func (s *Study) isSpecific(place int32) bool {
	t := s.Triples.Triples[place]
	subject, _, object := s.Stated(place)
	isTerm := func(node int32) bool {
		return s.Graph.IsTerm(taxonomy.Node(node)) && len(s.Graph.Ontology().Terms[node].Parents) > 0
	}
	return (isTerm(t.Subject) || !isEmpty(subject) && !isLocal(subject)) && (isTerm(t.Object) || !isEmpty(object))
}
