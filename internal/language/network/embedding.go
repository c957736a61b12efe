package network

import "espalier/internal/language/kernel"

// Embedding is what the first layer reads of a word.
type Embedding [EmbeddingWidth]uint8

// Embed depends only on the spelling, so its result is worth keeping.
func (n *Network) Embed(out *Embedding, spelling string) {
	features := Describe(spelling, n.words, false)
	var projected [EmbeddingWidth]float32
	n.projection.Apply(projected[:], n.vectors[int(features.Rank)*VectorWidth:], n.projection.bias, 1)
	kernel.Embed(out[:], projected[:], n.table, features.Rows[:], n.tableScale)
}
