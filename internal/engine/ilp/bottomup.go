package ilp

import (
	"cmp"
	"slices"
)

// bottomUp is ProGolem's search. It drops from the bottom clause the literals that block another positive
// example, repeats that while the score rises, and then drops those that the negatives do not call for.
func (s *search) bottomUp(seed int) {
	order := newArranger(s.bottom)
	whole := order.clause(s.bottom.literals)
	whole.positives = s.examples[positive].weights[seed]
	beam := []*clause{whole}
	for !s.stopped() {
		var next []*clause
		for _, c := range beam {
			others := s.cover(&clause{bottom: s.bottom}, positive, s.open)
			if c != whole {
				covered, _ := s.measure(c)
				others.subtract(covered[0])
			}
			pool := s.shuffle(slices.DeleteFunc(slices.Collect(others.all()), func(i int) bool { return i == seed }))
			for _, example := range pool[:min(len(pool), s.Pairs)] {
				general := order.clause(s.generalise(c, example))
				if _, ended := s.measure(general); ended && s.judge.pureEnough(general.merit) && general.gain() > beam[0].gain() {
					next = append(next, general)
				}
			}
		}
		if len(next) == 0 {
			break
		}
		slices.SortStableFunc(next, func(a, b *clause) int { return cmp.Compare(b.gain(), a.gain()) })
		beam = next[:min(len(next), s.BeamWidth)]
	}
	s.offer(s.reduce(order, beam[0]))
}

// clause makes a clause of literals in which each input is bound by an earlier one.
func (a arranger) clause(literals []*literal) *clause {
	c := &clause{bottom: a.bottom}
	for _, group := range split(literals, a.isLocal) {
		arranged := a.arrange(group)
		if !slices.ContainsFunc(c.parts, func(other part) bool { return other.key == arranged.key }) {
			c.parts = append(c.parts, arranged)
		}
	}
	return c
}

func (s *search) inBottomOrder(c *clause) []*literal {
	used := map[*literal]bool{}
	for _, l := range c.body() {
		used[l] = true
	}
	return slices.DeleteFunc(slices.Clone(s.bottom.literals), func(l *literal) bool { return !used[l] })
}

// reduce drops runs of literals, from the end and ever shorter, as long as the clause gets no worse.
func (s *search) reduce(order arranger, c *clause) *clause {
	if _, ended := s.measure(c); !ended {
		c.merit = merit{}
	}
	literals := s.inBottomOrder(c)
	for run := (len(literals) + 1) / 2; run > 0; run /= 2 {
		for end := len(literals); end > 0 && !s.stopped(); end = min(end-run, len(literals)) {
			shorter := order.clause(s.bottom.connected(slices.Concat(literals[:max(end-run, 0)], literals[end:])))
			if _, ended := s.measure(shorter); ended && shorter.bindsOutputs() && s.noWorse(shorter.merit, c.merit) {
				c, literals = shorter, s.inBottomOrder(shorter)
			}
		}
	}
	return c
}

// noWorse allows more negatives only where that pays without counting the saving in length.
func (s *search) noWorse(shorter, longer merit) bool {
	if shorter.noise <= longer.noise && shorter.positives >= longer.positives {
		return true
	}
	longer.length = shorter.length
	return s.judge.pureEnough(shorter) && s.judge.better(shorter, longer)
}

// connected drops the literals whose inputs no earlier one binds.
func (b *bottom) connected(literals []*literal) []*literal {
	bound := make([]bool, b.variables)
	var kept []*literal
	for _, l := range literals {
		if !l.ready(func(variable int) bool { return variable < len(b.headArgs) || bound[variable] }) {
			continue
		}
		kept = append(kept, l)
		for _, arg := range l.args {
			if arg.IsVar() {
				bound[arg.Int()] = true
			}
		}
	}
	return kept
}

// ready reports whether all of a literal's inputs are bound.
func (l *literal) ready(isBound func(variable int) bool) bool {
	for place, arg := range l.args {
		if l.inputs.has(place) && !isBound(arg.Int()) {
			return false
		}
	}
	return true
}
