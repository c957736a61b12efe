package meaning

import (
	"math"
	"os"
	"slices"
	"strconv"

	"espalier/internal/language/encoder"
)

var hopeless, certain, within = env("H", -7), env("C", 100), env("W", 100)

func env(k string, d float32) float32 {
	if v, err := strconv.ParseFloat(os.Getenv(k), 32); err == nil {
		return float32(v)
	}
	return d
}

// oddsUnit is what the arbiter's log-odds and scores are counted in.
const oddsUnit = 5

// Review puts a link to the reader, unless the candidates that Judge gave leave no doubt. It gives those that are still in the running,
// each with a row: how far it is behind the best for the second network and for the reader, and then the arbiter's input.
func (m *Matcher) Review(l *Link, candidates []Candidate) ([]Candidate, [][]float32) {
	reader := m.schema.model.Reader
	if reader == nil || len(candidates) == 0 {
		return nil, nil
	}
	top := &candidates[0]
	isRival := func(c Candidate) bool { return c.logOdds > top.logOdds-certain && !m.meanTheSame(top, &c) }
	if top.logOdds < hopeless || top.logOdds > certain && !slices.ContainsFunc(candidates[1:], isRival) {
		return nil, nil
	}
	if out := slices.IndexFunc(candidates, func(c Candidate) bool { return c.logOdds < top.logOdds-within }); out >= 0 {
		candidates = candidates[:out]
	}
	if m.worker == nil {
		m.worker = encoder.Default().NewWorker()
	}
	sides, scores := reader.read(m.worker, m.Passage(l)), make([]float32, len(candidates))
	for i, c := range candidates {
		s, side := reader.senseOf(m.worker, c.entry.label, c.entry.gloss), &sides[0]
		if c.Turned {
			side = &sides[1]
		}
		scores[i] = reader.score(side, &s.views) - s.usual
	}
	best, e := slices.Max(scores), top.entry
	var known float32
	if len(e.kin) > 0 {
		known = e.kin[0].likeness
	}
	shared := row{top.logOdds / oddsUnit, best / oddsUnit, (scores[0] - best) / oddsUnit, known}
	shared.add(top.Features[:compared]...)
	shared.flag(known > 0.95, e.gloss != "", len(e.domain)+len(e.ranges) > 0, e.slot != nil)
	rows := make([][]float32, len(candidates))
	for i, c := range candidates {
		rows[i] = append([]float32{(c.logOdds - top.logOdds) / oddsUnit, (scores[i] - best) / oddsUnit}, shared...)
	}
	return candidates, rows
}

// arbitrate ranks the candidates anew. The arbiter says how far to trust the second network and the reader, and how likely
// a property is at all. It cannot favour one, so it treats those that it has never met as it treats the others.
func (m *Matcher) arbitrate(l *Link, judged []Candidate) []Candidate {
	candidates, rows := m.Review(l, judged)
	if candidates == nil {
		return judged
	}
	out := m.through(m.schema.model.Reader.arbiter, rows[0][2:])
	trust := func(i int) float32 { return float32(math.Log1p(math.Exp(float64(out[i])))) }
	base, inJudge, inReader := out[2]+rows[0][2], trust(0), trust(1)
	for i, r := range rows {
		candidates[i].logOdds = oddsUnit * (base + float32(inJudge*r[0]) + float32(inReader*r[1]))
	}
	sortByOdds(candidates)
	return candidates
}
