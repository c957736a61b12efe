package pipeline

import (
	"espalier/internal/base/memo"
	"espalier/internal/language"
	"espalier/internal/language/agreement"
	"espalier/internal/language/network"
	"espalier/internal/language/sense"
	"espalier/internal/language/split"
)

// Analyzer serves one goroutine. It grows faster as it meets words again, so keep it.
type Analyzer struct {
	*split.Splitter
	reader     *network.Reader
	retagger   *agreement.Retagger
	senses     *sense.Tagger
	models     *Models
	known      *memo.Table[*word]
	line       []language.Token
	spellings  []string
	words      []*word
	embeddings []*network.Embedding
}

// New makes an analyzer with the embedded models.
func New() *Analyzer { return embedded().NewAnalyzer() }

// NewAnalyzer makes an analyzer.
func (m *Models) NewAnalyzer() *Analyzer {
	a := &Analyzer{
		Splitter: split.New(m.words, m.splitter), reader: m.network.NewReader(), senses: sense.New(),
		retagger: agreement.Open(m.agreement), models: m, known: memo.New(m.newWord),
	}
	a.States = a.states
	return a
}

// states reports whether a line has a finite verb or gives examples. In a title a verb has a capital.
func (a *Analyzer) states(line []language.Token) bool {
	a.line = append(a.line[:0], line...)
	a.read(a.line, a.reader.TagQuickly, language.Tags)
	for i := 1; i < len(a.line); i++ {
		word := &a.line[i]
		if word.Tag.IsFinite() && !language.IsCapitalised(word.Form) || word.Form == "as" && a.line[i-1].Form == "such" {
			return true
		}
	}
	return false
}

// Annotate sets the given layers of a sentence, and its tags and lemmas in any case. Parsing mends a few tags.
// The result depends only on the forms of that sentence's tokens.
func (a *Analyzer) Annotate(sentence *language.Sentence, layers language.Layers) {
	a.read(sentence.Tokens, a.reader.Tag, layers)
	if layers&language.Senses != 0 {
		a.senses.Tag(sentence)
	}
}

// TagQuickly sets only tags and lemmas, with a small model that is a little less right.
func (a *Analyzer) TagQuickly(sentence *language.Sentence) {
	a.read(sentence.Tokens, a.reader.TagQuickly, language.Tags)
}

func (a *Analyzer) read(tokens []language.Token, tag func([]language.Token, []*network.Embedding), layers language.Layers) {
	a.spellings = network.AppendSpellings(a.spellings[:0], tokens, a.models.words)
	root := language.Root
	for start := 0; start < len(tokens); {
		end := start + pieceLength(tokens[start:])
		piece := tokens[start:end]
		a.words, a.embeddings = a.words[:0], a.embeddings[:0]
		for _, spelling := range a.spellings[start:end] {
			w := a.known.Of(spelling)
			a.words, a.embeddings = append(a.words, w), append(a.embeddings, &w.embedding)
		}
		tag(piece, a.embeddings)
		if layers&language.Entities != 0 {
			a.reader.FindEntities(piece)
		}
		if layers&language.Parse != 0 {
			a.reader.Parse(piece)
			a.retagger.Retag(piece, a.reader.WordScores(), network.WordOutputs)
			root = graft(tokens, start, end, root)
		}
		for i, w := range a.words {
			piece[i].Lemma = a.models.lemma(w, piece[i].Tag)
		}
		start = end
	}
}
