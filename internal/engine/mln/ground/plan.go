package ground

import (
	"math"
	"slices"

	"espalier/internal/engine/mln/syntax"
)

// A plan is the order in which a clause's variables get their values. Only values that leave the clause open go on.
type plan struct {
	// checks are the literals that need none of those variables.
	checks     []literal
	steps      []step
	exceptions []*plan
	// groundings estimates the open groundings, and work the values tried.
	groundings, work float64
	// distinct tells that each variable stands in an atom of an open predicate, so that groundings seldom merge.
	distinct bool
}

// A step gives values to some variables, and then checks the literals that this completes.
type step struct {
	// With an index, the values come from the atoms that make source false. Its bound slots are the key.
	index  *index
	source literal
	key    []int
	// fresh marks the positions of source that set a slot. The others must agree with theirs.
	fresh []bool

	// Without one, a slot takes each value of its domain, or only that of the slot copyOf.
	slot, copyOf int

	checks []literal
}

const noSlot = -1

// planOf orders a clause's variables greedily, each time by the step that leaves the fewest bindings.
func (f *frame) planOf(c clause, depth int) *plan {
	unbound, pending := f.slotsAt(c, depth), slices.Clone(c.literals)
	p := &plan{groundings: 1, distinct: f.opensEveryVariable(c)}
	takeChecks := func() (checks []literal) {
		pending = slices.DeleteFunc(pending, func(l literal) bool {
			complete := !slices.ContainsFunc(l.slots, func(s int) bool { return slices.Contains(unbound, s) })
			if complete {
				checks = append(checks, l)
				p.groundings *= f.shareLeftOpen(l)
			}
			return complete
		})
		// Evidence goes first, so that atoms are seldom made for a grounding that it then decides.
		slices.SortStableFunc(checks, func(a, b literal) int { return a.openness() - b.openness() })
		return checks
	}
	p.checks = takeChecks()
	for len(unbound) > 0 {
		next, source, fanOut := f.bestStep(pending, unbound)
		if source >= 0 {
			pending = slices.Delete(pending, source, source+1)
		}
		unbound = slices.DeleteFunc(unbound, func(s int) bool { return s == next.slot || slices.Contains(next.source.slots, s) })
		p.groundings *= fanOut
		p.work += p.groundings
		next.checks = takeChecks()
		p.steps = append(p.steps, next)
	}
	for _, exception := range c.exceptions {
		inner := f.planOf(exception, depth+1)
		p.exceptions = append(p.exceptions, inner)
		p.work += p.groundings * inner.work
	}
	return p
}

// bestStep gives the next step, the pending literal that it uses up or -1, and its mean number of values.
func (f *frame) bestStep(pending []literal, unbound []int) (best step, source int, fanOut float64) {
	fanOut = math.Inf(1)
	for i, l := range pending {
		switch {
		case l.positive:
		case l.relation == nil:
			if first, second := slices.Contains(unbound, l.slots[0]), slices.Contains(unbound, l.slots[1]); first && !second {
				return step{slot: l.slots[0], copyOf: l.slots[1]}, i, 1
			} else if second && !first {
				return step{slot: l.slots[1], copyOf: l.slots[0]}, i, 1
			}
		case l.relation.closed():
			if candidate, size := joinStep(l, unbound); size < fanOut {
				best, source, fanOut = candidate, i, size
			}
		}
	}
	if best.index != nil {
		return best, source, fanOut
	}
	// No index helps, so a whole domain is tried: the one after which the fewest bindings are left.
	least := math.Inf(1)
	for _, s := range unbound {
		size := float64(f.slots[s].domain.size())
		left := size
		for _, l := range pending {
			if !slices.ContainsFunc(l.slots, func(other int) bool { return other != s && slices.Contains(unbound, other) }) {
				left *= f.shareLeftOpen(l)
			}
		}
		if left < least {
			best, fanOut, least = step{slot: s, copyOf: noSlot}, size, left
		}
	}
	return best, -1, fanOut
}

func joinStep(l literal, unbound []int) (s step, fanOut float64) {
	s = step{source: l, slot: noSlot}
	var positions []int
	for position, slot := range l.slots {
		free := slices.Contains(unbound, slot)
		s.fresh = append(s.fresh, free && slices.Index(l.slots, slot) == position)
		if !free {
			positions, s.key = append(positions, position), append(s.key, slot)
		}
	}
	s.index = l.relation.indexOn(positions)
	possible := l.relation.listed[syntax.True] + l.relation.listed[syntax.Unknown]
	return s, float64(possible) / max(float64(s.index.keys.count), 1)
}

// shareLeftOpen estimates the share of a literal's groundings that the evidence does not make true.
func (f *frame) shareLeftOpen(l literal) float64 {
	r := l.relation
	if r == nil {
		same := 1 / max(float64(f.slots[l.slots[0]].domain.size()), 1)
		if l.positive {
			return 1 - same
		}
		return same
	}
	space := max(r.atoms.space, 1)
	switch {
	case l.positive:
		return 1 - float64(r.listed[syntax.True])/space
	case r.closed():
		return float64(r.listed[syntax.True]+r.listed[syntax.Unknown]) / space
	default:
		return 1 - float64(r.listed[syntax.False])/space
	}
}

// openness is 1 if a literal can be unknown, and else 0.
func (l literal) openness() int {
	if l.relation == nil || l.relation.closed() && l.relation.listed[syntax.Unknown] == 0 {
		return 0
	}
	return 1
}

// isOpen tells whether the evidence can leave any grounding of the clause undecided.
func (c clause) isOpen() bool {
	return slices.ContainsFunc(c.literals, func(l literal) bool { return l.openness() > 0 }) ||
		slices.ContainsFunc(c.exceptions, clause.isOpen)
}
