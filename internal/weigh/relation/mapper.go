package relation

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/property"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/taxonomy"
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

func newMapper(s *Merged) *mapper {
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

func (m *mapper) match(t support.Triple) (match, bool) {
	best, fit := property.Choose(m.graph, m.matches[t.Relation], taxonomy.Node(t.Subject), taxonomy.Node(t.Object))
	return match{best, !m.learned[t.Relation] && (best.Literal || fit == property.Fits)}, fit != property.Misfit
}

// isSpecific reports whether both arguments name something: "the plant contains a substance" is clear, but empty.
func (s *Merged) isSpecific(place int32) bool {
	subject, _, object := s.Stated(place)
	node := taxonomy.Node(s.Triples.Triples[place].Subject)
	isLeafward := s.Graph.IsTerm(node) && len(s.Graph.Ontology().Terms[node].Parents) > 0
	return (isLeafward || !isLocal(subject)) && !isEmpty(subject) && !isEmpty(object)
}

// isLooselyLinked reports whether an argument is an everyday word that only the ontology takes for a synonym of its
// term, as one does "inflammation" for synovitis. The sentence hardly means that term.
func (s *Merged) isLooselyLinked(place int32) bool {
	if s.Graph.LinksBySense() {
		return false
	}
	t := s.Triples.Triples[place]
	subject, _, object := s.Stated(place)
	loose := func(name string, node taxonomy.Node) bool {
		senses := wordnet.Senses(name)
		if s.Graph.MeansOther(node, name) {
			return true
		}
		if !s.Graph.IsTerm(node) || len(senses) == 0 || strings.Contains(name, " ") || strings.Contains(lexicon.Key(s.Graph.Label(node)), name) {
			return false
		}
		labelSenses := lexicon.WordNetSenses(s.Graph.Label(node))
		if len(labelSenses) == 0 {
			const manyKinds = 5
			return len(senses[0].Children()) >= manyKinds
		}
		// What is said of a narrower word, "greenfly" for aphid, is not said of something else.
		return !slices.ContainsFunc(labelSenses, func(sense wordnet.Synset) bool { return slices.Contains(senses, sense) || senses[0].IsA(sense) })
	}
	return loose(subject, taxonomy.Node(t.Subject)) || loose(object, taxonomy.Node(t.Object))
}

// isOnlyAnOption is true of "gin" in "made with a spirit such as gin or rum". A property would claim it of every cocktail.
func (s *Merged) isOnlyAnOption(place int32) bool {
	const option = observation.Alternative | observation.Exemplary
	return !slices.ContainsFunc(s.mentions(place), func(m *mention) bool { return m.objectCues&option != option })
}
