package neural

import (
	"math"
	"slices"

	"espalier/internal/language"
	"espalier/internal/language/kernel"
	"espalier/internal/language/network"
	"espalier/internal/language/spans"
	"espalier/tools/language/f32"
)

// heads is the state of the output layers during a step.
type heads struct {
	in                      thinned
	scores, dScores         f32.Matrix
	pairs, dPairs, relation f32.Matrix
	arcs                    []float32
}

// exp is accurate to a few parts in ten thousand for x ≤ 0, and several times faster than math.Exp.
func exp(x float32) float32 {
	x = x*math.Log2E + 127
	if x < 90 {
		x = 90
	}
	whole := uint32(x)
	part := x - float32(whole)
	return math.Float32frombits(whole<<23) * (1 + part*(0.6951+part*(0.2276+part*0.0773)))
}

// softmax replaces scores with probabilities.
func softmax(scores []float32) {
	top, sum := scores[kernel.Best(scores)], float32(0)
	for i, score := range scores {
		scores[i] = exp(score - top)
		sum += scores[i]
	}
	sum = 1 / sum
	for i := range scores {
		scores[i] *= sum
	}
}

// crossEntropy replaces scores with the gradient of their loss, and gives the loss.
func crossEntropy(scores []float32, right int) float64 {
	softmax(scores)
	loss := -math.Log(float64(scores[right]))
	scores[right]--
	return loss
}

// partialEntropy is crossEntropy where any of a set of labels may be right.
func partialEntropy(scores []float32, allowed uint32) float64 {
	softmax(scores)
	var mass float32
	for label, p := range scores {
		mass += p * float32(allowed>>label&1)
	}
	for label, p := range scores {
		scores[label] -= p / mass * float32(allowed>>label&1)
	}
	return -math.Log(float64(mass))
}

func (m *model) learnWords(b *batch, below *layer, head *linear) (loss float64) {
	h := &m.heads
	h.in.forward(below.out, m.across)
	head.forward(&h.scores, h.in.Matrix)
	for row, word := range b.words {
		scores := h.scores.Row(row)
		tags, entities := scores[:network.EntityScores], scores[network.EntityScores:][:spans.Labels]
		clear(scores[network.EntityScores+spans.Labels:])
		if word.Tag == language.NoTag {
			clear(tags)
		} else {
			loss += crossEntropy(tags, int(word.Tag))
		}
		if word.Entities == 0 || head == m.quickHead {
			clear(entities)
		} else {
			loss += partialEntropy(entities, word.Entities)
		}
	}
	head.backward(h.in.gradient, h.in.Matrix, h.scores)
	h.in.backward(below.dOut)
	return loss
}

func (m *model) learnTrees(b *batch, below *layer) (loss float64) {
	h := &m.heads
	h.in.forward(below.out, m.across)
	m.parseHead.forward(&h.scores, h.in.Matrix)
	h.dScores.Reset(b.rows(), network.ParseOutputs)
	loss = m.learnArcs(b) + m.learnLabels(b)
	m.parseHead.backward(h.in.gradient, h.in.Matrix, h.dScores)
	h.in.backward(below.dOut)
	return loss
}

// part gives one of a row's vectors, and its gradient.
func (h *heads) part(row, first int) (value, gradient []float32) {
	return h.scores.Row(row)[first:][:network.PairWidth], h.dScores.Row(row)[first:][:network.PairWidth]
}

func (m *model) learnArcs(b *batch) (loss float64) {
	h := &m.heads
	for s, sentence := range b.sentences {
		h.arcs = slices.Grow(h.arcs[:0], len(sentence))[:len(sentence)]
		for i, word := range sentence {
			row := b.starts[i] + s
			below, dBelow := h.part(row, network.ArcAsDependent)
			liking, dLiking := h.scores.Row(row)[network.DistanceScores:], h.dScores.Row(row)[network.DistanceScores:]
			for j := range sentence {
				h.arcs[j] = f32.Dot(below, h.scores.Row(b.starts[j] + s)[network.ArcAsHead:]) + liking[network.Distance(j-i)]
			}
			right := int(word.Head)
			if right == language.Root {
				right = i
			}
			loss += crossEntropy(h.arcs, right)
			prune(h.arcs, right)
			for j, gradient := range h.arcs {
				if gradient != 0 {
					above, dAbove := h.part(b.starts[j]+s, network.ArcAsHead)
					f32.AddScaled(dBelow, above, gradient)
					f32.AddScaled(dAbove, below, gradient)
					dLiking[network.Distance(j-i)] += gradient
				}
			}
		}
	}
	return loss
}

// prune drops the tiny parts of a gradient, which saves work, and keeps its sum at zero.
// Adam would turn the least steady imbalance into a drift of all the scores together.
func prune(gradient []float32, right int) {
	var sum float32
	gradient[right] = 0
	for i, value := range gradient {
		if value < 2e-5 {
			gradient[i] = 0
		}
		sum += gradient[i]
	}
	gradient[right] = -sum
}

// arc is a right arc, by its rows.
type arc struct{ below, above, distance, label int }

func (m *model) learnLabels(b *batch) (loss float64) {
	h := &m.heads
	arcs := make([]arc, 0, b.rows())
	for s, sentence := range b.sentences {
		for i, word := range sentence {
			if word.Head != language.Root {
				arcs = append(arcs, arc{b.starts[i] + s, b.starts[word.Head] + s, network.Distance(int(word.Head) - i), int(word.Dep)})
			}
		}
	}
	h.pairs.Reset(len(arcs), network.PairWidth)
	h.dPairs.Reset(len(arcs), network.PairWidth)
	for i, a := range arcs {
		below, _ := h.part(a.below, network.LabelAsDependent)
		above, _ := h.part(a.above, network.LabelAsHead)
		pair := h.pairs.Row(i)
		for k, bias := range m.labelDistances.Row(a.distance) {
			pair[k] = max(below[k]+above[k]+bias, 0)
		}
	}
	m.labeller.forward(&h.relation, h.pairs)
	for i, a := range arcs {
		loss += crossEntropy(h.relation.Row(i)[:network.NextConjunct+1], a.label)
		clear(h.relation.Row(i)[network.NextConjunct+1:])
	}
	m.labeller.backward(h.dPairs, h.pairs, h.relation)
	for i, value := range h.pairs.Data {
		h.dPairs.Data[i] *= float32(min(math.Float32bits(value), 1))
	}
	for i, a := range arcs {
		_, dBelow := h.part(a.below, network.LabelAsDependent)
		_, dAbove := h.part(a.above, network.LabelAsHead)
		for _, gradient := range [...][]float32{dBelow, dAbove, m.labelDistances.gradient.Row(a.distance)} {
			f32.AddScaled(gradient, h.dPairs.Row(i), 1)
		}
	}
	return loss
}
