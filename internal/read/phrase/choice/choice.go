// Package choice holds the linear models that answer yes or no about a name's words. tools/names trains them.
package choice

import (
	_ "embed" // for the weights
	"sync"

	"espalier/internal/base/packed"
	"espalier/internal/language/kernel"
	"espalier/internal/language/model"
	"espalier/internal/language/network"
	"espalier/internal/language/vocab"
)

// Kind is a question that has a model.
type Kind uint8

// The questions.
const (
	Modifier Kind = iota // is this word part of the name that follows it?
	Link                 // does the name go on over this "of", "and" or number?
	Plural               // is this word a plural, whose singular is the name?
	Whole                // are these words a whole and clean name?
	KindCount
)

func (k Kind) String() string { return [...]string{"modifier", "link", "plural", "whole"}[k] }

// A model has a weight for each hashed feature, and then one for each number of each word's vector.
const (
	HashedWeights = 1 << 17
	WeightCount   = HashedWeights + caseWords*network.VectorWidth
	// Unit is the weight that adds one to the log-odds. A vector's numbers are in parts of VectorUnit.
	Unit       = 2048
	VectorUnit = 128

	caseWords = 3
)

// Case is what a model sees. Reset reuses its memory.
type Case struct {
	// Wording holds the features that a label has too, out of any text. Context holds those of the sentence and the document.
	Wording, Context []uint32
	// Ranks are the vocabulary's numbers for the words whose vectors count.
	Ranks [caseWords]int32
}

// Reset empties a case.
func (c *Case) Reset() { *c = Case{Wording: c.Wording[:0], Context: c.Context[:0]} }

// AddWording adds the feature that two values make together. Features are told apart by their order.
func (c *Case) AddWording(a, b uint32) { c.Wording = append(c.Wording, hash(2*len(c.Wording), a, b)) }

// AddContext is AddWording for what only a text can show.
func (c *Case) AddContext(a, b uint32) { c.Context = append(c.Context, hash(2*len(c.Context)+1, a, b)) }

func hash(place int, a, b uint32) uint32 {
	return vocab.Mix(vocab.Mix(uint32(place+1), a), b) % HashedWeights
}

// Vectors yields each number of a case's word vectors, with the index of its weight.
func (c *Case) Vectors(yield func(weight int, value int32) bool) {
	for n, rank := range c.Ranks {
		if rank == 0 {
			continue
		}
		for i, level := range vectorOf(rank) {
			if !yield(HashedWeights+n*network.VectorWidth+i, int32(level)-kernel.Zero) {
				return
			}
		}
	}
}

func vectorOf(rank int32) *[network.VectorWidth]uint8 {
	return (*[network.VectorWidth]uint8)(embedded().vectors[int(rank)*network.VectorWidth:])
}

func dot(weights *[network.VectorWidth]int16, levels *[network.VectorWidth]uint8) (sum int64) {
	product := func(i int) int32 { return int32(weights[i]) * (int32(levels[i]) - kernel.Zero) }
	for i := 0; i < len(weights); i += 4 {
		sum += int64(product(i) + product(i+1) + product(i+2) + product(i+3))
	}
	return sum
}

// LogOdds answers a question. It sums integers, so every processor agrees.
func LogOdds(kind Kind, c *Case) float64 {
	weights := embedded().weights[kind]
	var hashed, dense int64
	for _, features := range [...][]uint32{c.Wording, c.Context} {
		for _, feature := range features {
			hashed += int64(weights[feature])
		}
	}
	for n, rank := range c.Ranks {
		if rank != 0 {
			dense += dot((*[network.VectorWidth]int16)(weights[HashedWeights+n*network.VectorWidth:]), vectorOf(rank))
		}
	}
	return float64(hashed*VectorUnit+dense) / (Unit * VectorUnit)
}

// Vocabulary gives the words that have vectors.
func Vocabulary() *vocab.Vocabulary { return embedded().words }

// Pack lays out the file of weights.
func Pack(weights [KindCount][]int16) []byte {
	var builder packed.Builder
	for kind := range KindCount {
		packed.AddArray(&builder, kind.String(), weights[kind])
	}
	return builder.Bytes()
}

//go:embed weights.bin
var weightsFile string

type models struct {
	words   *vocab.Vocabulary
	vectors []uint8
	weights [KindCount][]int16
}

var embedded = sync.OnceValue(func() *models {
	files, file := model.Embedded(), packed.Open(weightsFile)
	m := &models{words: vocab.Open(files.Vocabulary), vectors: network.OpenVectors(files.Vectors)}
	for kind := range KindCount {
		m.weights[kind] = packed.Array[int16](file, kind.String())
	}
	return m
})
