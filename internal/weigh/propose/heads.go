package propose

import (
	"maps"
	"slices"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

// heads are the nouns that an ontology's own labels are built on. They tell what sort of thing it holds: an ontology of pathways
// speaks of kinases everywhere, and wants none.
type heads struct {
	labels int
	counts map[string]int
	// others holds, for each label and in order, how many other labels have its head.
	others []int
	// bySort counts the labels by their head's file in WordNet.
	bySort map[string]int
	// centre is the mean of the heads' vectors, and usual their mean likeness to it.
	centre encoder.Vector
	usual  float64
}

func headsOf(ont *ontology.Ontology) *heads {
	const fewest = 150 // A smaller ontology has yet to show which sorts it wants.
	h := &heads{counts: map[string]int{}, bySort: map[string]int{}}
	for i := 0; i < len(ont.Terms) && !ont.IsGeneral; i++ {
		if term := &ont.Terms[i]; term.IsOwn() && !term.Individual {
			h.labels++
			h.counts[headOf(lexicon.SingularKey(term.Label))]++
		}
	}
	if h.labels < fewest {
		return nil
	}
	words := slices.Sorted(maps.Keys(h.counts))
	vectors := make([]encoder.Vector, len(words))
	var sums []float32
	for i, word := range words {
		count := h.counts[word]
		h.others, h.bySort[sortOf(word)] = append(h.others, slices.Repeat([]int{count - 1}, count)...), h.bySort[sortOf(word)]+count
		if vectors[i] = encoder.Default().Quick(word); sums == nil {
			sums = make([]float32, len(vectors[i].Levels))
		}
		vectors[i].AddTo(sums, float32(count))
	}
	slices.Sort(h.others)
	h.centre = encoder.NewVector(sums)
	for i, word := range words {
		h.usual += float64(encoder.Dot(vectors[i], h.centre)) * float64(h.counts[word]) / float64(h.labels)
	}
	return h
}

func sortOf(noun string) string {
	if senses := wordnet.Senses(noun); len(senses) > 0 {
		return senses[0].Lexname()
	}
	return ""
}

// describe says how odd a name's head would be among the labels. Each feature is 0 for a usual one.
func (h *heads) describe(key string, v *logistic.Vector) {
	if h == nil {
		return
	}
	head := headOf(key)
	asRare, _ := slices.BinarySearch(h.others, h.counts[head]+1)
	v.Add(1-float64(asRare)/float64(h.labels), "like/labels with a commoner head")
	v.Add(1-float64(h.bySort[sortOf(head)])/float64(h.labels), "like/labels with another sort of head")
	v.Add(h.usual-float64(encoder.Dot(encoder.Default().Quick(head), h.centre)), "like/oddness of its head")
}
