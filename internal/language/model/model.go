// Package model embeds the trained files, which tools/language writes. docs/models.md describes them.
package model

import (
	_ "embed" // for the files below
)

// Files are the contents of the trained files.
type Files struct{ Vocabulary, Splitter, Vectors, Network, Lemmas, Agreement string }

var (
	//go:embed vocabulary.bin
	vocabulary string
	//go:embed splitter.bin
	splitter string
	//go:embed vectors.bin
	vectors string
	//go:embed network.bin
	network string
	//go:embed lemmas.bin
	lemmas string
	//go:embed agreement.bin
	agreement string
)

// Embedded gives the files in the binary.
func Embedded() Files { return Files{vocabulary, splitter, vectors, network, lemmas, agreement} }
