package phrase

import (
	"math/bits"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/vocab"
)

// usage counts a document's words, pairs of words and linked pairs ("degree of freedom") by hash, without regard to case.
type usage struct {
	slots  []tally
	filled bool
}

type tally struct{ hash, count uint32 }

// folded hashes a word so that the case of its ASCII letters does not matter.
func folded(word string) uint32 {
	hash := uint32(2166136261)
	for i := range len(word) {
		hash = (hash ^ uint32(word[i]|0x20)) * 16777619
	}
	return hash ^ hash>>15
}

// stem is folded, but the same for a noun and its regular plural.
func stem(word string) uint32 { return folded(strings.TrimSuffix(word, "s")) }

func linked(left, link, right string) uint32 {
	return vocab.Mix(vocab.Mix(stem(left), stem(link)), stem(right))
}

func (u *usage) fill(sentences []lang.Sentence) {
	entries := 0
	for i := range sentences {
		entries += 3 * len(sentences[i].Tokens)
	}
	size := 1 << bits.Len(uint(entries))
	u.slots, u.filled = slices.Grow(u.slots[:0], size)[:size], true
	clear(u.slots)
	for i := range sentences {
		tokens, before := sentences[i].Tokens, uint32(0)
		for j := range tokens {
			form := tokens[j].Form
			this := stem(form)
			u.add(folded(form))
			u.add(vocab.Mix(before, this))
			if (form == "of" || form == "and" || form == "for") && j > 0 && j+1 < len(tokens) {
				u.add(linked(tokens[j-1].Form, form, tokens[j+1].Form))
			}
			before = this
		}
	}
}

func (u *usage) add(hash uint32) {
	slot := u.find(hash)
	slot.hash, slot.count = hash, slot.count+1
}

func (u *usage) find(hash uint32) *tally {
	for i := hash; ; i++ {
		if slot := &u.slots[i&uint32(len(u.slots)-1)]; slot.count == 0 || slot.hash == hash {
			return slot
		}
	}
}

func (d *Document) count(hash uint32) uint32 {
	if !d.usage.filled {
		d.usage.fill(d.part)
	}
	return d.usage.find(hash).count
}

// countNoun counts a word in the singular and the regular plural together.
func (d *Document) countNoun(word string) uint32 {
	singular := strings.TrimSuffix(word, "s")
	return d.count(folded(singular)) + d.count(folded(singular+"s"))
}

func (d *Document) countPair(left, right string) uint32 {
	return d.count(vocab.Mix(stem(left), stem(right)))
}
