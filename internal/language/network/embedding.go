package network

import (
	"strings"

	"espalier/internal/language/kernel"
)

// cacheSize bounds a reader's memory. The commonest words come back soon after the cache is emptied.
const cacheSize = 1 << 17

type embedding = [EmbeddingWidth]uint8

// embeddingCache holds the embedding of each spelling met, which depends on nothing else.
type embeddingCache struct {
	index  map[string]int32
	values []embedding
}

func (r *Reader) embedding(spelling string) *embedding {
	c := &r.cache
	if i, found := c.index[spelling]; found {
		return &c.values[i]
	}
	if c.index == nil || len(c.values) == cacheSize {
		c.index, c.values = map[string]int32{}, c.values[:0]
	}
	c.index[strings.Clone(spelling)] = int32(len(c.values))
	c.values = append(c.values, r.embed(Describe(spelling, r.words, false)))
	return &c.values[len(c.values)-1]
}

func (n *Network) embed(features Features) (out embedding) {
	var (
		projected [EmbeddingWidth]float32
		sums      [EmbeddingWidth]int32
	)
	n.projection.Apply(projected[:], n.vectors[int(features.Rank)*VectorWidth:], n.projection.bias, 1)
	for _, row := range features.Rows {
		for i, weight := range (*[EmbeddingWidth]int8)(n.table[int(row)*EmbeddingWidth:]) {
			sums[i] += int32(weight)
		}
	}
	for i := range out {
		out[i] = kernel.Level(projected[i] + float32(float32(sums[i])*n.tableScale))
	}
	return out
}
