package neural

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"espalier/internal/language/network"
	"espalier/tools/language/lesson"
)

// batch is sentences, longest first, with a row for each word: all first words, then all second words, and so on.
// Each step of a recurrent layer is then one matrix product.
type batch struct {
	sentences []lesson.Sentence
	starts    []int // the first row of each position, and the number of rows
}

func newBatch(sentences []lesson.Sentence) *batch {
	b := &batch{starts: []int{0}}
	for _, sentence := range sentences {
		if sentence.HasTree() {
			sentence = sentence.Chained()
		}
		b.sentences = append(b.sentences, sentence)
	}
	slices.SortStableFunc(b.sentences, func(x, y lesson.Sentence) int { return len(y) - len(x) })
	active := len(sentences)
	for position := range b.sentences[0] {
		for len(b.sentences[active-1]) <= position {
			active--
		}
		b.starts = append(b.starts, b.starts[position]+active)
	}
	return b
}

func (b *batch) length() int { return len(b.starts) - 1 }
func (b *batch) rows() int   { return b.starts[b.length()] }

// active counts the sentences that have a word at a position.
func (b *batch) active(position int) int {
	if position < 0 || position >= b.length() {
		return 0
	}
	return b.starts[position+1] - b.starts[position]
}

func (b *batch) words(yield func(row int, word *lesson.Word) bool) {
	for s, sentence := range b.sentences {
		for i := range sentence {
			if !yield(b.starts[i]+s, &sentence[i]) {
				return
			}
		}
	}
}

// group shuffles sentences into batches of like length, which all have trees or all lack them.
func group(sentences []lesson.Sentence, words int, random *rand.Rand) [][]lesson.Sentence {
	type entry struct {
		sentence lesson.Sentence
		place    float64
	}
	var entries []entry
	for _, sentence := range sentences {
		place := float64(len(sentence)) * (1 + random.Float64())
		if !sentence.HasTree() {
			place = -place
		}
		if len(sentence) <= network.MaxWords {
			entries = append(entries, entry{sentence, place})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.place, b.place) })
	var groups [][]lesson.Sentence
	size := words
	for i, e := range entries {
		if size >= words || e.sentence.HasTree() != entries[i-1].sentence.HasTree() {
			groups, size = append(groups, nil), 0
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], e.sentence)
		size += len(e.sentence)
	}
	random.Shuffle(len(groups), func(i, j int) { groups[i], groups[j] = groups[j], groups[i] })
	return groups
}
