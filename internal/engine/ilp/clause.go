package ilp

import (
	"math/bits"
	"slices"

	"espalier/internal/engine/prolog"
)

// part is some body literals that share no local variable with the rest, in the order in which they are proved.
type part struct {
	literals []*literal
	// key is the same for parts that differ only in the names of their local variables.
	key uint64
}

// clause is a subset of a bottom clause.
type clause struct {
	*bottom
	parts []part
	merit
}

func (c *clause) body() []*literal {
	var body []*literal
	for _, each := range c.parts {
		body = append(body, each.literals...)
	}
	return body
}

func (c *clause) isRecursive() bool {
	return slices.ContainsFunc(c.parts, func(p part) bool {
		return slices.ContainsFunc(p.literals, func(l *literal) bool { return l.recursive })
	})
}

// bindsOutputs reports whether the body has every output of the head.
func (c *clause) bindsOutputs() bool {
	for place, arg := range c.headArgs {
		if c.head.isOutput(place) && arg.Int() == place &&
			!slices.ContainsFunc(c.body(), func(l *literal) bool { return slices.Contains(l.args, arg) }) {
			return false
		}
	}
	return true
}

func (c *clause) terms() (head prolog.Term, body []prolog.Term) {
	for _, l := range c.body() {
		body = append(body, l.fill(l.args))
	}
	// Number the variables without gaps, for a proof takes a cell for each number.
	numbers := map[prolog.Term]prolog.Term{}
	renumber := func(variable prolog.Term) prolog.Term {
		if numbers[variable] == 0 {
			numbers[variable] = prolog.Var(len(numbers))
		}
		return numbers[variable]
	}
	head = c.head.fill(c.headArgs).Replace(renumber)
	for i := range body {
		body[i] = body[i].Replace(renumber)
	}
	return head, body
}

// term gives the clause as head :- body.
func (c *clause) term() prolog.Term {
	head, body := c.terms()
	return prolog.Compound(":-", head, conjunction(body))
}

func conjunction(goals []prolog.Term) prolog.Term {
	body := prolog.True
	for _, goal := range slices.Backward(goals) {
		body = prolog.Compound(",", goal, body)
	}
	return body
}

// arranger puts the literals of a bottom clause's subsets in order.
type arranger struct {
	*bottom
	// numbers gives each local variable its rank by first use, or 0. It is all zero between calls.
	numbers []uint64
}

func newArranger(b *bottom) arranger { return arranger{b, make([]uint64, b.variables)} }

// arrange sorts connected literals in place. Of those whose inputs are bound, a test goes first.
// The order is nearly canonical, so that variants of a part seldom get different keys.
func (a arranger) arrange(literals []*literal) part {
	key, numbered := uint64(a.head.number), uint64(len(a.headArgs))
	for done := range literals {
		best, bestRank := done, ^uint64(0)
		for i := done; i < len(literals) && done+1 < len(literals); i++ {
			if rank := a.rank(literals[i]); rank < bestRank {
				best, bestRank = i, rank
			}
		}
		next := literals[best]
		copy(literals[done+1:], literals[done:best])
		literals[done] = next
		key = mix(key, next.shape)
		for _, arg := range next.args {
			switch {
			case a.isLocal(arg):
				if a.numbers[arg.Int()] == 0 {
					numbered++
					a.numbers[arg.Int()] = numbered
				}
				key = mix(key, a.numbers[arg.Int()])
			case arg.IsVar():
				key = mix(key, uint64(arg.Int()))
			}
		}
	}
	for _, l := range literals {
		for _, arg := range l.args {
			if arg.IsVar() {
				a.numbers[arg.Int()] = 0
			}
		}
	}
	return part{literals, key}
}

// rank is lowest for the literal to prove next, and highest for one that is not ready.
func (a arranger) rank(l *literal) uint64 {
	const binds, unattached, free = 1 << 62, 1 << 61, 1 << 55
	// The more constants a literal has, the fewer answers.
	class, hash := unattached|uint64(maxPlaces-bits.OnesCount32(uint32(l.constants)))*free, l.shape
	for place, arg := range l.args {
		switch {
		case !arg.IsVar():
		case !a.isLocal(arg):
			hash = hash*31 + uint64(arg.Int())
		case a.numbers[arg.Int()] != 0:
			class &^= unattached
			hash = hash*31 + a.numbers[arg.Int()]
		case l.inputs.has(place):
			return ^uint64(0)
		default:
			class |= binds
		}
	}
	return class | hash%free
}

// split groups literals that are connected through open variables, and keeps their order within each group.
func split(literals []*literal, open func(prolog.Term) bool) [][]*literal {
	leader := make([]int, len(literals))
	find := func(i int) int {
		for leader[i] != i {
			leader[i] = leader[leader[i]]
			i = leader[i]
		}
		return i
	}
	firstUse := map[prolog.Term]int{}
	for i, l := range literals {
		leader[i] = i
		for _, arg := range l.args {
			if !open(arg) {
				continue
			}
			if earlier, used := firstUse[arg]; used {
				a, b := find(earlier), find(i)
				leader[max(a, b)] = min(a, b)
			} else {
				firstUse[arg] = i
			}
		}
	}
	groups := make([][]*literal, len(literals))
	for i, l := range literals {
		groups[find(i)] = append(groups[find(i)], l)
	}
	return slices.DeleteFunc(groups, func(group []*literal) bool { return group == nil })
}
