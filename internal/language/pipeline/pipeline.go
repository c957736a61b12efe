// Package pipeline runs the language stages on a text.
package pipeline

import (
	"strconv"
	"sync"

	"github.com/cespare/xxhash/v2"

	"espalier/internal/language"
	"espalier/internal/language/lemma"
	"espalier/internal/language/model"
	"espalier/internal/language/network"
	"espalier/internal/language/sense"
	"espalier/internal/language/split"
	"espalier/internal/language/vocab"
	"espalier/internal/packed"
)

// Models is a set of trained files, ready for use. Goroutines may share it.
type Models struct {
	words    *vocab.Vocabulary
	splitter []int16
	network  *network.Network
	lemmas   *lemma.Model
}

// Open readies trained files.
func Open(files model.Files) *Models {
	words := vocab.Open(files.Vocabulary)
	return &Models{
		words:    words,
		splitter: packed.Array[int16](packed.Open(files.Splitter), "weights"),
		network:  network.Open(files.Network, files.Vectors, words),
		lemmas:   lemma.Open(files.Lemmas, words),
	}
}

var embedded = sync.OnceValue(func() *Models { return Open(model.Embedded()) })

// Analyzer serves one goroutine. It grows faster as it meets words again, so keep it.
type Analyzer struct {
	*split.Splitter
	models    *Models
	reader    *network.Reader
	senses    *sense.Tagger
	spellings []string
	lemmas    map[taggedWord]string
}

// New makes an analyzer with the embedded models.
func New() *Analyzer { return embedded().NewAnalyzer() }

// NewAnalyzer makes an analyzer.
func (m *Models) NewAnalyzer() *Analyzer {
	return &Analyzer{Splitter: split.New(m.words, m.splitter), models: m, reader: m.network.NewReader(), senses: sense.New(), lemmas: map[taggedWord]string{}}
}

// Annotate sets the given layers of a sentence, and its tags and lemmas in any case.
// The result depends only on the forms of that sentence's tokens.
func (a *Analyzer) Annotate(sentence *language.Sentence, layers language.Layers) {
	tokens := sentence.Tokens
	a.spellings = network.AppendSpellings(a.spellings[:0], tokens, a.models.words)
	root := language.Root
	for start := 0; start < len(tokens); {
		end := start + pieceLength(tokens[start:])
		piece := tokens[start:end]
		a.reader.Tag(piece, a.spellings[start:end])
		if layers&language.Entities != 0 {
			a.reader.FindEntities(piece)
		}
		if layers&language.Parse != 0 {
			a.reader.Parse(piece)
			root = graft(tokens, start, end, root)
		}
		start = end
	}
	a.setLemmas(tokens)
	if layers&language.Senses != 0 {
		a.senses.Tag(sentence)
	}
}

// Fingerprint names the embedded models. The word vectors are left out, as the network changes with them.
func Fingerprint() string {
	files, hash := model.Embedded(), xxhash.New()
	for _, content := range []string{files.Splitter, files.Network, files.Lemmas} {
		_, _ = hash.WriteString(content) // never fails
	}
	return strconv.FormatUint(hash.Sum64(), 16)
}
