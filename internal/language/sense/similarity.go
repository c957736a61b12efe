package sense

import (
	"math"
	"strings"
	"sync"

	"espalier/internal/language/kernel"
	"espalier/internal/language/model"
	"espalier/internal/language/network"
	"espalier/internal/language/vocab"
)

// modifierWeight is what the other words of a name count beside its last, which is usually the head.
const modifierWeight = 0.4

// Vector is how a name is used in text, at length 1. It is all zeros for a name with no known word.
type Vector [network.VectorWidth]float32

// The network's vectors come from a word's nearest neighbours, so they bring together words of one kind.
// Those that choose senses come from wide windows, and would put a disease beside its doctor.
var usage = sync.OnceValues(func() (*vocab.Vocabulary, []uint8) {
	files := model.Embedded()
	return vocab.Open(files.Vocabulary), network.OpenVectors(files.Vectors)
})

// Similarity says how alike two words or names are used, from -1 to 1. It is 0 if either is unknown.
// Case does not count; number does, so compare singulars with singulars.
func Similarity(a, b string) float64 {
	first, second := VectorOf(a), VectorOf(b)
	return first.Similarity(&second)
}

// VectorOf serves callers that compare one name with many.
func VectorOf(name string) (vector Vector) {
	words, levels := usage()
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == ' ' || r == '-' }) {
		rank := int(words.Rank(word))
		if rank == 0 {
			continue
		}
		for i, level := range levels[rank*len(vector):][:len(vector)] {
			vector[i] = float32(vector[i]*modifierWeight) + float32(int(level)-kernel.Zero)
		}
	}
	if length := float32(math.Sqrt(vector.Similarity(&vector))); length > 0 {
		for i := range vector {
			vector[i] /= length
		}
	}
	return vector
}

// Similarity is the cosine of two vectors.
func (v *Vector) Similarity(other *Vector) float64 { return float64(dot(v[:], other[:])) }

// dot takes a multiple of four elements. The conversions forbid fused steps, so that all processors agree.
func dot(x, y []float32) float32 {
	var a, b, c, d float32
	for i := 0; i+3 < len(x); i += 4 {
		p, q := (*[4]float32)(x[i:]), (*[4]float32)(y[i:])
		a, b, c, d = a+float32(p[0]*q[0]), b+float32(p[1]*q[1]), c+float32(p[2]*q[2]), d+float32(p[3]*q[3])
	}
	return a + b + (c + d)
}
