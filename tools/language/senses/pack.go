package senses

import (
	"log"
	"math"
	"slices"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/packed"
	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
	"espalier/tools/language/f32"
)

// leastUses is how often a noun must occur to be worth its room. The others get their first sense.
const leastUses = 12

func writeModel(path string, s *student, m *material, corpusShare float32) {
	var builder packed.Builder
	packed.AddWords(&builder, "words", m.vocabulary.Lemmas)
	sense.AddVectors(&builder, "topics", s.vectors.Data, sense.TopicWidth)
	places := slices.Clone(s.frames.Places.Data)
	scale(places, frameScale)
	sense.AddVectors(&builder, "places", places, sense.FrameWidth)

	uses, isPlural := make([]int, wordnet.NounCount()+1), make([]bool, wordnet.NounCount()+1)
	for _, set := range []*exampleSet{m.corpus, m.semcor} {
		for i := range set.Examples {
			if e := &set.Examples[i]; isAmbiguous(e) {
				uses[e.Entry]++
				uses[e.Plural]++
				isPlural[e.Plural] = true
			}
		}
	}
	var (
		choices = map[int32][]uint16{}
		rowOf   = map[wordnet.Synset]uint16{}
		vectors []float32
	)
	for entry := wordnet.Entry(1); int(entry) < len(uses); entry++ {
		if uses[entry] < leastUses {
			continue
		}
		for _, c := range sense.AppendCandidates(nil, sense.Noun{Entry: entry}) {
			if _, known := rowOf[c.Sense]; !known {
				rowOf[c.Sense] = uint16(len(rowOf))
				vector := slices.Clone(s.base.Row(int(c.Sense)))
				sumRows(vector, s.shared.Matrix, s.lines[c.Sense])
				vectors = append(vectors, vector...)
			}
			var priors [sense.VariantCount]float32
			for variant := range sense.VariantCount {
				priors[variant] = s.prior(c, variant, variant != sense.Singular && isPlural[entry], corpusShare)
			}
			choices[int32(entry)] = sense.AppendChoice(choices[int32(entry)], rowOf[c.Sense], priors)
		}
	}
	packed.AddSparse(&builder, "choices", choices)
	senses := f32.Matrix{Data: vectors, Rows: len(rowOf), Cols: sense.Width, Stride: sense.Width}
	if senses.Rows > math.MaxUint16 {
		log.Fatal("too many senses for their 16-bit numbers")
	}
	sense.AddVectors(&builder, "senses.topic", columns(senses, 0, sense.TopicWidth), sense.TopicWidth)
	sense.AddVectors(&builder, "senses.frame", columns(senses, sense.TopicWidth, sense.FrameWidth), sense.FrameWidth)
	log.Printf("%d nouns, %d senses, %d bytes", len(choices), senses.Rows, len(builder.Bytes()))
	check(atomicfile.WriteBytes(path, builder.Bytes()))
}

func columns(matrix f32.Matrix, first, count int) (values []float32) {
	for row := range matrix.Rows {
		values = append(values, matrix.Row(row)[first:first+count]...)
	}
	return values
}
