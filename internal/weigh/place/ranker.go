package place

import (
	_ "embed"
	"encoding/json"
	"slices"
	"sync"

	"espalier/internal/language/kernel"
)

//go:embed rankers.json
var rankersFile []byte

// Rankers holds the learned models. For each question, a first one orders all candidates and a final one weighs the best.
type Rankers struct {
	FirstParent Ranker `json:"first_parent"`
	FinalParent Ranker `json:"final_parent"`
	FirstSame   Ranker `json:"first_same"`
	FinalSame   Ranker `json:"final_same"`
}

// Ranker is a perceptron with rectified hidden layers.
type Ranker struct {
	Features []string `json:"features"`
	Layers   []Layer  `json:"layers"`
}

// Layer has a row of weights for each input, as long as the bias.
type Layer struct {
	Weights []float32 `json:"weights"`
	Bias    []float32 `json:"bias"`
}

var builtInRankers = sync.OnceValue(func() *Rankers {
	var rankers Rankers
	if err := json.Unmarshal(rankersFile, &rankers); err != nil {
		panic(err)
	}
	return &rankers
})

// FeatureNames names the features of a Parent.
func FeatureNames() []string { return slices.Clone(builtInRankers().FinalParent.Features) }

// apply gives the outputs, and the values of all hidden units.
func (r *Ranker) apply(values []float32) (outputs, hidden []float32) {
	for _, layer := range r.Layers[:len(r.Layers)-1] {
		next := slices.Clone(layer.Bias)
		kernel.Combine(next, values, layer.Weights, len(next))
		for i := range next {
			next[i] = max(0, next[i])
		}
		values, hidden = next, append(hidden, next...)
	}
	last := r.Layers[len(r.Layers)-1]
	outputs = slices.Clone(last.Bias)
	for i, value := range values {
		for j := range outputs {
			outputs[j] += float32(value * last.Weights[i*len(outputs)+j])
		}
	}
	return outputs, hidden
}
