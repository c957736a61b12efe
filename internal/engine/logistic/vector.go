package logistic

import (
	"iter"
	"slices"
)

// Vector is a sparse set of named features. Once it has grown, filling it again allocates nothing.
// A name may hold no tab or line break. A name that is added twice counts twice.
type Vector struct {
	names  []byte
	ends   []int32
	values []float64
}

// Reset empties the vector and keeps its space.
func (v *Vector) Reset() {
	v.names, v.ends, v.values = v.names[:0], v.ends[:0], v.values[:0]
}

// Flag adds a feature of value 1, whose name is the parts joined.
func (v *Vector) Flag(parts ...string) { v.Add(1, parts...) }

// FlagIf adds a feature of value 1 if the condition holds.
func (v *Vector) FlagIf(condition bool, parts ...string) {
	if condition {
		v.Add(1, parts...)
	}
}

// Add adds a feature whose name is the parts joined.
func (v *Vector) Add(value float64, parts ...string) {
	if value == 0 {
		return
	}
	for _, part := range parts {
		v.names = append(v.names, part...)
	}
	v.ends = append(v.ends, int32(len(v.names)))
	v.values = append(v.values, value)
}

// Clone gives a copy that outlives Reset.
func (v *Vector) Clone() Vector {
	return Vector{slices.Clone(v.names), slices.Clone(v.ends), slices.Clone(v.values)}
}

// All yields each name and value. A name is valid until the next Reset.
func (v *Vector) All() iter.Seq2[[]byte, float64] {
	return func(yield func([]byte, float64) bool) {
		start := int32(0)
		for i, end := range v.ends {
			if !yield(v.names[start:end], v.values[i]) {
				return
			}
			start = end
		}
	}
}
