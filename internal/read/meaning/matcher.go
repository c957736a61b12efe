package meaning

import (
	"cmp"
	"math"
	"slices"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/language/pipeline"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/entity"
	"espalier/internal/read/value"
)

// Matcher reads sentences against a schema, on one thread.
type Matcher struct {
	// Lexicon is the schema's, unless it is replaced by one that notes what is asked.
	Lexicon *lexicon.Lexicon
	schema  *Schema
	scene   scene
	// analyzer and worker are made when first needed.
	analyzer *pipeline.Analyzer
	worker   *encoder.Worker
	cues     map[string]*cue
	lineages map[ontology.TermID][]ontology.TermID
	// nearnesses holds the Wu-Palmer similarities that were needed.
	nearnesses map[[2]wordnet.Synset]float32
	// passages holds what the reader made of the sentence's links, since a triple and a pair of names often have the same.
	passages map[[2]*end][2]views

	// The rest is scratch space.
	named          logistic.Vector
	hidden, odds   [2][]float32
	chosen, places []int32
	scored         []encoder.Match
	rows           row
	candidates     []Candidate
}

// NewMatcher makes a matcher with its own scratch space.
func (s *Schema) NewMatcher() *Matcher {
	return &Matcher{
		schema: s, cues: map[string]*cue{}, lineages: map[ontology.TermID][]ontology.TermID{}, places: make([]int32, len(s.entries)),
		passages: map[[2]*end][2]views{}, nearnesses: map[[2]wordnet.Synset]float32{}, Lexicon: s.scope.Lexicon,
	}
}

// Candidate is a property that a link may state.
type Candidate struct {
	Property ontology.PropertyID
	// Turned says that the link's second end is the subject.
	Turned bool
	// Slot is nil for an object property.
	Slot *value.Slot
	// Features is the second network's input.
	Features    []float32
	Probability float64

	entry *entry
	// judged is the second network's log-odds, score the reader's, and logOdds what the arbiter makes of both.
	judged, score, logOdds float32
	// behind is the reader's score less the best one.
	behind float32
}

// Candidates gives what a link is compared with. Subjects says which of its ends may be one. The result is valid until the next call.
func (m *Matcher) Candidates(l *Link, subjects [2]bool) []Candidate {
	return m.compare(l, subjects, m.recogniseBothWays(l), inFull)
}

func (m *Matcher) recogniseBothWays(l *Link) (odds [2]recognition) {
	m.gather(l)
	for side := range odds {
		if l.ends[0].Form == entity.Literal {
			m.odds[side] = append(m.odds[side][:0], slices.Repeat([]float32{-10}, len(m.schema.model.relations))...)
		} else {
			m.odds[side] = m.recognise(m.odds[side], l)
		}
		odds[side] = recognition{m.odds[side], slices.Max(m.odds[side])}
		l.reverse()
	}
	return odds
}

func (m *Matcher) compare(l *Link, subjects [2]bool, odds [2]recognition, within breadth) []Candidate {
	m.rows, m.candidates = m.rows[:0], m.candidates[:0]
	for side := range odds {
		if subjects[side] {
			for _, i := range m.shortlist(l, odds, within) {
				e := &m.schema.entries[i]
				start := len(m.rows)
				features := append(m.describe(m.rows[start:], l, e, odds), make([]float32, compared)...)
				m.rows = append(m.rows, features...)
				m.candidates = append(m.candidates, Candidate{Property: e.id, Turned: side == 1, Slot: e.slot, Features: features, entry: e})
			}
		}
		l.reverse()
		odds[0], odds[1] = odds[1], odds[0]
	}
	for i := range compared {
		best := float32(math.Inf(-1))
		for _, c := range m.candidates {
			best = max(best, c.Features[i])
		}
		for _, c := range m.candidates {
			c.Features[len(c.Features)-compared+i] = c.Features[i] - best
		}
	}
	return m.candidates
}

// Judge is Candidates, in the order of the second network's log-odds.
func (m *Matcher) Judge(l *Link, subjects [2]bool) []Candidate {
	return m.judge(m.Candidates(l, subjects))
}

func (m *Matcher) judge(candidates []Candidate) []Candidate {
	for i := range candidates {
		candidates[i].logOdds = m.through(m.schema.model.judge, candidates[i].Features)[0]
		candidates[i].judged = candidates[i].logOdds
	}
	sortByOdds(candidates)
	return candidates
}

func sortByOdds(candidates []Candidate) {
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.logOdds, a.logOdds) })
}

