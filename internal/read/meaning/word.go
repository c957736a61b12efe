package meaning

import (
	"strings"

	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
)

// word is a word in lower case, with what comparing it needs.
type word struct {
	text, base string
	vector     encoder.Vector
}

func newWord(text string) word {
	w := word{text: text, base: text, vector: encoder.Default().Quick(text)}
	if ordinal, found := ordinals[text]; found {
		w.base = ordinal
		return w
	}
	for _, pos := range [...]wordnet.POS{wordnet.Verb, wordnet.Noun} {
		if bases := wordnet.Bases(text, pos); len(bases) > 0 && bases[len(bases)-1] != text {
			w.base = bases[len(bases)-1]
			break
		}
	}
	return w
}

var ordinals = map[string]string{"first": "1st", "second": "2nd", "third": "3rd", "fourth": "4th", "fifth": "5th"}

// spelledLike is 1 for forms of one word, less for words of one stem ("founder", "founded"), and else 0.
func (w *word) spelledLike(other *word) float32 {
	if w.base == other.base || w.text == other.text {
		return 1
	}
	shared, shorter := 0, min(len(w.base), len(other.base))
	for shared < shorter && w.base[shared] == other.base[shared] {
		shared++
	}
	longer := max(len(w.base), len(other.base))
	if shared >= 5 && shared >= shorter-3 || shared >= 3 && shared >= shorter-1 && longer-shared <= 3 && shared*2 >= longer {
		return 0.6
	}
	return 0
}

// cue is a word of a text, with what a matcher has worked out about it.
type cue struct {
	word
	// projected holds what it adds to the first network's hidden layer, in each of the parts.
	projected [partCount][]float32
	// near holds the schema's entries that have a word most like it.
	near     []encoder.Match
	searched bool
}

// mostCues bounds a matcher's memory. Past it, words are worked out anew.
const mostCues = 1 << 16

func (m *Matcher) cue(text string) *cue {
	found := m.cues[text]
	if found == nil {
		if len(m.cues) == mostCues {
			clear(m.cues)
		}
		found = &cue{word: newWord(strings.Clone(text))}
		m.cues[found.text] = found
	}
	return found
}

// vectorOf gives the vector of some groups of words, taken as one text.
func vectorOf(groups ...[]*cue) encoder.Vector {
	var text strings.Builder
	for _, group := range groups {
		if len(groups) == 1 && len(group) == 1 {
			return group[0].vector
		}
		for _, c := range group {
			text.WriteString(c.text)
			text.WriteByte(' ')
		}
	}
	if text.Len() == 0 {
		return encoder.Vector{}
	}
	return encoder.Default().Quick(text.String())
}

// likeness is the cosine, or 0 where a text is missing.
func likeness(a, b encoder.Vector) float32 {
	if len(a.Levels) == 0 || len(b.Levels) == 0 {
		return 0
	}
	return encoder.Dot(a, b)
}
