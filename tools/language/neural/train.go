package neural

import (
	"log"
	"math"
	"math/rand/v2"

	"espalier/internal/language/network"
	"espalier/internal/language/vocab"
	"espalier/tools/language/f32"
	"espalier/tools/language/lesson"
)

// Settings are the choices of one training.
type Settings struct {
	Hidden, QuickHidden, Epochs, BatchWords int
	Rate, Decay, Dropout, WordDropout       float64
}

type model struct {
	settings Settings
	words    *vocab.Vocabulary
	vectors  []uint8
	random   *rand.Rand

	table, labelDistances                     *weights
	projection, wordHead, parseHead, labeller *linear
	layers                                    [network.Depth]*layer
	quickLayers                               []*layer
	quickHead                                 *linear
	dense                                     []*weights // all but the table

	across, along *dropout // between layers, and between words
	embedder      embedder
	heads         heads
	steps         int
	usualNorm     float64
}

func newModel(settings Settings, words *vocab.Vocabulary, vectors []uint8) *model {
	random := rand.New(rand.NewPCG(5, 6))
	m := &model{
		settings: settings, words: words, vectors: vectors, random: random,
		table:          newWeights(network.TableRows, network.EmbeddingWidth, 0, random),
		labelDistances: newWeights(network.Distances, network.PairWidth, 0, random),
		across:         newDropout(settings.Dropout, random), along: newDropout(settings.Dropout*0.7, random),
	}
	m.embedder.described = map[string]*[2]network.Features{}
	m.dense = append(m.dense, m.labelDistances)
	m.projection = m.newLinear(network.VectorWidth, network.EmbeddingWidth, 1)
	inputs := network.EmbeddingWidth
	for depth := range m.layers {
		m.layers[depth] = m.newLayer(inputs, settings.Hidden)
		inputs = 2 * settings.Hidden
	}
	m.wordHead = m.newLinear(inputs, network.WordOutputs, 1)
	m.parseHead = m.newLinear(inputs, network.ParseOutputs, 1.5)
	m.labeller = m.newLinear(network.PairWidth, network.LabelOutputs, 1)
	if width := settings.QuickHidden; width > 0 {
		m.quickLayers = []*layer{m.newLayer(network.EmbeddingWidth, width), m.newLayer(2*width, width)}
		m.quickHead = m.newLinear(2*width, network.WordOutputs, 1)
	}
	return m
}

// Train asks for each epoch's sentences, and after each epoch hands over the file that network.Open reads.
func Train(settings Settings, words *vocab.Vocabulary, vectors []uint8,
	sentences func(epoch int) []lesson.Sentence, save func(epoch int, file []byte) error,
) error {
	m := newModel(settings, words, vectors)
	for epoch := range settings.Epochs {
		groups := group(sentences(epoch), settings.BatchWords, m.random)
		loss, count := 0.0, 0
		for i, sentences := range groups {
			b := newBatch(sentences)
			loss, count = loss+m.gradient(b), count+b.rows()
			m.update((float64(epoch) + float64(i)/float64(len(groups))) / float64(settings.Epochs))
		}
		log.Printf("epoch %d of %d: %d words, loss %.3f", epoch+1, settings.Epochs, count, loss/float64(count))
		if err := save(epoch, m.pack()); err != nil {
			return err
		}
	}
	return nil
}

// gradient adds a batch's gradient to the weights', and gives its loss.
func (m *model) gradient(b *batch) float64 {
	layers := m.layers[:network.WordDepth]
	if b.sentences[0].HasTree() {
		layers = m.layers[:]
	}
	m.embed(b)
	m.forward(b, layers)
	loss := m.learnWords(b, layers[network.WordDepth-1], m.wordHead)
	if len(layers) == network.Depth {
		loss += m.learnTrees(b, layers[network.Depth-1])
		if m.quickHead != nil {
			m.forward(b, m.quickLayers)
			loss += m.learnWords(b, m.quickLayers[network.WordDepth-1], m.quickHead)
			m.backward(b, m.quickLayers)
		}
	}
	m.backward(b, layers)
	m.learnEmbeddings()
	return loss
}

func (m *model) forward(b *batch, layers []*layer) {
	in := m.embedder.out
	for _, l := range layers {
		l.forward(b, in, m.across, m.along)
		in = l.out
	}
}

func (m *model) backward(b *batch, layers []*layer) {
	for depth := len(layers) - 1; depth > 0; depth-- {
		layers[depth].backward(b, layers[depth-1].dOut)
	}
	layers[0].backward(b, m.embedder.dOut)
}

// update takes a step of AdamW. The rate rises for some steps and then falls to nothing as progress reaches 1.
func (m *model) update(progress float64) {
	const beta1, beta2, warmUp = 0.9, 0.99, 200
	m.steps++
	rate := m.settings.Rate * min(float64(m.steps)/warmUp, 1, (1-progress)*1.25)
	var squares float64
	for _, w := range m.dense {
		squares += float64(f32.Dot(w.gradient.Data, w.gradient.Data))
	}
	norm := math.Sqrt(squares)
	if m.steps == 1 {
		m.usualNorm = norm
	}
	clipped := min(norm, 1.5*m.usualNorm)
	m.usualNorm += (clipped - m.usualNorm) / 50
	rates := f32.AdamRates{
		Beta1: beta1, Rest1: 1 - beta1, Beta2: beta2, Rest2: 1 - beta2, Epsilon: 1e-4,
		Scale: float32(clipped / norm), Rate: float32(rate), Keep: float32(1 - rate*m.settings.Decay),
	}
	for _, w := range m.dense {
		f32.Adam(w.Data, w.gradient.Data, w.mean.Data, w.variance.Data, &rates)
	}
	// Only the table's rows that were used move, and slowly, since a word sums many.
	rates.Rate, rates.Epsilon = rates.Rate/2, 1e-2
	for _, row := range m.embedder.touched {
		f32.Adam(m.table.Row(row), m.table.gradient.Row(row), m.table.mean.Row(row), m.table.variance.Row(row), &rates)
		m.embedder.isTouched[row] = false
	}
	m.embedder.touched = m.embedder.touched[:0]
}
