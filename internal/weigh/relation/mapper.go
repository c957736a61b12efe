package relation

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/property"
	"espalier/internal/weigh/taxonomy"
)

// A learned entailment maps a phrase to a property only on this much evidence, as the result is a logical claim.
const (
	minMappingShared = 4
	minMappingScore  = 1.2
)

// mapper finds the property that a triple stands for.
type mapper struct {
	*Merged
	// matches holds the properties that each relation has the words of, or entails.
	matches [][]property.Match
}

type match struct {
	property.Match
	// read is the probability that its sentences state the property, and clearly the same for those that are clear.
	// Both are 0 if only the phrase leads to it.
	read, clearly float64
}

func newMapper(s *Merged) *mapper {
	index := property.New(s.Graph.Ontology())
	relations := s.Triples.Relations
	m, learned := &mapper{s, make([][]property.Match, len(relations))}, make([]bool, len(relations))
	for id, relation := range relations {
		m.matches[id] = index.Matches(relation.Phrase)
	}
	for _, e := range s.Evidence.Entailments {
		if e.Shared < minMappingShared || e.Score < minMappingScore || len(m.matches[e.Premise]) > 0 || learned[e.Conclusion] {
			continue
		}
		for _, implied := range m.matches[e.Conclusion] {
			implied.Turned = implied.Turned != e.Turned
			m.matches[e.Premise], learned[e.Premise] = append(m.matches[e.Premise], implied), true
		}
	}
	return m
}

// match takes what the triple's sentences were read as, and failing that what its phrase is called.
func (m *mapper) match(place int32) (match, bool) {
	const likely = 0.5
	t := m.Triples.Triples[place]
	choose := func(matches ...property.Match) (property.Match, bool) {
		best, fit := property.Choose(m.Graph, matches, taxonomy.Node(t.Subject), taxonomy.Node(t.Object))
		return best, fit != property.Misfit
	}
	mentions := m.mentions(place)
	best := slices.MaxFunc(mentions, func(a, b *mention) int { return cmp.Compare(a.reading.Probability, b.reading.Probability) }).reading
	if best.Probability >= likely {
		if read, fits := choose(property.Match{Property: ontology.PropertyID(best.Property - 1), Turned: best.Turned}); fits {
			found := match{Match: read, read: float64(best.Probability)}
			for _, other := range mentions {
				if other.reading.Property == best.Property && other.reading.Turned == best.Turned && other.isClear() {
					found.clearly = max(found.clearly, float64(other.reading.Probability))
				}
			}
			return found, true
		}
	}
	named, fits := choose(m.matches[t.Relation]...)
	return match{Match: named}, fits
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
		return !slices.ContainsFunc(labelSenses, func(sense wordnet.Synset) bool {
			return slices.Contains(senses, sense) || senses[0].IsA(sense)
		})
	}
	return loose(subject, taxonomy.Node(t.Subject)) || loose(object, taxonomy.Node(t.Object))
}

// speaksOfAll reports whether some sentence says a triple of every member of the class that a property would have as its subject.
// None does of one of several options, or of "the sponge" that was just described.
func (s *Merged) speaksOfAll(place int32, subject taxonomy.Node) bool {
	return slices.ContainsFunc(s.mentions(place), func(m *mention) bool {
		own, other := m.subjectCues, m.objectCues
		if taxonomy.Node(m.triple.Subject) != subject {
			own, other = other, own
		}
		isSomeOne := own&(observation.Definite|settled) == observation.Definite && s.Graph.IsTerm(subject) && s.isParent[subject]
		isSome := own&(observation.Quantified|observation.Owned|observation.CutOf|observation.CutClause) != 0
		return !m.cues.HoldOfSome() && !isSomeOne && !isSome && other&observation.Alternative == 0
	})
}
