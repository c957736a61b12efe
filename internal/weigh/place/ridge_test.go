package place

import (
	"math"
	"math/rand/v2"
	"testing"

	"espalier/internal/language/encoder"
)

func TestRidgeWeightsSolveTheirEquations(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var system ridge
	for _, count := range []int{90, 1, 32, 33, 2} {
		// Each vector is near the one before, and some are equal.
		values, vectors := make([]float32, 64), make([]encoder.Vector, count+1)
		for i := range vectors {
			for k := range values {
				values[k] += float32(random.NormFloat64()) * truth(i%5 != 4)
			}
			vectors[i] = encoder.NewVector(values)
		}
		var index encoder.Index
		for _, vector := range vectors[:count] {
			index.Add(vector)
		}
		var cosines encoder.Scores
		index.Score(&cosines, vectors)
		system.factor(&cosines, count)
		for _, used := range []int{count, count / 2} {
			toRequest := cosines.Of(count)[:used]
			weights := system.weights(toRequest)
			for i, cosine := range toRequest {
				sum := ridgeCaution * weights[i]
				for j, weight := range weights {
					sum += weight * affinity(cosines.Of(i)[j])
				}
				if !(math.Abs(float64(sum-affinity(cosine))) < 1e-4) {
					t.Fatalf("%d of %d terms: row %d gives %f, not %f", used, count, i, sum, affinity(cosine))
				}
			}
		}
	}
}
