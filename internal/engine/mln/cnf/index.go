package cnf

import "slices"

// Index lists numbers under keys, in one array.
type Index struct {
	starts []uint32
	items  []int32
}

// Of gives the numbers under a key, in the order in which they were added.
func (x *Index) Of(key int32) []int32 { return x.items[x.starts[key]:x.starts[key+1]] }

// Fill replaces the content. It calls each twice, and each must add the same pairs both times.
func (x *Index) Fill(keys int, each func(add func(key, item int32))) {
	x.starts = Zeroed(x.starts, keys+2)
	each(func(key, _ int32) { x.starts[key+2]++ })
	x.allocate()
	each(x.place)
}

// allocate turns the count of key k, kept at k+2, into its start, kept at k+1 until place has moved it to its end.
func (x *Index) allocate() {
	for i := 1; i < len(x.starts); i++ {
		x.starts[i] += x.starts[i-1]
	}
	total := int(x.starts[len(x.starts)-1])
	x.items = slices.Grow(x.items[:0], total)[:total]
}

func (x *Index) place(key, item int32) {
	x.items[x.starts[key+1]] = item
	x.starts[key+1]++
}

// Occurrences lists the clauses in which each literal stands.
type Occurrences struct{ index Index }

// Of gives the clauses that hold a literal.
func (o *Occurrences) Of(literal Literal) []int32 { return o.index.Of(int32(literal)) }

// Fill indexes the clauses that keep accepts.
func (o *Occurrences) Fill(p *Problem, keep func(clause int) bool) {
	x := &o.index
	x.starts = Zeroed(x.starts, 2*p.Variables()+2)
	for clause := range p.Clauses() {
		if keep(clause) {
			for _, literal := range p.Clause(clause) {
				x.starts[literal+2]++
			}
		}
	}
	x.allocate()
	for clause := range p.Clauses() {
		if keep(clause) {
			for _, literal := range p.Clause(clause) {
				x.place(int32(literal), int32(clause))
			}
		}
	}
}

// Links tells whether a clause joins several variables.
func (p *Problem) Links(clause int) bool { return len(p.Clause(clause)) > 1 }

// Zeroed gives a slice of zeros, in the memory of an old one if it fits.
func Zeroed[T any](old []T, length int) []T {
	if cap(old) < length {
		return make([]T, length)
	}
	clear(old[:length])
	return old[:length]
}
