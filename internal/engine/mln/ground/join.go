package ground

import (
	"espalier/internal/engine/mln/cnf"
)

// run calls found with the open literals of each grounding that the evidence does not satisfy. It stops, and gives
// false, when found does or on an error.
func (f *frame) run(p *plan, found func(open []cnf.Literal) bool) bool {
	j := join{frame: f, plan: p, found: found}
	return !j.leavesOpen(p.checks) || j.from(0)
}

type join struct {
	*frame
	plan  *plan
	found func([]cnf.Literal) bool
	// open holds the unknown literals of the grounding so far.
	open  []cnf.Literal
	tuple []int32
}

// from runs the steps from a position on.
func (j *join) from(position int) bool {
	if position == len(j.plan.steps) {
		return j.finish()
	}
	s := &j.plan.steps[position]
	if s.index != nil {
		return j.fromIndex(position)
	}
	first, end := int32(0), j.slots[s.slot].domain.size()
	if s.copyOf != noSlot {
		first, end = j.values[s.copyOf], j.values[s.copyOf]+1
	}
	mark := len(j.open)
	for value := first; value < end; value++ {
		j.values[s.slot], j.open = value, j.open[:mark]
		if !j.tick() || j.leavesOpen(s.checks) && !j.from(position+1) {
			return false
		}
	}
	return true
}

func (j *join) fromIndex(position int) bool {
	s := &j.plan.steps[position]
	j.tuple = pick(j.tuple, j.values, s.key)
	key := s.index.keys.find(j.tuple, false)
	if key < 0 {
		return true
	}
	mark := len(j.open)
	for _, atom := range s.index.atoms.Of(key) {
		j.open = j.open[:mark]
		if !j.tick() || j.bind(s, atom) && j.leavesOpen(s.checks) && !j.from(position+1) {
			return false
		}
	}
	return true
}

// bind gives the step's variables an atom's constants, and tells whether a repeated variable allows that.
func (j *join) bind(s *step, atom int32) bool {
	for position, value := range s.source.relation.atoms.at(atom) {
		if slot := s.source.slots[position]; s.fresh[position] {
			j.values[slot] = value
		} else if j.values[slot] != value {
			return false
		}
	}
	if state := s.source.relation.states[atom]; state >= 0 {
		j.open = append(j.open, cnf.Neg(state))
	}
	return true
}

// leavesOpen tells whether none of the literals is known to be true, and notes those that are unknown.
func (j *join) leavesOpen(literals []literal) bool {
	for i := range literals {
		l := &literals[i]
		if l.relation == nil {
			if (j.values[l.slots[0]] == j.values[l.slots[1]]) == l.positive {
				return false
			}
			continue
		}
		j.tuple = pick(j.tuple, j.values, l.slots)
		if state := j.state(l.relation, j.tuple); state >= 0 {
			j.open = append(j.open, cnf.Is(state, l.positive))
		} else if (state == knownTrue) == l.positive {
			return false
		}
	}
	return true
}

// finish adds a literal for each way in which an exception can fail, and hands the grounding over.
func (j *join) finish() bool {
	for _, exception := range j.plan.exceptions {
		undecided := j.run(exception, func(open []cnf.Literal) bool {
			if len(open) > 0 {
				j.open = append(j.open, j.failureOf(open))
			}
			return len(open) > 0
		})
		if !undecided {
			return j.err == nil
		}
	}
	return j.found(j.open)
}
