package ilp

import (
	"cmp"
	"slices"

	"espalier/internal/engine/prolog"
)

// plan proves a part by joining the stored answers of its literals.
type plan struct {
	head *head
	root *step
	// registers hold the values of the head's places, then the part's constants and local variables.
	registers []prolog.Term
}

// step looks up the answers of one literal. It holds if for one of them every step in then holds.
// Those share no unbound variable, so none is tried again because another failed.
type step struct {
	lookup
	// exact binds all that is known. It serves when lookup, which binds only inputs, finds too many answers.
	exact *lookup
	then  []*step
}

// lookup is one way to call a mode. An answer has a column for each place that the call does not bind.
type lookup struct {
	*background
	bound placeSet
	// general is set if the call leaves out known values, which columns then checks.
	general bool
	key     []int // registers
	columns []column
	// byExample remembers where each example last found the answers, which spares most a look in the hash table.
	byExample *[sides][]int32
}

// column binds a register to a column of an answer, or checks that they are equal.
type column struct {
	index, register int
	binds           bool
}

type planner struct {
	*evaluator
	*bottom
	plan *plan
	// terms holds the variable or constant of each register. A variable is there once it is bound.
	terms []prolog.Term
	// origins identifies the chain of calls that binds each local variable's register.
	origins map[int]uint64
}

func (e *evaluator) newPlan(b *bottom, literals []*literal) *plan {
	p := planner{evaluator: e, bottom: b, plan: &plan{head: b.head}, origins: map[int]uint64{}}
	for place := range b.headArgs {
		p.terms = append(p.terms, prolog.Var(place))
	}
	p.plan.root = p.step(literals)
	p.plan.registers = p.terms
	return p.plan
}

func (p *planner) isUnbound(arg prolog.Term) bool {
	return p.isLocal(arg) && !slices.Contains(p.terms, arg)
}

func (p *planner) register(arg prolog.Term) int {
	if at := slices.Index(p.terms, arg); at >= 0 {
		return at
	}
	p.terms = append(p.terms, arg)
	return len(p.terms) - 1
}

func (p *planner) step(literals []*literal) *step {
	first, rest := literals[0], literals[1:]
	var known placeSet
	for place, arg := range first.args {
		if !p.isUnbound(arg) {
			known |= 1 << place
		}
	}
	s := &step{lookup: p.lookup(first, known, known)}
	if first.relation && known != first.inputs {
		exact := s.lookup
		s.lookup, s.exact = p.lookup(first, first.inputs, known), &exact
	}
	if first.relation {
		p.indexByExample(&s.lookup)
	}
	switch len(rest) {
	case 0:
	case 1:
		s.then = []*step{p.step(rest)}
	default:
		groups := split(rest, p.isUnbound)
		slices.SortStableFunc(groups, func(a, b []*literal) int { return len(a) - len(b) })
		for _, group := range groups {
			s.then = append(s.then, p.step(group))
		}
	}
	return s
}

func (p *planner) lookup(l *literal, bound, known placeSet) lookup {
	call := lookup{background: l.background, bound: bound, general: bound != known}
	for place, arg := range l.args {
		if bound.has(place) {
			call.key = append(call.key, p.register(arg))
			continue
		}
		next := column{len(call.columns), p.register(arg), !known.has(place) && slices.Index(l.args, arg) == place}
		if known.has(place) {
			// Check before binding, for most answers fail.
			call.columns = slices.Insert(call.columns, 0, next)
		} else {
			call.columns = append(call.columns, next)
		}
	}
	return call
}

// indexByExample lets the calls that are reached from the head in the same way share an index.
// Below the first layer that pays only where the hash table outgrows the processor's cache.
func (p *planner) indexByExample(call *lookup) {
	large := len(p.examples[positive].atoms)+len(p.examples[negative].atoms) >= minParallel
	identity := mix(uint64(p.head.number), call.identity())
	for _, register := range call.key {
		if register >= len(p.headArgs) && !large {
			return
		}
		identity = mix(identity, cmp.Or(p.origins[register], uint64(min(register, len(p.headArgs)))))
	}
	for _, c := range call.columns {
		if c.binds && large {
			p.origins[c.register] = mix(identity, uint64(c.index))
		}
	}
	index := p.exampleIndexes[identity]
	if index == nil {
		index = new([sides][]int32)
		for s := range sides {
			index[s] = make([]int32, len(p.examples[s].atoms))
			p.cacheWords += len(index[s]) / 2
		}
		p.exampleIndexes[identity] = index
	}
	call.byExample = index
}

// identity tells calls apart that may have different answers for the same key.
func (l *lookup) identity() uint64 {
	identity := uint64(l.number)<<33 | uint64(l.bound)
	if l.general {
		identity |= 1 << 32
	}
	return identity
}
