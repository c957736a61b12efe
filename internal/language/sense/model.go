package sense

import (
	_ "embed"
	"math"
	"sync"

	"espalier/internal/base/packed"
	"espalier/internal/language/wordnet"
)

// embedded is the trained file, which tools/language/senses writes.
//
//go:embed senses.bin
var embedded string

type tables struct {
	words                    packed.Words // lemmas, commonest first
	topics, places           vectorTable
	senseTopics, senseFrames vectorTable
	// choices holds, for each entry that the model knows, a choice for each of its senses.
	choices packed.Sparse[uint16]
}

var load = sync.OnceValue(func() *tables {
	file := packed.Open(embedded)
	return &tables{
		words:       packed.OpenWords(file, "words"),
		topics:      openVectors(file, "topics", TopicWidth),
		places:      openVectors(file, "places", FrameWidth),
		senseTopics: openVectors(file, "senses.topic", TopicWidth),
		senseFrames: openVectors(file, "senses.frame", FrameWidth),
		choices:     packed.OpenSparse[uint16](file, "choices"),
	}
})

// A choice is the row of a sense's vectors, and then its log prior for each variant, in steps of priorStep.
const (
	choiceSize = 1 + int(VariantCount)
	priorStep  = 1.0 / 256
)

// AppendChoice serves the trainer.
func AppendChoice(choices []uint16, row uint16, priors [VariantCount]float32) []uint16 {
	choices = append(choices, row)
	for _, prior := range priors {
		choices = append(choices, uint16(int16(math.Round(float64(prior)/priorStep))))
	}
	return choices
}

// Usual gives the sense that a lower-case noun has where the context says nothing.
func Usual(entry wordnet.Entry) wordnet.Synset {
	senses, choices := entry.Senses(), load().choices.At(int32(entry))
	prior := func(rank int) int16 { return int16(choices[rank*choiceSize+1+int(Singular)]) }
	best := 0
	for rank := range len(choices) / choiceSize {
		if prior(rank) > prior(best) {
			best = rank
		}
	}
	return senses[best]
}

// score weighs one choice in a context.
func (t *tables) score(choice []uint16, variant Variant, context *[Width]float32) float32 {
	return float32(int16(choice[1+variant]))*priorStep +
		t.senseTopics.dot(int(choice[0]), context[:TopicWidth]) + t.senseFrames.dot(int(choice[0]), context[TopicWidth:])
}
