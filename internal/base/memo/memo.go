// Package memo remembers what was worked out about a word. It is asked for every token of a corpus, so a short word
// lies in the table itself, and finding it touches one line of memory where a map touches three.
package memo

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unsafe"
)

const (
	longestPacked = 15
	firstSlots    = 1 << 10
	// maxWords bounds the memory. The commonest words come back soon after the table is emptied.
	maxWords = 1 << 17
)

// Table serves one goroutine.
type Table[Value any] struct {
	compute func(word string) Value
	slots   []slot[Value]
	long    map[string]Value
	words   int
}

type slot[Value any] struct {
	key   key
	value Value
}

// New remembers a function, whose result must depend on the word alone. It may keep the word.
func New[Value any](compute func(word string) Value) *Table[Value] {
	return &Table[Value]{compute: compute, slots: make([]slot[Value], firstSlots), long: map[string]Value{}}
}

// Of gives the function's result for a word.
func (t *Table[Value]) Of(word string) Value {
	if word == "" || len(word) > longestPacked {
		value, found := t.long[word]
		if !found {
			word, value = t.learn(word)
			t.long[word] = value
		}
		return value
	}
	k := pack(word)
	if s := t.find(k); s.key == k {
		return s.value
	}
	_, value := t.learn(word)
	*t.find(k) = slot[Value]{k, value}
	return value
}

// learn makes room for one more word. It clones the word, which would else keep a whole text alive.
func (t *Table[Value]) learn(word string) (string, Value) {
	switch t.words++; {
	case t.words > maxWords:
		clear(t.slots)
		clear(t.long)
		t.words = 1
	case 2*t.words > len(t.slots):
		old := t.slots
		t.slots = make([]slot[Value], 2*len(old))
		for _, s := range old {
			if s.key != (key{}) {
				*t.find(s.key) = s
			}
		}
	}
	word = strings.Clone(word)
	return word, t.compute(word)
}

// find gives the slot that holds a key, or the empty one where it belongs.
func (t *Table[Value]) find(k key) *slot[Value] {
	const odd, otherOdd = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f
	high, low := bits.Mul64(k.start^odd, k.end^otherOdd)
	for i := high ^ low; ; i++ {
		if s := &t.slots[i&uint64(len(t.slots)-1)]; s.key == k || s.key == (key{}) {
			return s
		}
	}
}

// key holds a word's first and last bytes, which may overlap, and its length.
type key struct{ start, end uint64 }

func pack(word string) key {
	letters, n := unsafe.Slice(unsafe.StringData(word), len(word)), len(word)
	switch order := binary.LittleEndian; {
	case n >= 8:
		return key{order.Uint64(letters), order.Uint64(letters[n-8:])&^0xff | uint64(n)}
	case n >= 4:
		return key{uint64(order.Uint32(letters))<<32 | uint64(order.Uint32(letters[n-4:])), uint64(n)}
	default:
		return key{uint64(letters[0])<<16 | uint64(letters[n/2])<<8 | uint64(letters[n-1]), uint64(n)}
	}
}
