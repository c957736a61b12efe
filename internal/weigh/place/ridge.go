package place

import (
	"slices"

	"espalier/internal/language/encoder"
	"espalier/internal/language/kernel"
)

// ridge is kernel ridge regression: it finds the weights by which some terms best add up to the request.
// Unlike in a vote, terms that are much alike share one weight, and a term that is near only through another gets none.
type ridge struct {
	// upper holds Cholesky's factor, in rows of a length that the kernels take.
	upper  []float32
	stride int
}

// ridgeCaution pulls the weights towards 0.
const ridgeCaution = 0.3

// affinity is the kernel.
func affinity(cosine float32) float32 {
	half := (1 + cosine) / 2
	square := half * half
	return square * square
}

func (r *ridge) row(i int) []float32 { return r.upper[i*r.stride:][:r.stride] }

func (r *ridge) factor(cosines *encoder.Scores, count int) {
	const step = kernel.CombineWidth
	r.stride = (count + step - 1) / step * step
	r.upper = slices.Grow(r.upper[:0], count*r.stride)[:count*r.stride]
	clear(r.upper)
	column := make([]float32, count)
	for i := range count {
		row := r.row(i)
		for j, cosine := range cosines.Of(i)[i:] {
			row[i+j] = affinity(cosine)
		}
		row[i] = 1 + ridgeCaution
		if start := i / step * step; i > 0 {
			for k := range i {
				column[k] = -r.upper[k*r.stride+i]
			}
			kernel.Combine(row[start:], column[:i], r.upper[start:], r.stride)
			clear(row[start:i])
		}
		inverse := 1 / rootOf(max(row[i], ridgeCaution))
		for j := i; j < count; j++ {
			row[j] *= inverse
		}
	}
}

// weights gives those of the first terms, one for each of the request's cosines.
func (r *ridge) weights(cosines []float32) []float32 {
	weights := make([]float32, len(cosines))
	for i, cosine := range cosines {
		weights[i] = affinity(cosine)
	}
	for i := range weights {
		row := r.row(i)[:len(weights)]
		weights[i] /= row[i]
		for j := i + 1; j < len(row); j++ {
			weights[j] -= float32(row[j] * weights[i])
		}
	}
	for i := len(weights) - 1; i >= 0; i-- {
		row, rest := r.row(i)[:len(weights)], weights[i]
		for j := i + 1; j < len(row); j++ {
			rest -= float32(row[j] * weights[j])
		}
		weights[i] = rest / row[i]
	}
	return weights
}
