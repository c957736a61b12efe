package senses

import (
	"math"
	"math/rand/v2"
	"slices"

	"espalier/tools/language/f32"
)

// sigmoid is a rational curve within 0.02 of the logistic, and several times faster.
func sigmoid(x float32) float32 {
	x = min(max(x/2, -3), 3)
	return 0.5 + 0.5*x*(27+x*x)/(27+9*x*x)
}

// softmax turns scores into probabilities, in place.
func softmax(scores []float32) {
	top, sum := slices.Max(scores), float32(0)
	for i, score := range scores {
		scores[i] = float32(math.Exp(float64(score - top)))
		sum += scores[i]
	}
	scale(scores, 1/sum)
}

func scale(vector []float32, factor float32) {
	for i := range vector {
		vector[i] *= factor
	}
}

// normalise scales a vector towards length 1. Damping leaves a short one short.
func normalise(vector []float32, damping float32) {
	scale(vector, 1/sqrt(f32.Dot(vector, vector)+damping+1e-12))
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
func ln(x float32) float32   { return float32(math.Log(float64(x))) }

func randomise(matrix f32.Matrix, spread float32, random *rand.Rand) {
	for i := range matrix.Data {
		matrix.Data[i] = (2*random.Float32() - 1) * spread
	}
}
