package meaning

import (
	"math"
	"slices"

	"espalier/internal/language/encoder"
)

// oddsUnit is what the arbiter's log-odds and scores are counted in.
const oddsUnit = 5

// inTheRunning gives the judged candidates that the reader could bring to be added, which are mostly none.
// It costs several times all else that is done for a link, and hardly ever makes a likely reading of an unlikely one.
func inTheRunning(judged []Candidate) []Candidate {
	const within = 8
	if len(judged) == 0 || judged[0].logOdds < 0 {
		return nil
	}
	if out := slices.IndexFunc(judged, func(c Candidate) bool { return c.logOdds < judged[0].logOdds-within }); out >= 0 {
		return judged[:out]
	}
	return judged
}

// Review puts a link to the reader, and gives a row for each of the candidates that Judge gave:
// how far it is behind the best for the second network and for the reader, and then the arbiter's input.
func (m *Matcher) Review(l *Link, candidates []Candidate) [][]float32 {
	if len(candidates) == 0 {
		return nil
	}
	reader, top := m.schema.model.Reader, &candidates[0]
	if m.worker == nil {
		m.worker = encoder.Default().NewWorker()
	}
	sides, found := m.passages[l.ends]
	if !found {
		sides = reader.read(m.worker, m.Passage(l))
		m.passages[l.ends] = sides
	}
	scores := make([]float32, len(candidates))
	for i, c := range candidates {
		s, side := reader.senseOf(m.worker, c.entry.label, c.entry.gloss), &sides[0]
		if c.Turned {
			side = &sides[1]
		}
		scores[i] = reader.score(side, &s.views) - s.usual
		candidates[i].score = scores[i]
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
		candidates[i].behind = scores[i] - best
		rows[i] = append([]float32{(c.logOdds - top.logOdds) / oddsUnit, candidates[i].behind / oddsUnit}, shared...)
	}
	return rows
}

// Arbitrate ranks the candidates anew. The arbiter says how far to trust the second network and the reader, and how likely
// a property is at all. It cannot favour one, so it treats those that it has never met as it treats the others.
func (m *Matcher) Arbitrate(l *Link, candidates []Candidate) []Candidate {
	rows := m.Review(l, candidates)
	if rows == nil {
		return nil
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
