// Package pipeline runs the language stages on a text.
package pipeline

import (
	"sync"

	"espalier/internal/base/packed"
	"espalier/internal/language/lemma"
	"espalier/internal/language/model"
	"espalier/internal/language/network"
	"espalier/internal/language/vocab"
)

// Models is a set of trained files, ready for use. Goroutines may share it.
type Models struct {
	words     *vocab.Vocabulary
	splitter  []int16
	network   *network.Network
	lemmas    *lemma.Model
	agreement string
}

// Open readies trained files.
func Open(files model.Files) *Models {
	words := vocab.Open(files.Vocabulary)
	return &Models{
		words:     words,
		splitter:  packed.Array[int16](packed.Open(files.Splitter), "weights"),
		network:   network.Open(files.Network, files.Vectors, words),
		lemmas:    lemma.Open(files.Lemmas, words),
		agreement: files.Agreement,
	}
}

var embedded = sync.OnceValue(func() *Models { return Open(model.Embedded()) })
