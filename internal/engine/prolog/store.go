package prolog

import (
	"slices"
	"strings"
	"sync"
)

// Atoms that the solver needs without a look-up. Their names are in firstAtoms.
const (
	// Nil is the empty list.
	Nil Term = tagAtom<<tagShift + iota
	// True is the body of a fact.
	True
	atomCons
)

var firstAtoms = [...]string{"[]", "true", "[|]"}

// Both tables grow by whole chunks that never move, so reading a term takes no lock.
const (
	atomChunk = 1 << 12
	wordChunk = 1 << 16
	maxChunks = 1 << 16
)

var atoms struct {
	sync.RWMutex
	byName map[string]Term
	names  [maxChunks]*[atomChunk]string
}

// compounds keeps each compound as its functor followed by its arguments.
var compounds struct {
	sync.Mutex
	words [maxChunks]*[wordChunk]Term
	used  int
	// slots is an open-addressed table: a hash in the high half, a position in words in the low half.
	slots []uint64
	count int
}

// Atom gives the atom with a name. It takes a lock: in a hot loop, keep the result.
func Atom(name string) Term {
	atoms.RLock()
	atom, found := atoms.byName[name]
	atoms.RUnlock()
	if found {
		return atom
	}
	atoms.Lock()
	defer atoms.Unlock()
	if atoms.byName == nil {
		atoms.byName = map[string]Term{}
		for _, first := range firstAtoms {
			addAtom(first)
		}
	}
	if atom, found = atoms.byName[name]; found {
		return atom
	}
	return addAtom(strings.Clone(name))
}

func addAtom(name string) Term {
	number := len(atoms.byName)
	if number%atomChunk == 0 {
		atoms.names[number/atomChunk] = new([atomChunk]string)
	}
	atoms.names[number/atomChunk][number%atomChunk] = name
	atom := tagAtom<<tagShift | Term(number)
	atoms.byName[name] = atom
	return atom
}

// Name gives the name of an atom or compound, and is empty for other terms.
func (t Term) Name() string {
	if !t.IsCallable() {
		return ""
	}
	number := uint64(t.Functor() >> 16)
	if number < uint64(len(firstAtoms)) {
		return firstAtoms[number]
	}
	return atoms.names[number/atomChunk][number%atomChunk]
}

// Functor gives the name and arity of an atom or compound.
func (t Term) Functor() Functor {
	if t.IsCompound() {
		return Functor(compounds.words[uint16(t>>16)][uint16(t)])
	}
	return functorOf(t, 0)
}

// Args gives the arguments of a compound, which must not be changed. Other terms have none.
func (t Term) Args() []Term {
	if !t.IsCompound() {
		return nil
	}
	chunk, at := compounds.words[uint16(t>>16)], int(uint16(t))
	end := at + 1 + int(uint16(chunk[at]))
	return chunk[at+1 : end : end]
}

// With gives the term that has t's name and these arguments, of which there may be MaxArity.
func (t Term) With(args ...Term) Term {
	name := t.Functor().atom()
	if len(args) == 0 {
		return name
	}
	functor := functorOf(name, len(args))
	tag := Term(tagGround)
	for _, arg := range args {
		if !arg.IsGround() {
			tag = tagOpen
		}
	}
	return tag<<tagShift | Term(intern(functor, args))
}

// Hash mixes terms into a seed. It differs between runs, so no result may depend on it.
func Hash(seed uint64, terms []Term) uint64 {
	const odd = 0x9e3779b97f4a7c15
	hash := seed * odd
	for _, term := range terms {
		hash = (hash ^ hash>>32 ^ uint64(term)) * odd
	}
	return (hash ^ hash>>32) * odd
}

func intern(functor Functor, args []Term) uint32 {
	hash := Hash(uint64(functor), args) >> 32
	compounds.Lock()
	defer compounds.Unlock()
	if compounds.count*2 >= len(compounds.slots) {
		compounds.slots = GrowSlots(compounds.slots)
	}
	mask := uint64(len(compounds.slots) - 1)
	for i := hash & mask; ; i = (i + 1) & mask {
		slot := compounds.slots[i]
		if slot == 0 {
			position := appendCompound(functor, args)
			compounds.slots[i] = hash<<32 | uint64(position)
			compounds.count++
			return position
		}
		if known := tagGround<<tagShift | Term(uint32(slot)); slot>>32 == hash && known.Functor() == functor && slices.Equal(known.Args(), args) {
			return uint32(slot)
		}
	}
}

func appendCompound(functor Functor, args []Term) uint32 {
	at := compounds.used
	if at == 0 || at%wordChunk+1+len(args) >= wordChunk {
		chunk := (at + wordChunk - 1) / wordChunk
		compounds.words[chunk] = new([wordChunk]Term)
		at = chunk*wordChunk + 1 // Position 0 marks an empty slot.
	}
	words := compounds.words[at/wordChunk][at%wordChunk:]
	words[0] = Term(functor)
	copy(words[1:], args)
	compounds.used = at + 1 + len(args)
	return uint32(at)
}

// GrowSlots enlarges an open-addressed table whose slots have their hash in the high half.
func GrowSlots(old []uint64) []uint64 {
	slots := make([]uint64, max(1<<10, 4*len(old)))
	mask := uint64(len(slots) - 1)
	for _, slot := range old {
		if slot == 0 {
			continue
		}
		i := slot >> 32 & mask
		for slots[i] != 0 {
			i = (i + 1) & mask
		}
		slots[i] = slot
	}
	return slots
}
