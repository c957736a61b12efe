package senses

import (
	"math/rand/v2"
	"slices"

	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
	"espalier/tools/language/f32"
)

// blend weighs the sources of knowledge against each other. It has few numbers, so SemCor can teach them for any domain.
type blend []float32

// The layout of a blend: the prior's features, the frame, and each signature against the sentence and then the passage.
const (
	frameWeight      = priorFeatures
	signatureWeights = frameWeight + 1
	signatureCount   = 10
	passageWeights   = signatureWeights + signatureCount
	blendSize        = (passageWeights + signatureCount + 31) / 32 * 32
)

// fitBlends gives one blend for a sentence alone and one for a sentence with its passage.
func (k *knowledge) fitBlends(semcor *exampleSet) (alone, inPassage blend) {
	var (
		tables      []f32.Matrix
		sentence    topic
		frame, kind [sense.FrameWidth]float32
	)
	passageOf := k.vectors.passageTopics(semcor)
	for i := range semcor.Examples {
		e := &semcor.Examples[i]
		k.vectors.sentenceTopic(sentence[:], semcor, e)
		clear(frame[:])
		sumRows(frame[:], k.frames.Places, e.Frame[:])
		candidates, passage := e.candidates(nil), passageOf(e)
		table := f32.New(len(candidates), blendSize)
		for row, c := range candidates {
			features := table.Row(row)
			describePrior(features[:priorFeatures], c, e.Variant, c.Entry == e.Plural, k.heldOut, k.byDocument[e.Document])
			clear(kind[:])
			sumRows(kind[:], k.frames.Kinds, k.lines[c.Sense])
			features[frameWeight] = f32.Dot(frame[:], kind[:])
			for j, signature := range k.signatures {
				features[signatureWeights+j] = f32.Dot(sentence[:], signature.Row(int(c.Sense)))
				features[passageWeights+j] = f32.Dot(passage, signature.Row(int(c.Sense)))
			}
		}
		tables = append(tables, table)
	}
	return fitBlend(semcor, tables, passageWeights), fitBlend(semcor, tables, blendSize)
}

// fitBlend is multinomial logistic regression on the first size features.
func fitBlend(semcor *exampleSet, tables []f32.Matrix, size int) blend {
	const epochs, rate = 6, 0.1
	random := rand.New(rand.NewPCG(4, 4))
	weights, gradient, squares := make(blend, blendSize), make([]float32, blendSize), make([]float32, blendSize)
	var (
		scores     []float32
		candidates []sense.Candidate
	)
	for range epochs {
		for _, index := range random.Perm(len(tables)) {
			table, e := tables[index], &semcor.Examples[index]
			scores, candidates = scores[:0], e.candidates(candidates)
			for row := range table.Rows {
				scores = append(scores, f32.Dot(weights, table.Row(row)))
			}
			clear(gradient)
			for row, miss := range misses(scores, candidates, e) {
				f32.AddScaled(gradient, table.Row(row), miss)
			}
			for i, slope := range gradient[:size] {
				if slope != 0 {
					squares[i] += slope * slope
					weights[i] += rate * slope / sqrt(squares[i]+0.1)
				}
			}
		}
	}
	return weights
}

// misses turns scores into the gradient of the log probability that a right sense is chosen.
func misses(scores []float32, candidates []sense.Candidate, e *example) []float32 {
	softmax(scores)
	right := float32(1e-12)
	for i, c := range candidates {
		if slices.Contains(e.Right, c.Sense) {
			right += scores[i]
		}
	}
	for i, c := range candidates {
		scores[i] *= flag01(slices.Contains(e.Right, c.Sense))/right - 1
	}
	return scores
}

// mix adds up the signatures with the weights from first on.
func (b blend) mix(signatures signatures, first int) f32.Matrix {
	mixed := f32.New(wordnet.Count()+1, sense.TopicWidth)
	for i, signature := range signatures {
		f32.AddScaled(mixed.Data, signature.Data[:len(mixed.Data)], b[first+i])
	}
	return mixed
}

func (b blend) prior(c sense.Candidate, variant sense.Variant, isOwnPlural bool, unseen ...tally) (score float32) {
	var features [priorFeatures]float32
	describePrior(features[:], c, variant, isOwnPlural, unseen...)
	for i, feature := range features {
		score += b[i] * feature
	}
	return score
}
