// Package intern numbers strings, and keeps each once. Unlike a map, it gives the garbage collector nothing to follow.
package intern

import (
	"encoding/binary"
	"unsafe"

	"github.com/cespare/xxhash/v2"
)

// ID counts a table's strings from 0, in the order in which they were added.
type ID int32

// blockBytes is the size of the blocks that hold the strings. A longer string gets a block of its own.
const blockBytes = 1 << 16

// Table is a set of strings. The zero value is empty. Threads may share it while none adds to it.
type Table struct {
	// A slot holds half of a string's hash above one more than its id, or is 0.
	slots []uint64
	// places holds each string's block above its offset. There stand its length and its bytes, which never move.
	places []uint64
	blocks [][]byte
}

// Text gives the string that has an id.
func (t *Table) Text(id ID) string {
	place := t.places[id]
	record := t.blocks[place>>32][uint32(place):]
	length, skip := binary.Uvarint(record)
	return unsafe.String(unsafe.SliceData(record[skip:]), length)
}

// Find gives a string's id, if it has one.
func (t *Table) Find(text string) (ID, bool) {
	if len(t.slots) == 0 {
		return 0, false
	}
	held := *t.slot(text, hash(text))
	return ID(uint32(held) - 1), held != 0
}

// Add gives a string's id, and copies the string if it is new.
func (t *Table) Add(text string) ID {
	if 4*len(t.places) >= 3*len(t.slots) {
		t.enlarge()
	}
	sum := hash(text)
	slot := t.slot(text, sum)
	if *slot == 0 {
		t.keep(text)
		*slot = sum<<32 | uint64(len(t.places))
	}
	return ID(uint32(*slot) - 1)
}

func hash(text string) uint64 { return xxhash.Sum64String(text) >> 32 }

// slot finds the slot that holds a string, or the empty one that would.
func (t *Table) slot(text string, sum uint64) *uint64 {
	for at := sum; ; at++ {
		slot := &t.slots[at&uint64(len(t.slots)-1)]
		if *slot == 0 || *slot>>32 == sum && t.Text(ID(uint32(*slot)-1)) == text {
			return slot
		}
	}
}

func (t *Table) enlarge() {
	slots := make([]uint64, max(2*len(t.slots), 64))
	mask := uint64(len(slots) - 1)
	for _, held := range t.slots {
		if held == 0 {
			continue
		}
		at := held >> 32
		for slots[at&mask] != 0 {
			at++
		}
		slots[at&mask] = held
	}
	t.slots = slots
}

func (t *Table) keep(text string) {
	last, size := len(t.blocks)-1, binary.MaxVarintLen64+len(text)
	if last < 0 || cap(t.blocks[last])-len(t.blocks[last]) < size {
		t.blocks, last = append(t.blocks, make([]byte, 0, max(blockBytes, size))), last+1
	}
	t.places = append(t.places, uint64(last)<<32|uint64(len(t.blocks[last])))
	t.blocks[last] = append(binary.AppendUvarint(t.blocks[last], uint64(len(text))), text...)
}

// Map gives ids numbers that are not negative. It takes four bytes for each id up to the highest that it holds.
type Map[V ~int32] struct{ plusOne []V }

// Get gives an id's number, if it has one.
func (m *Map[V]) Get(id ID) (V, bool) {
	if int(id) >= len(m.plusOne) || m.plusOne[id] == 0 {
		return 0, false
	}
	return m.plusOne[id] - 1, true
}

// Set gives an id a number.
func (m *Map[V]) Set(id ID, value V) {
	if missing := int(id) + 1 - len(m.plusOne); missing > 0 {
		m.plusOne = append(m.plusOne, make([]V, missing)...)
	}
	m.plusOne[id] = value + 1
}
