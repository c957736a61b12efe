package ilp

import (
	"iter"
	"math/bits"
)

// bitset is a set of examples of one side.
type bitset []uint64

func newBitset(size int) bitset { return make(bitset, (size+63)/64) }

func (b bitset) add(i int) { b[i/64] |= 1 << (i % 64) }

func (b bitset) has(i int) bool { return b[i/64]>>(i%64)&1 != 0 }

// intersect makes b the intersection of two sets, of which it may be one.
func (b bitset) intersect(x, y bitset) {
	x, y = x[:len(b)], y[:len(b)]
	for i := range b {
		b[i] = x[i] & y[i]
	}
}

func (b bitset) unite(other bitset) {
	for i, word := range other {
		b[i] |= word
	}
}

func (b bitset) subtract(other bitset) {
	for i, word := range other {
		b[i] &^= word
	}
}

func (b bitset) count() int { return b.countCommon(b) }

func (b bitset) countCommon(other bitset) int {
	other = other[:len(b)]
	count := 0
	for i, word := range b {
		count += bits.OnesCount64(word & other[i])
	}
	return count
}

// countWithout counts the members that another set lacks.
func (b bitset) countWithout(other bitset) int {
	other = other[:len(b)]
	count := 0
	for i, word := range b {
		count += bits.OnesCount64(word &^ other[i])
	}
	return count
}

func (b bitset) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range b {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