// through runs a network of three layers. The result is valid until the next call.
func (m *Matcher) through(layers []layer, features []float32) []float32 {
	m.hidden[0] = rectify(layers[0].apply(m.hidden[0], features))
	m.hidden[1] = rectify(layers[1].apply(m.hidden[1], m.hidden[0]))
	m.hidden[0] = layers[2].apply(m.hidden[0], m.hidden[1])
	return m.hidden[0]
}

// Read is Candidates with their probabilities, likeliest first. Each step costs several times the one before, and is only taken
// if a property that matters may win: a glance at the likest few, the whole shortlist, and the reader.
func (m *Matcher) Read(l *Link, subjects [2]bool, matters func(ontology.PropertyID) bool) []Candidate {
	const hopeless = -3
	if !m.mayFill(l, subjects, matters) {
		return nil
	}
	odds := m.recogniseBothWays(l)
	if len(m.schema.entries) > fewEntries {
		if likest := m.judge(m.compare(l, subjects, odds, breadth{glanced, matters})); len(likest) == 0 || likest[0].logOdds < hopeless {
			return nil
		}
	}
	candidates := m.judge(m.compare(l, subjects, odds, inFull))
	if running := inTheRunning(candidates); slices.ContainsFunc(running, func(c Candidate) bool { return matters(c.Property) }) {
		candidates = m.Arbitrate(l, running)
	}
	return m.compete(l, subjects, candidates)
}

// compete weighs a candidate against there being no property at all, and against the others, but for those that mean the same.
func (m *Matcher) compete(l *Link, subjects [2]bool, candidates []Candidate) []Candidate {
	const weighed, negligible = 3, 6
	for i := range candidates[:min(len(candidates), weighed)] {
		c := &candidates[i]
		against := math.Exp(-float64(c.logOdds))
		for j := range candidates {
			if rival := &candidates[j]; rival.logOdds > c.logOdds-negligible && !m.meanTheSame(c, rival) {
				against += math.Exp(float64(rival.logOdds - c.logOdds))
			}
		}
		if c.Probability = 1 / (1 + against); !l.hasWordsFor(c) {
			c.Probability /= 2
		}
	}
	// Of two that mean the same, the one that the ontology describes is the one that its editors use.
	if len(candidates) > 0 && candidates[0].entry.isBare() && m.schema.isDescribed {
		best := candidates[0]
		if at := slices.IndexFunc(candidates, func(c Candidate) bool {
			return !c.entry.isBare() && c.logOdds > best.logOdds-negligible/2 && m.meanTheSame(&best, &c)
		}); at > 0 {
			candidates[0], candidates[at] = candidates[at], best
			candidates[0].Probability = best.Probability
		}
	}
	// What holds both ways is given in the sentence's order.
	if len(candidates) > 0 && candidates[0].Turned && subjects[0] {
		along := candidates[0]
		if along.Turned = false; m.meanTheSame(&candidates[0], &along) {
			candidates[0] = along
		}
	}
	return candidates
}

// hasWordsFor is false if only their classes speak for a relation between two kinds, which is never enough to add it:
// the wording is neither like the property's name, nor that of a relation which is so named, nor a plain "have".
func (l *Link) hasWordsFor(c *Candidate) bool {
	const alike, recognised = 0.45, -0.25
	subject := l.ends[0]
	if c.Turned {
		subject = l.ends[1]
	}
	isHaving := len(l.path) == 1 && l.path[0].base == "have"
	return subject.Form != entity.Noun || isHaving || c.Features[0] >= alike || c.Features[2] >= recognised
}

func (m *Matcher) meanTheSame(a, b *Candidate) bool {
	const synonymous = 0.85
	one, other, turned := a.entry, b.entry, a.Turned != b.Turned
	stated := &m.schema.scope.Ontology.Properties[a.Property]
	if a.Property == b.Property && (!turned || one.symmetric) || turned && slices.Contains(stated.Inverses, b.Property) {
		return true
	}
	if !turned && (slices.Contains(stated.Parents, b.Property) ||
		slices.Contains(m.schema.scope.Ontology.Properties[b.Property].Parents, a.Property)) {
		return true
	}
	if len(one.kin) > 0 && len(other.kin) > 0 {
		k, l := one.kin[0], other.kin[0]
		if k.relation == l.relation && min(k.likeness, l.likeness) >= synonymous {
			return turned == (k.opposite != l.opposite) || m.schema.model.relations[k.relation].Symmetric
		}
	}
	loss, opposite := one.against(&other.name)
	return turned == opposite && likeness(one.vector, other.vector)-loss >= synonymous
}
