//go:build amd64

package neural

import (
	"math"
	"testing"

	"espalier/internal/language"
	files "espalier/internal/language/model"
	"espalier/internal/language/network"
	"espalier/internal/language/vocab"
	"espalier/tools/language/f32"
	"espalier/tools/language/lesson"
)

// A small step along a matrix's gradient must change the loss by as much as the gradient says.
func TestGradientsAgreeWithTheLoss(t *testing.T) {
	embedded := files.Embedded()
	m := newModel(Settings{Hidden: 16, QuickHidden: 16}, vocab.Open(embedded.Vocabulary), network.OpenVectors(embedded.Vectors))
	f32.AddScaled(m.projection.matrix.Data, m.projection.matrix.Data, -0.5) // keeps the embeddings within their limits
	word := func(form string, tag language.Tag, head int16, dep language.Dep) lesson.Word {
		return lesson.Word{Form: form, Tag: tag, Head: head, Dep: dep, Entities: 0b100001}
	}
	b := newBatch([]lesson.Sentence{
		{word("Owls", language.NNS, 1, language.DepNsubj), word("hunt", language.VBP, -1, language.DepRoot)},
		{
			word("Eat", language.VB, -1, language.DepRoot), word("figs", language.NNS, 0, language.DepObj),
			word("plums", language.NNS, 1, language.DepConj), word("pears", language.NNS, 1, language.DepConj),
		},
	})
	for i, w := range append(m.dense, m.table) {
		clear(w.gradient.Data)
		m.gradient(b)
		direction := append([]float32(nil), w.gradient.Data...)
		square := float64(f32.Dot(direction, direction))
		if square == 0 { // a recurrent matrix has no bias
			continue
		}
		const change = 0.03
		step := float32(change / square)
		f32.AddScaled(w.Data, direction, step)
		above := m.gradient(b)
		f32.AddScaled(w.Data, direction, -2*step)
		below := m.gradient(b)
		f32.AddScaled(w.Data, direction, step)
		if ratio := (above - below) / (2 * change); math.Abs(ratio-1) > 0.08 {
			t.Errorf("matrix %d (%d by %d): the loss changes %.3f times as much as the gradient says", i, w.Rows, w.Cols, ratio)
		}
	}
}

func TestAPrunedGradientSumsToZero(t *testing.T) {
	gradient := []float32{1e-6, -0.250002, 0.25, 1e-6}
	if prune(gradient, 1); [4]float32(gradient) != [4]float32{0, -0.25, 0.25, 0} {
		t.Error(gradient)
	}
}
