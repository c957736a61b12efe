package ground

import "slices"

// hashIndex finds items, which are kept elsewhere and numbered from 0, by their hashes. It is an open-addressed table
// because a Go map cannot have a slice for a key without a string for each entry.
type hashIndex struct {
	// A slot holds a hash in its upper half and an item's number plus one in its lower half.
	slots []uint64
	count int
}

func hashOf[T ~int32](seed int32, values []T) uint32 {
	hash := uint64(seed)
	for _, value := range values {
		hash = (hash ^ hash>>29 + uint64(value) + 1) * 0x9e3779b97f4a7c15
	}
	return uint32(hash >> 32)
}

// find gives the item that has the hash and that same accepts, or else -1 and the slot for insert.
func (x *hashIndex) find(hash uint32, same func(item int32) bool) (item int32, slot int) {
	if 3*(x.count+1) > 2*len(x.slots) {
		x.grow()
	}
	mask := len(x.slots) - 1
	for slot = int(hash) & mask; x.slots[slot] != 0; slot = (slot + 1) & mask {
		if entry := x.slots[slot]; uint32(entry>>32) == hash && same(int32(entry)-1) {
			return int32(entry) - 1, slot
		}
	}
	return -1, slot
}

func (x *hashIndex) insert(slot int, hash uint32, item int32) {
	x.slots[slot] = uint64(hash)<<32 | uint64(item+1)
	x.count++
}

func (x *hashIndex) grow() {
	size := max(2*len(x.slots), 16)
	old := x.slots
	x.slots = make([]uint64, size)
	for _, entry := range old {
		if entry != 0 {
			slot := int(entry>>32) & (size - 1)
			for x.slots[slot] != 0 {
				slot = (slot + 1) & (size - 1)
			}
			x.slots[slot] = entry
		}
	}
}

// maxDenseTuples is the largest space of tuples that gets an array in place of hashing.
const maxDenseTuples = 1 << 20

// tupleSet numbers tuples of constants in the order in which they are added.
type tupleSet struct {
	// sizes holds the number of constants at each position, and space their product.
	sizes  []int32
	space  float64
	count  int32
	values []int32
	dense  []int32
	hashed hashIndex
}

func newTupleSet(sizes []int32) *tupleSet {
	set := &tupleSet{sizes: sizes, space: 1}
	for _, size := range sizes {
		set.space *= float64(size)
	}
	if set.space <= maxDenseTuples {
		set.dense = make([]int32, int(set.space))
	}
	return set
}

func (s *tupleSet) at(number int32) []int32 {
	return s.values[int(number)*len(s.sizes):][:len(s.sizes)]
}

// find gives a tuple's number. One that is absent gets the next number if add is set, and else -1.
func (s *tupleSet) find(tuple []int32, add bool) int32 {
	if s.dense != nil {
		var place int32
		for position, value := range tuple {
			place = place*s.sizes[position] + value
		}
		if s.dense[place] == 0 && add {
			s.dense[place] = s.append(tuple) + 1
		}
		return s.dense[place] - 1
	}
	hash := hashOf(0, tuple)
	number, slot := s.hashed.find(hash, func(number int32) bool { return slices.Equal(s.at(number), tuple) })
	if number < 0 && add {
		number = s.append(tuple)
		s.hashed.insert(slot, hash, number)
	}
	return number
}

func (s *tupleSet) append(tuple []int32) int32 {
	s.values = append(s.values, tuple...)
	s.count++
	return s.count - 1
}
