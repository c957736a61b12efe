package place

import (
	"math"
	"slices"

	"espalier/internal/language/encoder"
)

const (
	symbols  = 38
	trigrams = symbols * symbols * symbols
	// commonestTrigram is the number of names above which a trigram retrieves nothing, though it still counts in a likeness.
	commonestTrigram = 3000
)

// spellingIndex finds names by their runs of three characters, each weighted by its rarity.
type spellingIndex struct {
	spellings []spelling
	holders   [trigrams][]int32
	weights   [trigrams]float32
}

type spelling struct {
	trigrams []uint16
	length   float32
}

func newSpellingIndex(names []name) *spellingIndex {
	x := &spellingIndex{spellings: make([]spelling, len(names))}
	for i := range names {
		x.spellings[i].trigrams = trigramsOf(names[i].key)
		for _, trigram := range x.spellings[i].trigrams {
			x.holders[trigram] = append(x.holders[trigram], int32(i))
		}
	}
	for trigram := range x.weights {
		rarity := logOf(float32(len(names)+20) / float32(len(x.holders[trigram])+2))
		x.weights[trigram] = rarity * rarity
	}
	for i := range x.spellings {
		x.spellings[i] = x.measure(x.spellings[i].trigrams)
	}
	return x
}

func trigramsOf(key string) []uint16 {
	found := make([]uint16, 0, len(key))
	window := 0
	for i := 0; i <= len(key); i++ {
		symbol := 0
		switch {
		case i == len(key) || key[i] == ' ':
		case key[i] >= '0' && key[i] <= '9':
			symbol = 1 + int(key[i]-'0')
		default:
			symbol = 11 + int(key[i]-'a')%27
		}
		if window = (window*symbols + symbol) % trigrams; i > 0 {
			found = append(found, uint16(window))
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func (x *spellingIndex) measure(found []uint16) spelling {
	sum := float32(1e-6)
	for _, trigram := range found {
		sum += x.weights[trigram]
	}
	return spelling{found, float32(math.Sqrt(float64(sum)))}
}

// likeness is the cosine of a spelling with that of a name.
func (x *spellingIndex) likeness(a spelling, name int32) float32 {
	b := x.spellings[name]
	var sum float32
	for i, j := 0, 0; i < len(a.trigrams) && j < len(b.trigrams); {
		switch {
		case a.trigrams[i] < b.trigrams[j]:
			i++
		case a.trigrams[i] > b.trigrams[j]:
			j++
		default:
			sum += x.weights[a.trigrams[i]]
			i, j = i+1, j+1
		}
	}
	return sum / (a.length * b.length)
}

// search gives the names spelled most alike, best first. Overlaps has a zero for each name, before and after.
func (x *spellingIndex) search(a spelling, count int, overlaps []float32) []encoder.Match {
	var touched []int32
	for _, trigram := range a.trigrams {
		if len(x.holders[trigram]) > commonestTrigram {
			continue
		}
		for _, name := range x.holders[trigram] {
			if overlaps[name] == 0 {
				touched = append(touched, name)
			}
			overlaps[name] += x.weights[trigram]
		}
	}
	best := make([]encoder.Match, 0, count+1)
	for _, name := range touched {
		score := overlaps[name] / x.spellings[name].length
		overlaps[name] = 0
		at := len(best)
		for at > 0 && score > best[at-1].Score {
			at--
		}
		if at < count {
			best = slices.Insert(best, at, encoder.Match{Index: name, Score: score})
			best = best[:min(count, len(best))]
		}
	}
	return best
}
