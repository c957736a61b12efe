package place

import (
	_ "embed"
	"encoding/json"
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

// FeatureNames names the features of a Parent. The slice is shared.
func FeatureNames() []string { return builtInRankers().FinalParent.Features }

// MatchFeatureNames names the values of Match.Features.
func MatchFeatureNames() []string { return builtInRankers().FinalSame.Features }

// units is the number of hidden units and outputs.
func (r *Ranker) units() (count int) {
	for _, layer := range r.Layers {
		count += len(layer.Bias)
	}
	return count
}

// apply gives the outputs. It appends all units to room.
func (r *Ranker) apply(values, room []float32) []float32 {
	for _, layer := range r.Layers[:len(r.Layers)-1] {
		room = append(room, layer.Bias...)
		next := room[len(room)-len(layer.Bias):]
		kernel.Combine(next, values, layer.Weights, len(next))
		for i, value := range next {
			next[i] = max(0, value)
		}
		values = next
	}
	last := r.Layers[len(r.Layers)-1]
	outputs := append(room, last.Bias...)[len(room):]
	for j, sum := range outputs {
		for i, value := range values {
			sum += float32(value * last.Weights[i*len(outputs)+j])
		}
		outputs[j] = sum
	}
	return outputs
}
