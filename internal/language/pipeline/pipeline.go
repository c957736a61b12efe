// Package pipeline runs the language stages on a text.
package pipeline

import (
	"strconv"

	"github.com/cespare/xxhash/v2"

	"espalier/internal/language"
	"espalier/internal/language/model"
	"espalier/internal/language/split"
	"espalier/internal/language/vocab"
	"espalier/internal/packed"
)

// Analyzer serves one goroutine.
type Analyzer struct{ *split.Splitter }

// New makes an analyzer with the embedded models.
func New() *Analyzer {
	files := model.Embedded()
	return &Analyzer{split.New(vocab.Open(files.Vocabulary), packed.Array[int16](packed.Open(files.Splitter), "weights"))}
}

// Annotate sets the given layers of a sentence. No tagger or parser is trained yet, so it makes a flat tree.
func (a *Analyzer) Annotate(sentence *language.Sentence, _ language.Layers) {
	sentence.Tokens[0].Head = language.Root
}

// Fingerprint names the embedded models.
func Fingerprint() string { return strconv.FormatUint(xxhash.Sum64String(model.Embedded().Splitter), 16) }
