// Package pipeline runs the language stages on a text.
package pipeline

import (
	"strconv"
	"sync"

	"github.com/cespare/xxhash/v2"

	"espalier/internal/language/lemma"
	"espalier/internal/language/model"
	"espalier/internal/language/network"
	"espalier/internal/language/sense"
	"espalier/internal/language/vocab"
	"espalier/internal/packed"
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

// Fingerprint names the embedded models. The word vectors are left out, as the network changes with them.
func Fingerprint() string {
	files, hash := model.Embedded(), xxhash.New()
	for _, content := range []string{files.Splitter, files.Network, files.Lemmas, files.Agreement, sense.File()} {
		_, _ = hash.WriteString(content) // never fails
	}
	return strconv.FormatUint(hash.Sum64(), 16)
}
