package rdf

import (
	"hash/maphash"
	"unsafe"
)

const (
	firstTableSize = 1 << 10
	chunkSize      = 1 << 16
)

// table finds the node of an IRI. Interning is the hot spot of every parser, and this is twice as fast as a
// map: it holds no pointers, and grows without hashing again.
type table struct {
	seed  maphash.Seed
	slots []slot
	count int
	chunk []byte // where the next IRIs are copied to
}

type slot struct {
	hash uint32
	node Node
}

// place is a free slot for an IRI with this hash.
type place struct{ index, hash uint32 }

func (t *table) find(iri string, iris []string) (Node, place) {
	if t.slots == nil {
		t.seed, t.slots = maphash.MakeSeed(), make([]slot, firstTableSize)
	}
	hash, mask := uint32(maphash.String(t.seed, iri)), uint32(len(t.slots)-1)
	for i := hash & mask; ; i = (i + 1) & mask {
		if s := t.slots[i]; s.node == None || s.hash == hash && iris[s.node] == iri {
			return s.node, place{i, hash}
		}
	}
}

// insert fills the place that find gave, and returns a lasting copy of the IRI.
func (t *table) insert(at place, iri string, node Node) string {
	t.slots[at.index] = slot{at.hash, node}
	if t.count++; 2*t.count > len(t.slots) {
		t.grow()
	}
	if len(iri) > cap(t.chunk)-len(t.chunk) {
		t.chunk = make([]byte, 0, max(chunkSize, len(iri)))
	}
	start := len(t.chunk)
	t.chunk = append(t.chunk, iri...)
	return view(t.chunk[start:])
}

func (t *table) grow() {
	old := t.slots
	t.slots = make([]slot, 2*len(old))
	mask := uint32(len(t.slots) - 1)
	for _, s := range old {
		if s.node != None {
			i := s.hash & mask
			for t.slots[i].node != None {
				i = (i + 1) & mask
			}
			t.slots[i] = s
		}
	}
}

// view reads bytes as a string without a copy. They must not change while it is in use.
func view(bytes []byte) string { return unsafe.String(unsafe.SliceData(bytes), len(bytes)) }
