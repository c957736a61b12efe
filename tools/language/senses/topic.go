package senses

import (
	"gonum.org/v1/gonum/mat"

	"espalier/internal/language/sense"
	"espalier/tools/language/f32"
)

type topic = [sense.TopicWidth]float32

// topicVectors holds each word's vector at the length of its weight.
type topicVectors struct{ f32.Matrix }

// newTopicVectors centres and half whitens the vectors as they occur in text, so that no broad direction drowns the rest.
func newTopicVectors(raw f32.Matrix, v *vocabulary) topicVectors {
	var mean topic
	shares, total := make([]float32, raw.Rows), float32(0)
	for word := range shares {
		normalise(raw.Row(word), 0)
		shares[word] = v.Weights[word] * float32(v.Counts[word])
		f32.AddScaled(mean[:], raw.Row(word), shares[word])
		total += shares[word]
	}
	weighted, spread := f32.New(raw.Rows, raw.Cols), f32.New(raw.Cols, raw.Cols)
	for word, share := range shares {
		f32.AddScaled(raw.Row(word), mean[:], -1/total)
		f32.AddScaled(weighted.Row(word), raw.Row(word), share/total)
	}
	spread.AddTransposedProduct(weighted, raw)
	vectors := topicVectors{f32.New(raw.Rows, raw.Cols)}
	vectors.AddProduct(raw, power(spread, -0.25))
	for word, weight := range v.Weights {
		normalise(vectors.Row(word), 0)
		scale(vectors.Row(word), weight)
	}
	return vectors
}

// power raises a symmetric matrix with positive eigenvalues to a power.
func power(matrix f32.Matrix, exponent float64) f32.Matrix {
	symmetric := mat.NewSymDense(matrix.Rows, nil)
	for i, value := range matrix.Data {
		symmetric.SetSym(i/matrix.Cols, i%matrix.Cols, float64(value))
	}
	check(symmetric.PowPSD(symmetric, exponent))
	result := f32.New(matrix.Rows, matrix.Cols)
	for i := range result.Data {
		result.Data[i] = float32(symmetric.At(i/matrix.Cols, i%matrix.Cols))
	}
	return result
}

// sentenceTopic is what the tagger computes.
func (t topicVectors) sentenceTopic(into []float32, set *exampleSet, e *example) {
	clear(into)
	for at := max(e.Start, e.First-sense.Reach); at < min(e.End, e.Last+1+sense.Reach); at++ {
		word, distance := set.Words[at], max(e.First-at, at-e.Last)
		if row := t.Row(int(word)); distance > 0 && word != set.Words[e.Last] && row[0] != 0 {
			f32.AddScaled(into, row, sense.Nearness(int(distance)))
		}
	}
	normalise(into, sense.TopicDamping)
}

// passageTokens is the length of the passages whose topics only the teacher sees.
const passageTokens = 160

// passageTopics gives a function for the topic of an example's passage, together with the nearby passages of its document.
func (t topicVectors) passageTopics(set *exampleSet) func(*example) []float32 {
	var (
		result      topic
		passages    f32.Matrix
		document    = int32(-1)
		lastPassage = -1
	)
	return func(e *example) []float32 {
		start := set.DocumentStarts[e.Document]
		if e.Document != document {
			words := set.Words[start:]
			if int(e.Document)+1 < len(set.DocumentStarts) {
				words = set.Words[start:set.DocumentStarts[e.Document+1]]
			}
			passages.Reset(len(words)/passageTokens+1, sense.TopicWidth)
			for i, word := range words {
				f32.AddScaled(passages.Row(i/passageTokens), t.Row(int(word)), 1)
			}
			document, lastPassage = e.Document, -1
		}
		if passage := int(e.Last-start) / passageTokens; passage != lastPassage {
			clear(result[:])
			for other := max(0, passage-8); other < min(passages.Rows, passage+9); other++ {
				f32.AddScaled(result[:], passages.Row(other), 1/float32(1+2*max(other-passage, passage-other)))
			}
			normalise(result[:], sense.TopicDamping)
			lastPassage = passage
		}
		return result[:]
	}
}
