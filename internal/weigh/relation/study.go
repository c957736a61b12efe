package relation

import (
	"cmp"
	"slices"

	"espalier/internal/judge"
	"espalier/internal/logistic"
	"espalier/internal/taxonomy"
	"espalier/internal/weigh/claim"
)

// Study is a pool whose mentions are merged into triples and indexed over the grown taxonomy.
// A triple is known by its place in Triples.
type Study struct {
	Graph    *taxonomy.Graph
	Triples  judge.Pool
	Evidence *judge.Evidence

	pool *Pool
	// asserted holds the mentions of each triple from starts on, best first.
	asserted []*mention
	starts   []int32
	// denials counts the sentences that negate each triple.
	denials []int32
	usage   []usage
}

// Study merges the mentions. The model says which of a triple's mentions is best.
func (p *Pool) Study(model logistic.Model) *Study {
	s := &Study{Graph: p.graph, pool: p, Triples: judge.Pool{Relations: p.relations}}
	p.settleSenses()
	type ranked struct {
		place, mention int32
		score          float32
	}
	places := make(map[judge.Triple]int32, len(p.mentions))
	order := make([]ranked, 0, len(p.mentions))
	var v logistic.Vector
	for i := range p.mentions {
		m := &p.mentions[i]
		m.triple.Subject = int32(p.graph.Canonical(taxonomy.Node(m.triple.Subject)))
		m.triple.Object = int32(p.graph.Canonical(taxonomy.Node(m.triple.Object)))
		if m.marks == 0 && m.triple.Subject != m.triple.Object {
			v.Reset()
			m.describe(&v)
			order = append(order, ranked{s.Triples.Add(places, m.triple, 0), int32(i), float32(model.LogOdds(&v))})
		}
	}
	slices.SortFunc(order, func(a, b ranked) int {
		if a.place != b.place {
			return int(a.place - b.place)
		}
		return cmp.Or(cmp.Compare(b.score, a.score), int(a.mention-b.mention))
	})
	s.asserted, s.starts = make([]*mention, len(order)), make([]int32, len(places)+1)
	for i, r := range order {
		s.asserted[i], s.starts[r.place+1] = &p.mentions[r.mention], int32(i+1)
	}
	s.countWordings()
	s.denials = make([]int32, len(places))
	for i := range p.mentions {
		if m := &p.mentions[i]; m.marks != 0 {
			if place, found := places[m.triple]; found {
				s.denials[place]++
			}
		}
	}
	s.countUsage()
	s.Evidence = judge.Gather(&s.Triples, judge.Over(p.graph))
	return s
}

// countWordings counts each triple's mentions, copies of a sentence once.
func (s *Study) countWordings() {
	var wordings []uint64
	s.Triples.Origins = make([]uint64, len(s.Triples.Counts))
	for place := range s.Triples.Counts {
		wordings = wordings[:0]
		for _, m := range s.mentions(int32(place)) {
			wordings = append(wordings, m.witness.Sentence.Wording)
		}
		slices.Sort(wordings)
		s.Triples.Origins[place], s.Triples.Counts[place] = wordings[0], int32(len(slices.Compact(wordings)))
	}
}

func (s *Study) mentions(place int32) []*mention {
	return s.asserted[s.starts[place]:s.starts[place+1]]
}

// Witness gives the best mention of a triple.
func (s *Study) Witness(place int32) claim.Witness { return s.mentions(place)[0].witness }

// Words gives a triple as the output shows it.
func (s *Study) Words(place int32) (subject, relation, object string) {
	t := s.Triples.Triples[place]
	return s.Graph.Label(taxonomy.Node(t.Subject)), s.Triples.Relations[t.Relation].Phrase, s.Graph.Label(taxonomy.Node(t.Object))
}

// Stated gives a triple as its best mention words it.
func (s *Study) Stated(place int32) (subject, relation, object string) {
	m := s.mentions(place)[0]
	return s.pool.names[m.subjectName], s.Triples.Relations[m.triple.Relation].Phrase, s.pool.names[m.objectName]
}

// InScope marks the triples that have an argument in the part of the ontology that grows.
func (s *Study) InScope() []bool {
	const outside, inside = 1, 2
	known := make([]uint8, s.Graph.Len())
	inScope := func(node int32) bool {
		if known[node] == 0 {
			if known[node] = outside; s.Graph.InScope(taxonomy.Node(node)) {
				known[node] = inside
			}
		}
		return known[node] == inside
	}
	marks := make([]bool, len(s.Triples.Triples))
	for place, t := range s.Triples.Triples {
		marks[place] = inScope(t.Subject) || inScope(t.Object)
	}
	return marks
}
