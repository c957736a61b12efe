package wordnet

import (
	_ "embed"
	"sync/atomic"

	"espalier/internal/base/packed"
)

//go:embed wordnet.bin
var embedded string

// The layout that tools/packwordnet writes.
const (
	// An entry's flags have one bit for each POS, and these.
	NounPrefixFlag = 1 << 4
	IrregularFlag  = 1 << 5

	// A synset's kind is its lexicographer file, and these.
	InstanceFlag = 1 << 6
	TangledFlag  = 1 << 7 // it has several paths to the root

	// EntryBits is how many low bits of a synset's word hold its entry. The rest say which letters are capitals.
	EntryBits = 18
)

type tables struct {
	entries    packed.Words
	flags      []uint8
	exceptions packed.Sparse[Entry]
	senses     packed.Lists[Synset]
	counts     packed.Sparse[uint16]

	offsets           []int32
	kinds             []uint8
	longest, shortest []uint8 // paths to the root
	parents, children packed.Lists[Synset]
	links             packed.Sparse[Synset]
	nounWords         wordLists

	verbSenses packed.Sparse[VerbSense]
	verbWords  wordLists
}

var opened atomic.Pointer[tables]

// load is called for every question, so unlike sync.OnceValue it is inlined. Threads that race to open get equal tables.
func load() *tables {
	if t := opened.Load(); t != nil {
		return t
	}
	return open()
}

func open() *tables {
	file := packed.Open(embedded)
	opened.Store(&tables{
		entries:    packed.OpenWords(file, "entries"),
		flags:      packed.Array[uint8](file, "flags"),
		exceptions: packed.OpenSparse[Entry](file, "exceptions"),
		senses:     packed.OpenLists[Synset](file, "senses"),
		counts:     packed.OpenSparse[uint16](file, "counts"),
		offsets:    packed.Array[int32](file, "offsets"),
		kinds:      packed.Array[uint8](file, "kinds"),
		longest:    packed.Array[uint8](file, "longest"),
		shortest:   packed.Array[uint8](file, "shortest"),
		parents:    packed.OpenLists[Synset](file, "parents"),
		children:   packed.OpenLists[Synset](file, "children"),
		links:      packed.OpenSparse[Synset](file, "links"),
		nounWords:  openWordLists(file, "noun"),
		verbSenses: packed.OpenSparse[VerbSense](file, "verb.senses"),
		verbWords:  openWordLists(file, "verb"),
	})
	return opened.Load()
}

// wordLists holds the words of each synset.
type wordLists struct {
	words    packed.Lists[uint32]
	capitals packed.Lists[uint8]
}

func openWordLists(file packed.File, name string) wordLists {
	return wordLists{packed.OpenLists[uint32](file, name+".words"), packed.OpenLists[uint8](file, name+".capitals")}
}

func (w *wordLists) all(synset int) []string {
	stored := w.words.At(synset)
	words := make([]string, len(stored))
	for i, word := range stored {
		words[i] = w.spell(word)
	}
	return words
}

func (w *wordLists) spell(word uint32) string {
	lower := entryOf(word).String()
	if word>>EntryBits == 0 {
		return lower
	}
	letters := []byte(lower)
	for _, place := range w.capitals.At(int(word >> EntryBits)) {
		letters[place] -= 'a' - 'A'
	}
	return string(letters)
}

func entryOf(word uint32) Entry { return Entry(word & (1<<EntryBits - 1)) }
