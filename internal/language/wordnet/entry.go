package wordnet

import "slices"

// POS is a part of speech.
type POS uint8

// The parts of speech.
const (
	Noun POS = iota
	Verb
	Adjective
	Adverb
	posCount
)

// Entry is a string that WordNet knows: a word, an irregular form, or the beginning of a multiword noun.
// It saves a second lookup where several things are asked of one word.
type Entry int32

// NoEntry stands for every other string. It has no senses and no part of speech.
const NoEntry Entry = 0

// Lookup finds a string, which is in lower case with spaces between its words.
func Lookup(word string) Entry { return Entry(load().entries.Find(word)) }

// LookupBytes is Lookup for a string in a buffer.
func LookupBytes(word []byte) Entry { return Entry(load().entries.FindBytes(word)) }

// NounCount is the number of nouns, which are the entries from 1 to NounCount.
func NounCount() int { return load().senses.Len() - 1 }

func (e Entry) String() string { return load().entries.At(int32(e)) }

// Has says whether the entry is a base form with that part of speech.
func (e Entry) Has(pos POS) bool { return load().flags[e]&(1<<pos) != 0 }

// IsNounPrefix says whether a longer noun starts with the entry and then a space or a hyphen.
func (e Entry) IsNounPrefix() bool { return load().flags[e]&NounPrefixFlag != 0 }

// Senses gives the entry's noun senses, most frequent first.
func (e Entry) Senses() []Synset {
	senses := &load().senses
	if e == NoEntry || int(e) >= senses.Len() {
		return nil
	}
	return senses.At(int(e))
}

// TagCount is how often the entry had that sense in WordNet's sense-tagged texts.
func (e Entry) TagCount(sense Synset) int {
	counts := load().counts.At(int32(e))
	if rank := slices.Index(e.Senses(), sense); rank >= 0 && rank < len(counts) {
		return int(counts[rank])
	}
	return 0
}

// Senses gives the senses of a noun in its base form, most frequent first.
func Senses(noun string) []Synset { return Lookup(noun).Senses() }

// Has says whether word is a base form with that part of speech.
func Has(word string, pos POS) bool { return Lookup(word).Has(pos) }

// TagCount is how often the noun had that sense in WordNet's sense-tagged texts.
func TagCount(noun string, sense Synset) int { return Lookup(noun).TagCount(sense) }
