package place

import (
	"context"
	"errors"

	"espalier/internal/base/cache"
	"espalier/internal/base/parallel"
	"espalier/internal/language/encoder"
)

// memory keeps the network's results by their text, so a new release of an ontology costs only its new texts.
type memory struct {
	vectors     cache.Results[encoder.Vector, *encoder.Vector]
	verdicts    cache.Results[verdict, *verdict]
	answers     cache.Results[Answer, *Answer]
	refinements cache.Results[weights, *weights]
}

func newMemory(model *encoder.Model, folder, namespace string) *memory {
	m, shared := &memory{}, model.ID()+namespace
	m.vectors.Open(folder, "vectors", shared, 0)
	m.verdicts.Open(folder, "verdicts", shared, 0)
	m.answers.Open(folder, "answers", shared, mostAnswers)
	m.refinements.Open(folder, "refinements", shared, int(requestKinds))
	return m
}

func (m *memory) vectorsOf(network *encoder.Worker, texts []string) []encoder.Vector {
	return m.vectors.Of(texts, network.Embed)
}

// Save writes the network's results to the cache folder, if there is one and any are new.
func (p *Placer) Save() error {
	return errors.Join(p.memory.vectors.Save(), p.memory.verdicts.Save(), p.memory.answers.Save(), p.memory.refinements.Save())
}

// embedAll gives the network's vector of each text.
func (p *Placer) embedAll(ctx context.Context, texts []string) ([]encoder.Vector, error) {
	const block = 256
	vectors := make([]encoder.Vector, len(texts))
	err := parallel.Each(ctx, p.jobs, (len(texts)+block-1)/block, 1, func() func(int) {
		network := p.model.NewWorker()
		return func(i int) {
			copy(vectors[i*block:], p.memory.vectorsOf(network, texts[i*block:min((i+1)*block, len(texts))]))
		}
	})
	return vectors, err
}
