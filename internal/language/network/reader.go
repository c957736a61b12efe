package network

import (
	"slices"

	"espalier/internal/language"
	"espalier/internal/language/kernel"
	"espalier/internal/language/projective"
	"espalier/internal/language/spans"
)

// MaxWords is the most words that a Reader takes at once.
const MaxWords = 256

// Reader runs a network on one sentence after another, for one goroutine.
type Reader struct {
	*Network
	count         int     // of words
	states, spare []uint8 // the latest layer's output, and room for the next
	gates, cell   []float32
	wordScores    []float32
	entities      spans.Decoder
	parser        parser
	trees         projective.Decoder
}

// NewReader makes a reader.
func (n *Network) NewReader() *Reader { return &Reader{Network: n} }

// Tag reads a sentence, given the embeddings of its tokens, and sets its tags.
func (r *Reader) Tag(tokens []language.Token, embeddings []*Embedding) {
	r.tag(tokens, embeddings, &r.full)
}

// TagQuickly is Tag with narrow layers, which are several times faster, a little less right, and serve nothing else.
func (r *Reader) TagQuickly(tokens []language.Token, embeddings []*Embedding) {
	r.tag(tokens, embeddings, &r.quick)
}

func (r *Reader) tag(tokens []language.Token, embeddings []*Embedding, t *tagger) {
	r.count = len(tokens)
	r.states = r.states[:0]
	for _, embedding := range embeddings {
		r.states = append(r.states, embedding[:]...)
	}
	for depth := range t.layers {
		r.run(&t.layers[depth])
	}
	r.wordScores = sized(r.wordScores, r.count*WordOutputs)
	t.head.Apply(r.wordScores, r.states, t.head.bias, r.count)
	for i := range tokens {
		tokens[i].Tag = language.Tag(1 + kernel.Best(r.wordScores[i*WordOutputs:][1:language.TagCount]))
	}
}

// WordScores gives WordOutputs scores for each word that Tag last read.
func (r *Reader) WordScores() []float32 { return r.wordScores }

// FindEntities sets the named entities of the sentence that Tag last read.
func (r *Reader) FindEntities(tokens []language.Token) {
	r.entities.Decode(tokens, r.wordScores[EntityScores:], WordOutputs)
}

// run replaces the states with a layer's output.
func (r *Reader) run(l *layer) {
	width := l.recurrent[0].Outputs()
	hidden := width / 3
	r.cell = sized(r.cell, hidden)
	r.gates, r.spare = sized(r.gates, r.count*width), sized(r.spare, r.count*2*hidden)
	for direction, input := range l.input {
		input.Apply(r.gates, r.states, input.bias, r.count)
		clear(r.cell)
		var previous []uint8
		for step := range r.count {
			word := step
			if direction == 1 {
				word = r.count - 1 - step
			}
			gates := r.gates[word*width:][:width]
			if step > 0 {
				l.recurrent[direction].Apply(gates, previous, gates, 1)
			}
			previous = r.spare[(2*word+direction)*hidden:][:hidden]
			kernel.Cell(previous, r.cell, gates)
		}
	}
	r.states, r.spare = r.spare, r.states
}

// sized gives a slice of a length, whose contents are left over from earlier use.
func sized[T any](old []T, length int) []T { return slices.Grow(old[:0], length)[:length] }
