// Package encoder gives the meaning of short texts: a BERT network in 8-bit arithmetic, with heads that judge pairs of texts,
// and a static table for cheap vectors. The same text gives the same bits on every processor, whatever it is batched with.
// tools/encoder/export.py writes the file, which is used in place.
package encoder

import (
	"slices"
	"strconv"

	"espalier/internal/base/packed"
	"espalier/internal/language/encoder/simd"
)

var arithmetic = simd.Paths()[0]

// Model holds the weights. Goroutines may share it.
type Model struct {
	file                  packed.File
	vocabulary            vocabulary
	width, inner, heads   int
	words, static         table
	positions, sides      []float32 // a row for each position, and for the first and the second text
	embeddingNorm         []float32
	layers                []layer
	maxTokens, quickWidth int
}

// A layer's matrices are as package simd lays them out. The roles are query, key and value.
type layer struct {
	roles, mix, expand, contract []int8
	attentionNorm, outputNorm    []float32
}

// A table has a row of levels and a scale for each word piece.
type table struct {
	levels []int8
	scales []float32
}

func (t *table) addTo(sums []float32, piece int32) {
	arithmetic.Accumulate(sums, t.levels[int(piece)*len(sums):], t.scales[piece])
}

// Open indexes a weights file.
func Open(data string) *Model {
	file := packed.Open(data)
	floats := func(name string) []float32 { return packed.Array[float32](file, name) }
	bytes := func(name string) []int8 { return packed.Array[int8](file, name) }
	sizes := packed.Array[int32](file, "sizes")
	m := &Model{
		file: file, vocabulary: openVocabulary(file), width: int(sizes[1]), inner: int(sizes[2]), heads: int(sizes[3]),
		words: table{bytes("words"), floats("words.scales")}, static: table{bytes("static"), floats("static.scales")},
		positions: floats("positions"), sides: floats("sides"), embeddingNorm: floats("norm"),
	}
	m.maxTokens, m.quickWidth = len(m.positions)/m.width, len(m.static.levels)/len(m.static.scales)
	for number := range int(sizes[0]) {
		n := strconv.Itoa(number) + "."
		m.layers = append(m.layers, layer{
			bytes(n + "roles"), bytes(n + "mix"), bytes(n + "expand"), bytes(n + "contract"),
			floats(n + "attention.norm"), floats(n + "output.norm"),
		})
	}
	return m
}

// ID is a hash of the weights, for the keys of caches.
func (m *Model) ID() string { return m.file["id"] }

// Quick gives the mean of a text's rows in the static table. It is hundreds of times cheaper than Embed, whose vectors it
// cannot be compared with. A text with no word pieces gets the zero vector.
func (m *Model) Quick(text string) Vector {
	var room [64]int32
	return m.QuickPieces(m.Pieces(room[:0], text))
}

// QuickPieces is Quick for a text that is already in word pieces.
func (m *Model) QuickPieces(pieces []int32) Vector {
	var room [384]float32
	sums := slices.Grow(room[:0], m.quickWidth)[:m.quickWidth]
	for _, piece := range pieces {
		m.static.addTo(sums, piece)
	}
	return NewVector(sums)
}

// A Head is a linear map from a pair's state to logits.
type Head struct{ weights, bias []float32 }

// Head gives a head, which the model must have.
func (m *Model) Head(name string) Head {
	return Head{packed.Array[float32](m.file, "head."+name), packed.Array[float32](m.file, "bias."+name)}
}

// Apply gives the logits for what Pool gave.
func (h Head) Apply(state []float32) []float32 {
	logits := make([]float32, len(h.bias))
	for output, sum := range h.bias {
		for i, weight := range h.weights[output*len(state):][:len(state)] {
			sum += float32(weight * state[i])
		}
		logits[output] = sum
	}
	return logits
}
