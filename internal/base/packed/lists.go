package packed

import (
	"maps"
	"math"
	"slices"
)

// blockShift sets how many lists share a 32-bit base, so that each needs only a 16-bit start.
const blockShift = 5

// Lists is a numbered sequence of lists.
type Lists[T Number] struct {
	bases  []uint32
	starts []uint16
	values []T
}

// OpenLists reads what AddLists wrote.
func OpenLists[T Number](file File, name string) Lists[T] {
	return Lists[T]{Array[uint32](file, name+".bases"), Array[uint16](file, name+".starts"), Array[T](file, name)}
}

// Len is the number of lists.
func (l *Lists[T]) Len() int { return len(l.starts) - 1 }

// Start counts the values in the lists before list i.
func (l *Lists[T]) Start(i int) int { return int(l.bases[i>>blockShift]) + int(l.starts[i]) }

// At gives list i.
func (l *Lists[T]) At(i int) []T {
	end := l.Start(i + 1)
	return l.values[l.Start(i):end:end]
}

// AddLists adds the sections that OpenLists reads.
func AddLists[T Number](b *Builder, name string, lists [][]T) {
	var (
		bases  []uint32
		starts []uint16
		values []T
	)
	for i := range len(lists) + 1 {
		if i>>blockShift == len(bases) {
			bases = append(bases, uint32(len(values)))
		}
		start := len(values) - int(bases[i>>blockShift])
		if start > math.MaxUint16 {
			panic("packed: the lists are too long in " + name)
		}
		starts = append(starts, uint16(start))
		if i < len(lists) {
			values = append(values, lists[i]...)
		}
	}
	AddArray(b, name+".bases", bases)
	AddArray(b, name+".starts", starts)
	AddArray(b, name, values)
}

// Sparse holds lists for the few keys that have one.
type Sparse[T Number] struct {
	keys  []int32
	lists Lists[T]
}

// OpenSparse reads what AddSparse wrote.
func OpenSparse[T Number](file File, name string) Sparse[T] {
	return Sparse[T]{Array[int32](file, name+".keys"), OpenLists[T](file, name)}
}

// At gives the list of a key, or nil.
func (s *Sparse[T]) At(key int32) []T {
	if i, found := slices.BinarySearch(s.keys, key); found {
		return s.lists.At(i)
	}
	return nil
}

// AddSparse adds the sections that OpenSparse reads.
func AddSparse[T Number](b *Builder, name string, byKey map[int32][]T) {
	keys := slices.Sorted(maps.Keys(byKey))
	lists := make([][]T, len(keys))
	for i, key := range keys {
		lists[i] = byKey[key]
	}
	AddArray(b, name+".keys", keys)
	AddLists(b, name, lists)
}
