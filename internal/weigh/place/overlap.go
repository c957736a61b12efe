package place

import "slices"

const (
	symbols  = 38
	trigrams = symbols * symbols * symbols
)

// overlapIndex compares sets of tokens, such as a name's runs of three characters, with each token weighted by its rarity.
type overlapIndex struct {
	holders [][]int32
	weights []float32
	// inverses holds 1 over the length of each set.
	inverses []float32
}

func newOverlapIndex(sets [][]int32, tokens int) *overlapIndex {
	x := &overlapIndex{holders: make([][]int32, tokens), weights: make([]float32, tokens), inverses: make([]float32, len(sets))}
	for i, set := range sets {
		for _, token := range set {
			x.holders[token] = append(x.holders[token], int32(i))
		}
	}
	for token := range x.weights {
		rarity := logOf(float32(len(sets)+20) / float32(len(x.holders[token])+2))
		x.weights[token] = rarity * rarity
	}
	for i, set := range sets {
		x.inverses[i] = x.inverseLength(set)
	}
	return x
}

func (x *overlapIndex) inverseLength(set []int32) float32 {
	sum := float32(1e-6)
	for _, token := range set {
		sum += x.weights[token]
	}
	return 1 / rootOf(sum)
}

// score gives the cosine of a set with each of the index's, in room that it reuses.
func (x *overlapIndex) score(cosines []float32, set []int32) []float32 {
	cosines = slices.Grow(cosines[:0], len(x.inverses))[:len(x.inverses)]
	clear(cosines)
	inverse := x.inverseLength(set)
	for _, token := range set {
		weight := x.weights[token] * inverse
		for _, holder := range x.holders[token] {
			cosines[holder] += float32(weight * x.inverses[holder])
		}
	}
	return cosines
}

func trigramsOf(key string) []int32 {
	found := make([]int32, 0, len(key))
	window := 0
	for i := 0; i <= len(key); i++ {
		symbol := 0
		switch {
		case i == len(key) || key[i] == ' ':
		case key[i] >= '0' && key[i] <= '9':
			symbol = 1 + int(key[i]-'0')
		default:
			symbol = 11 + int(key[i]-'a')%27
		}
		if window = (window*symbols + symbol) % trigrams; i > 0 {
			found = append(found, int32(window))
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
