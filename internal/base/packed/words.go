package packed

import (
	"unsafe"

	"github.com/cespare/xxhash/v2"
)

// A slot of the hash table holds a word's number in its low bits and part of its hash in the rest,
// so that a miss seldom touches the text. An empty slot is 0.
const (
	numberBits = 20
	numberMask = 1<<numberBits - 1
)

// Words numbers a set of strings from 1, and finds a string's number without allocating.
type Words struct {
	text  Lists[byte]
	slots []uint32
}

// OpenWords reads what AddWords wrote.
func OpenWords(file File, name string) Words {
	return Words{OpenLists[byte](file, name), Array[uint32](file, name+".slots")}
}

// Len is the number of words.
func (w *Words) Len() int { return w.text.Len() - 1 }

// At gives the word with a number; 0 gives the empty string.
func (w *Words) At(number int32) string { return view(w.text.At(int(number))) }

// Find gives a word's number, or 0.
func (w *Words) Find(word string) int32 {
	slot, check := place(word, len(w.slots))
	for ; w.slots[slot] != 0; slot = next(slot, len(w.slots)) {
		if held := w.slots[slot]; held&^numberMask == check && w.At(int32(held&numberMask)) == word {
			return int32(held & numberMask)
		}
	}
	return 0
}

// FindBytes is Find for a word in a buffer.
func (w *Words) FindBytes(word []byte) int32 { return w.Find(view(word)) }

// AddWords adds the sections that OpenWords reads. words[i] gets the number i+1; early words are found fastest.
func AddWords(b *Builder, name string, words []string) {
	if len(words) > numberMask {
		panic("packed: too many words in " + name)
	}
	text := make([][]byte, len(words)+1)
	slots := make([]uint32, len(words)*4/3+1)
	for i, word := range words {
		text[i+1] = []byte(word)
		slot, check := place(word, len(slots))
		for slots[slot] != 0 {
			slot = next(slot, len(slots))
		}
		slots[slot] = check | uint32(i+1)
	}
	AddLists(b, name, text)
	AddArray(b, name+".slots", slots)
}

func place(word string, slots int) (slot int, check uint32) {
	hash := xxhash.Sum64String(word)
	return int((hash >> 32) * uint64(slots) >> 32), uint32(hash) &^ numberMask
}

func next(slot, slots int) int {
	if slot+1 == slots {
		return 0
	}
	return slot + 1
}

func view(text []byte) string { return unsafe.String(unsafe.SliceData(text), len(text)) }
