package neural

import (
	"espalier/internal/language/kernel"
	"espalier/internal/language/network"
	"espalier/tools/language/f32"
)

// embedder is the state of the first layer during a step.
type embedder struct {
	described          map[string]*[2]network.Features // as it is, and hidden
	features           []network.Features
	vectors, out, dOut f32.Matrix
	touched            []int
	isTouched          [network.TableRows]bool
}

// describe gives a word's features, with some left out at random, so that the network copes with new words.
func (m *model) describe(form string) network.Features {
	both := m.embedder.described[form]
	if both == nil {
		both = &[2]network.Features{network.Describe(form, m.words, false), network.Describe(form, m.words, true)}
		m.embedder.described[form] = both
	}
	const functionWords = 250
	features, chance := both[0], m.random.Float64()
	switch {
	case features.Rank > functionWords && chance < m.settings.WordDropout/5:
		features = both[1]
	case features.Rank > functionWords && chance < m.settings.WordDropout*1.5 || chance < m.settings.WordDropout/3:
		features.Rows[0] = 0
	}
	return features
}

func (m *model) embed(b *batch) {
	e := &m.embedder
	e.features = append(e.features[:0], make([]network.Features, b.rows())...)
	e.vectors.Reset(b.rows(), network.VectorWidth)
	e.dOut.Reset(b.rows(), network.EmbeddingWidth)
	for row, word := range b.words {
		e.features[row] = m.describe(word.Form)
		vector := e.vectors.Row(row)
		for i, level := range m.vectors[int(e.features[row].Rank)*network.VectorWidth:][:network.VectorWidth] {
			vector[i] = float32(int(level)-kernel.Zero) * (1.0 / kernel.Unit)
		}
	}
	m.projection.forward(&e.out, e.vectors)
	for row, features := range e.features {
		out := e.out.Row(row)
		for _, feature := range features.Rows {
			f32.AddScaled(out, m.table.Row(int(feature)), 1)
		}
		for i, value := range out {
			if value*value > 1 {
				out[i] = min(max(value, -1), 1)
			}
		}
	}
}

func (m *model) learnEmbeddings() {
	e := &m.embedder
	for i, value := range e.out.Data {
		if value*value == 1 && value*e.dOut.Data[i] < 0 { // a value at its limit may still move back
			e.dOut.Data[i] = 0
		}
	}
	m.projection.learn(e.vectors, e.dOut)
	for row, features := range e.features {
		for _, feature := range features.Rows {
			f32.AddScaled(m.table.gradient.Row(int(feature)), e.dOut.Row(row), 1)
			if !e.isTouched[feature] {
				e.isTouched[feature], e.touched = true, append(e.touched, int(feature))
			}
		}
	}
}
