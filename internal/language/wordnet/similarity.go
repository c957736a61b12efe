package wordnet

// WuPalmer gives the similarity of two senses, from 0 to 1, with the same values as NLTK. With NoSynset it is 0.
func WuPalmer(a, b Synset) float64 {
	if a == NoSynset || b == NoSynset {
		return 0
	}
	t := load()
	if (t.kinds[a]|t.kinds[b])&TangledFlag == 0 {
		return t.wuPalmerInTree(a, b)
	}
	var aboveA, aboveB, aboveSubsumer ancestry
	aboveA.climb(t, a)
	aboveB.climb(t, b)
	subsumer := t.subsumer(&aboveA, &aboveB)
	aboveSubsumer.climb(t, subsumer)
	depth := 2 * (int(t.longest[subsumer]) + 1)
	return float64(depth) / float64(aboveA.distance(&aboveSubsumer)+aboveB.distance(&aboveSubsumer)+depth)
}

// wuPalmerInTree is the common case, in which each sense has one path to the root.
func (t *tables) wuPalmerInTree(a, b Synset) float64 {
	total := int(t.longest[a]) + int(t.longest[b]) + 2
	for a != b {
		if t.longest[a] < t.longest[b] {
			a, b = b, a
		}
		a = t.parents.At(int(a))[0]
	}
	return float64(2*(int(t.longest[a])+1)) / float64(total)
}

// subsumer picks the common ancestor whose shortest path to the root is longest.
// A tie goes to the first sense itself, or else to the first by name.
func (t *tables) subsumer(a, b *ancestry) Synset {
	best := NoSynset
	for _, sense := range a.senses[:a.count] {
		if t.shortest[sense] < t.shortest[best] || b.find(sense) < 0 {
			continue
		}
		if best == NoSynset || t.shortest[sense] > t.shortest[best] || best != a.senses[0] && sense.Name() < best.Name() {
			best = sense
		}
	}
	return best
}

// maxAncestry is above the size of any ancestry in WordNet 3.0.
const maxAncestry = 40

// ancestry is a sense and all above it, nearest first, each with the fewest steps that reach it.
type ancestry struct {
	count  int
	senses [maxAncestry]Synset
	steps  [maxAncestry]uint8
}

func (a *ancestry) climb(t *tables, from Synset) {
	a.senses[0], a.count = from, 1
	for i := 0; i < a.count; i++ {
		for _, parent := range t.parents.At(int(a.senses[i])) {
			if t.kinds[from]&TangledFlag == 0 || a.find(parent) < 0 {
				a.senses[a.count], a.steps[a.count] = parent, a.steps[i]+1
				a.count++
			}
		}
	}
}

func (a *ancestry) find(sense Synset) int {
	for i, held := range a.senses[:a.count] {
		if held == sense {
			return i
		}
	}
	return -1
}

// distance is the shortest path between two senses through an ancestor that they share.
func (a *ancestry) distance(b *ancestry) int {
	shortest := 2 * maxAncestry
	for j := 0; j < b.count && int(b.steps[j]) < shortest; j++ {
		if i := a.find(b.senses[j]); i >= 0 {
			shortest = min(shortest, int(a.steps[i]+b.steps[j]))
		}
	}
	return shortest
}
