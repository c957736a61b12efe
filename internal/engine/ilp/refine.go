package ilp

import "slices"

// maxAttempts limits the refinements of one size that are looked at for one clause, repeats included.
const maxAttempts = 20_000

// refiner adds a literal to a clause, together with the literals that supply its inputs. Alone, those often
// exclude no example, and a search that is led by coverage would never get past them.
type refiner struct {
	arranger
	parts []part
	// owner gives for each variable the number of its part, counted from 1, or one of the values below.
	owner []int
	// added is the new literal and its suppliers. The variables that only they bind are in fresh.
	added    []*literal
	fresh    []int
	size     int
	attempts int
	calls    uint64
	visit    func([]part) bool
	// fit works out the constants of a lazy literal that comes after some others.
	fit func(before []*literal, l *literal) *literal
	// outline is the same for refinements that differ only in their new variables. Those in settled are passed over.
	outline uint64
	settled [1024]uint64
	// scratch space for the result
	merged []*literal
	result []part
}

const (
	unbound = 0
	inHead  = -1
)

func newRefiner(b *bottom) *refiner {
	return &refiner{arranger: newArranger(b), owner: make([]int, b.variables)}
}

// each visits the clauses that are size literals longer, until visit returns false.
// The last of their parts is the one that changed, and is valid only during the visit.
func (r *refiner) each(parts []part, size int, visit func([]part) bool) {
	r.parts, r.size, r.visit, r.attempts = parts, size, visit, maxAttempts
	clear(r.owner)
	r.calls++
	for number, each := range parts {
		for _, l := range each.literals {
			for _, arg := range l.args {
				if arg.IsVar() {
					r.owner[arg.Int()] = number + 1
				}
			}
		}
	}
	for place := range r.headArgs {
		r.owner[place] = inHead
	}
	for _, l := range r.literals {
		if (size == 1 || l.layer > 1) && !r.has(l) {
			r.added = append(r.added[:0], l)
			if !r.supply(0, 0) {
				return
			}
		}
	}
}

func (r *refiner) has(l *literal) bool {
	for _, each := range r.parts {
		if slices.Contains(each.literals, l) {
			return true
		}
	}
	return false
}

// supply finds producers for the unbound inputs of the added literals, from a place of one of them on.
func (r *refiner) supply(index, place int) bool {
	for ; index < len(r.added); index, place = index+1, 0 {
		l := r.added[index]
		for ; place < len(l.args); place++ {
			if !l.inputs.has(place) || r.owner[l.args[place].Int()] != unbound || r.supplied(l, place) {
				continue
			}
			if len(r.added) == r.size {
				return true
			}
			for _, producer := range r.producers[l.args[place].Int()] {
				if producer.layer >= l.layer {
					break
				}
				r.added = append(r.added, producer)
				more := r.supply(index, place+1)
				if r.added = r.added[:len(r.added)-1]; !more {
					return false
				}
			}
			return true
		}
	}
	r.attempts--
	return r.attempts > 0 && (len(r.added) < r.size || r.emit())
}

// supplied reports whether an added literal of an earlier layer has the input.
func (r *refiner) supplied(l *literal, place int) bool {
	for _, other := range r.added {
		if other.layer < l.layer && slices.Contains(other.args, l.args[place]) {
			return true
		}
	}
	return false
}

// emit joins the added literals with the parts that they share variables with.
func (r *refiner) emit() bool {
	var touched [2]uint64 // Settings keep a clause within 128 parts.
	r.fresh, r.outline = r.fresh[:0], mix(0, r.calls)
	for _, l := range r.added {
		r.outline = mix(r.outline, l.shape)
		for _, arg := range l.args {
			if !arg.IsVar() {
				continue
			}
			name := arg.Int()
			if owner := r.owner[name]; owner > 0 {
				bitset(touched[:]).add(owner - 1)
			} else if owner == unbound {
				r.fresh = append(r.fresh, name)
				name = r.variables + slices.Index(r.fresh, name)
			}
			r.outline = r.outline*0x100000001b3 + uint64(name)
		}
	}
	if r.outline = mix(r.outline, 0); r.settled[r.outline%uint64(len(r.settled))] == r.outline {
		return true
	}
	r.merged, r.result = r.merged[:0], r.result[:0]
	for number, each := range r.parts {
		if bitset(touched[:]).has(number) {
			r.merged = append(r.merged, each.literals...)
		} else {
			r.result = append(r.result, each)
		}
	}
	last := r.added[0]
	r.merged = append(r.merged, r.added[1:]...)
	if last.lazy {
		last = r.fit(r.arrange(r.merged).literals, last)
	}
	r.merged = append(r.merged, last)
	joined := r.arrange(r.merged)
	for _, each := range r.result {
		if each.key == joined.key {
			return true // The same condition twice.
		}
	}
	r.result = append(r.result, joined)
	return r.visit(r.result)
}

// settle says that no more variants are wanted of the refinement that is being visited.
func (r *refiner) settle() { r.settled[r.outline%uint64(len(r.settled))] = r.outline }

// addedVariables reports whether the refinement that is being visited has new variables.
func (r *refiner) addedVariables() bool { return len(r.fresh) > 0 }
