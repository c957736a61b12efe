package ilp

import (
	"cmp"
	"slices"
)

// generalEffort limits the answers that are looked at to decide whether one literal blocks one example.
const generalEffort = 2000

// bottomUp is ProGolem's search. It drops from the bottom clause the literals that block another positive
// example, repeats that while the score rises, and then drops those that the negatives do not call for.
func (s *search) bottomUp(seed int) {
	order := newArranger(s.bottom)
	beam := []*clause{order.clause(s.bottom.literals)}
	beam[0].merit = merit{positives: s.examples[positive].weights[seed], length: len(s.bottom.literals)}
	// Long clauses are judged without their length, which reduction will cut.
	worth := func(c *clause) float64 { return c.positives - c.negatives }
	for round := 0; !s.stopped(); round++ {
		var next []*clause
		for _, c := range beam {
			others := slices.Clone(s.open)
			others.intersect(others, s.matches(s.bottom)[positive])
			if round > 0 {
				covered, _ := s.measure(c)
				others.subtract(covered[0])
			}
			pool := slices.DeleteFunc(slices.Collect(others.all()), func(i int) bool { return i == seed })
			s.shuffle(pool)
			for _, example := range pool[:min(len(pool), s.Pairs)] {
				general := order.clause(s.generalise(c, example))
				if _, ended := s.measure(general); ended && s.tolerable(general.merit) && worth(general) > worth(beam[0]) {
					next = append(next, general)
				}
			}
		}
		if len(next) == 0 {
			break
		}
		slices.SortStableFunc(next, func(a, b *clause) int { return cmp.Compare(worth(b), worth(a)) })
		beam = next[:min(len(next), s.BeamWidth)]
		s.offer(s.reduce(order, beam[0]))
	}
	if beam[0].length == len(s.bottom.literals) {
		s.offer(s.reduce(order, beam[0]))
	}
}

// tolerable reports whether further generalising could make a clause acceptable.
func (s *search) tolerable(m merit) bool {
	return s.Evaluation == PositivesOnly || m.noise <= s.Noise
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

// generalise gives the literals of a clause that remain when each that blocks an example is dropped in turn:
// the asymmetric relative minimal generalisation.
func (s *search) generalise(c *clause, example int) []*literal {
	var kept []*literal
	bound := make([]bool, s.bottom.variables)
	p := s.provers[s.owner(example)]
	for _, l := range s.inBottomOrder(c) {
		if !s.bottom.ready(l, bound) || s.stopped() {
			continue
		}
		if !l.recursive {
			groups := split(append(kept, l), s.bottom.isLocal)
			group := groups[slices.IndexFunc(groups, func(group []*literal) bool { return group[len(group)-1] == l })]
			plan := s.newPlan(s.bottom, group)
			p.load(plan)
			proved, _ := p.proves(plan, positive, example, generalEffort)
			if s.err = cmp.Or(s.err, p.err); !proved {
				continue
			}
		} else if !s.provesRecursively(append(kept, l), example) {
			continue
		}
		kept = append(kept, l)
		markBound(l, bound)
	}
	return kept
}

func (s *search) provesRecursively(literals []*literal, example int) bool {
	rule := (&clause{bottom: s.bottom, parts: []part{{literals: literals}}}).term()
	s.assume(append(clauseTerms(s.theory), rule))
	set := newBitset(len(s.examples[positive].atoms))
	set.add(example)
	return s.solveAll(rule, positive, set, true) && set.has(example)
}

func (s *search) inBottomOrder(c *clause) []*literal {
	body := c.body()
	return slices.DeleteFunc(slices.Clone(s.bottom.literals), func(l *literal) bool { return !slices.Contains(body, l) })
}

func (b *bottom) ready(l *literal, bound []bool) bool {
	for place, arg := range l.args {
		if l.inputs.has(place) && b.isLocal(arg) && !bound[arg.Int()] {
			return false
		}
	}
	return true
}

func markBound(l *literal, bound []bool) {
	for _, arg := range l.args {
		if arg.IsVar() {
			bound[arg.Int()] = true
		}
	}
}

// reduce drops runs of literals, from the end and ever shorter, as long as the clause gets no worse.
func (s *search) reduce(order arranger, c *clause) *clause {
	if _, ended := s.measure(c); !ended {
		c.merit = merit{}
	}
	literals := s.inBottomOrder(c)
	for run := (len(literals) + 1) / 2; run > 0 && !s.stopped(); run /= 2 {
		for end := len(literals); end > 0; end = min(end-run, len(literals)) {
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
	return s.judge.acceptable(shorter) && s.judge.better(shorter, longer)
}

// connected drops the literals whose inputs no earlier one binds.
func (b *bottom) connected(literals []*literal) []*literal {
	bound := make([]bool, b.variables)
	var kept []*literal
	for _, l := range literals {
		if b.ready(l, bound) {
			kept = append(kept, l)
			markBound(l, bound)
		}
	}
	return kept
}
