package relation

import (
	"cmp"
	"context"
	"slices"

	"espalier/internal/base/group"
	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/taxonomy"
)

// Merged is a pool whose mentions are merged into triples and indexed over the grown taxonomy.
// A triple is known by its place in Triples.
type Merged struct {
	Graph    *taxonomy.Graph
	Triples  support.Pool
	Evidence *support.Evidence

	pool *Mentions
	// asserted holds the mentions of each triple where byPlace has their numbers, best first.
	asserted []*mention
	byPlace  group.Lists
	// denials counts the sentences that negate each triple.
	denials []int32
	usage   []usage
	// isParent marks the terms that have some under them.
	isParent []bool
}

// Merge merges the mentions. The model says which of a triple's mentions is best.
func (p *Mentions) Merge(ctx context.Context, model logistic.Model, jobs int) (*Merged, error) {
	s := &Merged{Graph: p.graph, pool: p, Triples: support.Pool{Relations: p.relations}}
	if err := p.waiting.Drain(p.mentions.Append); err != nil {
		return nil, err
	}
	p.settleSenses(ctx, jobs)
	s.merge()
	s.asserted, s.Triples.Origins = make([]*mention, len(s.byPlace.All())), make([]uint64, len(s.denials))
	const batch = 2048
	err := parallel.Each(ctx, jobs, len(s.denials), batch, func() func(int) { return (&ranker{Merged: s, model: model}).rank })
	if err != nil {
		return nil, err
	}
	s.countUsage()
	s.markParents()
	s.Evidence = support.Gather(&s.Triples, support.Over(p.graph), jobs)
	return s, ctx.Err()
}

func (s *Merged) markParents() {
	ont := s.Graph.Ontology()
	s.isParent = make([]bool, len(ont.Terms))
	for i := 0; i < len(ont.Terms) && len(ont.Properties) > 0; i++ {
		for _, parent := range ont.Terms[i].Parents {
			s.isParent[parent] = true
		}
	}
}

// merge gives each asserted triple a place, and counts its denials.
func (s *Merged) merge() {
	mentions := &s.pool.mentions
	places, placeOf := make(map[support.Triple]int32, mentions.Len()), make([]int32, mentions.Len())
	s.Triples.Triples, s.Triples.Counts = make([]support.Triple, 0, mentions.Len()), make([]int32, 0, mentions.Len())
	for i, m := range mentions.All() {
		m.triple.Subject = int32(s.Graph.Canonical(taxonomy.Node(m.triple.Subject)))
		m.triple.Object = int32(s.Graph.Canonical(taxonomy.Node(m.triple.Object)))
		if placeOf[i] = -1; m.marks == 0 && m.triple.Subject != m.triple.Object {
			placeOf[i] = s.Triples.Add(places, m.triple, 0)
		}
	}
	s.byPlace = group.By(len(placeOf), len(places), func(i int) int32 { return placeOf[i] })
	s.denials = make([]int32, len(places))
	for _, m := range mentions.All() {
		if m.marks != 0 {
			if place, found := places[m.triple]; found {
				s.denials[place]++
			}
		}
	}
}

// ranker is one thread's space for ranking mentions.
type ranker struct {
	*Merged
	model    logistic.Model
	features logistic.Vector
	ranked   []ranked
	wordings []uint64
}

type ranked struct {
	mention int32
	score   float32
}

// rank lists a triple's mentions best first, and counts them, copies of a sentence once.
func (r *ranker) rank(place int) {
	numbers := r.byPlace.Of(int32(place))
	r.ranked, r.wordings = r.ranked[:0], r.wordings[:0]
	for _, number := range numbers {
		m, next := r.pool.mentions.At(int(number)), ranked{mention: number}
		if len(numbers) > 1 {
			r.features.Reset()
			m.describe(&r.features)
			next.score = float32(r.model.LogOdds(&r.features))
		}
		r.ranked, r.wordings = append(r.ranked, next), append(r.wordings, m.witness.Sentence.Wording)
	}
	slices.SortFunc(r.ranked, func(a, b ranked) int { return cmp.Or(cmp.Compare(b.score, a.score), int(a.mention-b.mention)) })
	for i, next := range r.ranked {
		r.mentions(int32(place))[i] = r.pool.mentions.At(int(next.mention))
	}
	slices.Sort(r.wordings)
	r.Triples.Origins[place], r.Triples.Counts[place] = r.wordings[0], int32(len(slices.Compact(r.wordings)))
}

func (s *Merged) mentions(place int32) []*mention {
	from, to := s.byPlace.Span(place)
	return s.asserted[from:to]
}

// Witness gives the best mention of a triple.
func (s *Merged) Witness(place int32) claim.Witness { return s.mentions(place)[0].witness }

// Words gives a triple as the output shows it.
func (s *Merged) Words(place int32) (subject, relation, object string) {
	t := s.Triples.Triples[place]
	return s.Graph.Label(taxonomy.Node(t.Subject)), s.Triples.Relations[t.Relation].Phrase, s.Graph.Label(taxonomy.Node(t.Object))
}

// Stated gives a triple as its best mention words it.
func (s *Merged) Stated(place int32) (subject, relation, object string) {
	m := s.mentions(place)[0]
	return s.pool.name(m.subjectName), s.Triples.Relations[m.triple.Relation].Phrase, s.pool.name(m.objectName)
}

// InScope marks the triples that have an argument in the part of the ontology that grows.
func (s *Merged) InScope() []bool {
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
