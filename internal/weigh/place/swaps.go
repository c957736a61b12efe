package place

import (
	"slices"
	"strings"

	"espalier/internal/ontology"
)

// longestSide is the most words that a side of a swap has.
const longestSide = 3

// A swap is how two names of one term differ, such as "renal" for "kidney". Either side may be empty.
type swap struct{ first, second string }

func newSwap(a, b []string) swap {
	first, second := strings.Join(a, " "), strings.Join(b, " ")
	return swap{min(first, second), max(first, second)}
}

// singleWords gives each side's one word of content, or none.
func (s swap) singleWords() (first, second string, isSingle bool) {
	a, b := contentWords(strings.Fields(s.first)), contentWords(strings.Fields(s.second))
	return strings.Join(a, ""), strings.Join(b, ""), max(len(a), len(b)) == 1
}

// indexSwaps learns from the ontology's own synonyms which words its editors take for the same.
func (c *catalogue) indexSwaps() {
	const mostNames = 12
	c.swaps = map[swap][]ontology.TermID{}
	for _, id := range c.live {
		names := c.namesOf(id)
		names = names[:min(len(names), mostNames)]
		for i := range names {
			for j := range i {
				a, b := names[i].without(&names[j].phrase), names[j].without(&names[i].phrase)
				if max(len(a), len(b)) > longestSide {
					continue
				}
				key := newSwap(a, b)
				if terms := c.swaps[key]; len(terms) == 0 || terms[len(terms)-1] != id {
					c.swaps[key] = append(terms, id)
				}
			}
		}
	}
}

// timesSwapped counts the other terms whose names differ in these words.
func (q *query) timesSwapped(a, b []string, term ontology.TermID) int {
	count := 0
	for _, other := range spread(q.swaps[newSwap(a, b)], 30) {
		if other != term && !q.isHidden(other) {
			count++
		}
	}
	return count
}

// bagFilter has a bit set for each of some bags, and for few others.
type bagFilter []uint64

func (f bagFilter) add(b bag) { f[uint64(b)/64%uint64(len(f))] |= 1 << (b % 64) }

func (f bagFilter) mayHave(b bag) bool { return f[uint64(b)/64%uint64(len(f))]>>(b%64)&1 != 0 }

// indexBags lets timesContrasted pass over most terms unread.
func (c *catalogue) indexBags() {
	c.nameBags, c.labelBags = make(bagFilter, 1+len(c.names)/2), make([]bag, len(c.terms))
	for i := range c.names {
		c.nameBags.add(bagOf(c.names[i].words...))
	}
	for _, id := range c.live {
		c.labelBags[id] = bagOf(c.label(id).words...)
	}
}

// timesContrasted counts the terms whose label becomes another term's name if some words give way to others.
func (q *query) timesContrasted(words, others []string) int {
	if len(words) == 0 || max(len(words), len(others)) > longestSide {
		return 0
	}
	var room [128]byte
	count, change := 0, bagOf(others...)-bagOf(words...)
	for _, term := range spread(q.cues[cue{sameWord, words[0]}], 60) {
		if !q.nameBags.mayHave(q.labelBags[term] + change) {
			continue
		}
		label := q.label(term)
		at := label.index(words)
		if at < 0 || q.isHidden(term) {
			continue
		}
		key := room[:0]
		for _, part := range [...][]string{label.words[:at], others, label.words[at+len(words):]} {
			for _, word := range part {
				key = append(append(key, word...), ' ')
			}
		}
		if named := q.termsNamed(q.byKey[string(key[:max(len(key)-1, 0)])]); len(named) > 0 && !slices.Contains(named, term) {
			count++
		}
	}
	return count
}
