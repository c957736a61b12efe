package senses

import (
	"math"
	"math/rand/v2"

	"espalier/internal/language/sense"
	"espalier/tools/language/f32"
)

const (
	vectorEpochs = 5
	window       = 10 // content words on either side
	neighbours   = 5  // drawn from the window for each word
	frequent     = 1e-4
	vectorRate   = 0.03
)

// trainVectors is skip-gram with negative sampling over content words. Its wide window makes vectors of topics.
func trainVectors(v *vocabulary, texts ...*taggedText) f32.Matrix {
	random := rand.New(rand.NewPCG(1, 1))
	documents, total := contentWords(v, texts)
	words, contexts := f32.New(len(v.Counts), sense.TopicWidth), f32.New(len(v.Counts), sense.TopicWidth)
	randomise(words, 0.5/sense.TopicWidth, random)
	var noise []int32
	keep := make([]float32, len(v.Counts))
	for word, count := range v.Counts {
		if v.Weights[word] > 0 {
			keep[word] = float32(math.Sqrt(frequent * float64(total) / float64(count)))
			for range int(math.Pow(float64(count), 0.75)/8) + 1 {
				noise = append(noise, int32(word))
			}
		}
	}
	var kept []int32
	change, done := make([]float32, sense.TopicWidth), 0
	for range vectorEpochs {
		for _, index := range random.Perm(len(documents)) {
			rate := vectorRate * max(0.01, 1-float32(done)/float32(vectorEpochs*total))
			done, kept = done+len(documents[index]), kept[:0]
			for _, word := range documents[index] {
				if random.Float32() < keep[word] {
					kept = append(kept, word)
				}
			}
			for at, word := range kept {
				vector := words.Row(int(word))
				learn := func(context int32, truth, weight float32) {
					row := contexts.Row(int(context))
					step := (truth - sigmoid(f32.Dot(vector, row))) * rate * weight
					f32.AddScaled(change, row, step)
					f32.AddScaled(row, vector, step)
				}
				clear(change)
				for range neighbours {
					distance := 1 + min(random.IntN(window), random.IntN(window))
					if other := at + distance*(2*random.IntN(2)-1); other >= 0 && other < len(kept) && kept[other] != word {
						learn(kept[other], 1, 1)
						learn(noise[random.IntN(len(noise))], 0, 1.5)
						learn(noise[random.IntN(len(noise))], 0, 1.5)
					}
				}
				f32.AddScaled(vector, change, 1)
			}
		}
	}
	f32.AddScaled(words.Data, contexts.Data, 1)
	return words
}

func contentWords(v *vocabulary, texts []*taggedText) (documents [][]int32, total int) {
	for _, text := range texts {
		numbers := text.renumber(v)
		for _, document := range text.Documents {
			var words []int32
			for _, word := range document {
				if word != endOfSentence && v.Weights[numbers[word]] > 0 {
					words = append(words, numbers[word])
				}
			}
			documents, total = append(documents, words), total+len(words)
		}
	}
	return documents, total
}
