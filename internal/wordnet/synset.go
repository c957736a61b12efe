// Package wordnet is WordNet 3.0, embedded: senses, their hierarchy, morphology and similarity.
package wordnet

// Synset is a noun sense. Senses are numbered densely from 1, in the order of their offsets.
type Synset int32

// NoSynset stands for no sense at all.
const NoSynset Synset = 0
