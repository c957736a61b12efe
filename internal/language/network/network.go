// Package network is the neural model that gives tags, named entities and dependency trees. Each word's spelling and vector
// are embedded; bidirectional recurrent layers read the sentence; linear heads score tags, entity labels and arcs.
package network

import (
	"slices"
	"strconv"

	"espalier/internal/base/packed"
	"espalier/internal/language"
	"espalier/internal/language/kernel"
	"espalier/internal/language/vocab"
)

// The sizes that the trainer and the runner share. The width of the recurrent layers is the file's own.
const (
	VectorWidth    = 96
	EmbeddingWidth = 144
	Depth          = 3
	WordDepth      = 2 // the layers below the word head; the last serves only the parser

	// The word head's outputs are the tags and then the entity labels.
	EntityScores = int(language.TagCount)
	WordOutputs  = 96

	// The parse head's outputs.
	PairWidth        = 64
	ArcAsDependent   = 0
	ArcAsHead        = PairWidth
	LabelAsDependent = 2 * PairWidth
	LabelAsHead      = 3 * PairWidth
	DistanceScores   = 4 * PairWidth
	Distances        = 32
	ParseOutputs     = DistanceScores + Distances

	LabelOutputs = 64
)

// affine is a matrix and a bias.
type affine struct {
	*kernel.Dense
	bias []float32
}

type layer struct {
	input     [2]affine // forwards and backwards
	recurrent [2]*kernel.Dense
}

type tagger struct {
	layers [WordDepth]layer
	head   affine
}

// Network holds the weights. Goroutines may share it.
type Network struct {
	words       *vocab.Vocabulary
	vectors     []uint8
	table       []int8
	tableScale  float32
	projection  affine
	full, quick tagger
	parseLayer  layer
	parseHead   affine
	// The labeller's hidden layer has a bias for each distance.
	labelDistances, labelWeights, labelBias []float32
}

// Open reads the weights and the word vectors that they were trained with.
func Open(weights, vectors string, words *vocab.Vocabulary) *Network {
	file := packed.Open(weights)
	floats := func(name string) []float32 { return packed.Array[float32](file, name) }
	dense := func(name string) *kernel.Dense {
		return kernel.NewDense(packed.Array[int8](file, name), floats(name+".scales"))
	}
	withBias := func(name string) affine { return affine{dense(name), floats(name + ".bias")} }
	n := &Network{
		words: words, vectors: OpenVectors(vectors),
		table: packed.Array[int8](file, "table"), tableScale: floats("table.scales")[0],
		projection: withBias("projection"), parseHead: withBias("parse"),
		labelDistances: floats("label.distances"), labelBias: floats("label.bias"),
		labelWeights: slices.Clone(floats("label")), // a copy is aligned with the cache's lines
	}
	readLayer := func(number int) (l layer) {
		for direction := range 2 {
			l.input[direction] = withBias(LayerName("input", number, direction))
			l.recurrent[direction] = dense(LayerName("recurrent", number, direction))
		}
		return l
	}
	n.full, n.parseLayer = tagger{[...]layer{readLayer(0), readLayer(1)}, withBias("word")}, readLayer(WordDepth)
	n.quick = n.full
	if _, found := file["quick"]; found { // a teacher has none
		n.quick = tagger{[...]layer{readLayer(Depth), readLayer(Depth + 1)}, withBias("quick")}
	}
	return n
}

// OpenVectors gives VectorWidth levels, as package kernel defines them, for each rank of the vocabulary.
func OpenVectors(vectors string) []uint8 { return packed.Array[uint8](packed.Open(vectors), "vectors") }

// LayerName names a recurrent layer's matrix in the file. The quick tagger's layers are numbered from Depth.
func LayerName(matrix string, number, direction int) string {
	return matrix + strconv.Itoa(number) + "." + strconv.Itoa(direction)
}
