package network

import (
	"math/bits"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
)

// The embedding table has a row for each common word, and rows that all other features share by hash.
const (
	wordRows   = 8192
	hashedRows = 12288
	TableRows  = wordRows + hashedRows
)

// Features is what the network sees of a word: its vector, and rows of the table to add to it.
type Features struct {
	Rank int32
	// Rows[0] is the word's own row, or 0 for a rare word.
	Rows [11]uint16
}

// Describe gives a word's features. The trainer hides some words, as if no corpus or dictionary had them.
func Describe(form string, words *vocab.Vocabulary, hidden bool) Features {
	var buffer [64]byte
	key := vocab.AppendKey(buffer[:0], form)
	var (
		f              Features
		classes, topic uint32
	)
	if !hidden {
		f.Rank = words.FindBytes(key)
		classes, topic = dictionaryFacts(string(key))
	}
	if f.Rank < wordRows {
		f.Rows[0] = uint16(f.Rank)
	}
	ending := func(length int) uint32 { return vocab.Hash(string(key[max(0, len(key)-length):])) }
	shape := uint32(vocab.ShapeOf(form))
	for i, value := range [...]uint32{
		ending(1)<<3 | shape, ending(2), ending(3), ending(4), vocab.Hash(string(key[:min(len(key), 3)])), outline(form),
		shape<<8 | uint32(words.Case(f.Rank)), shape<<8 | uint32(bits.Len32(uint32(f.Rank))/2), classes, topic,
	} {
		f.Rows[i+1] = uint16(wordRows + vocab.Mix(uint32(i+1), value)%hashedRows)
	}
	return f
}

// dictionaryFacts says which parts of speech WordNet has a word as, plain or inflected, and what its first noun sense is about.
func dictionaryFacts(key string) (classes, topic uint32) {
	var buffer [8]wordnet.Entry
	itself := wordnet.Lookup(key)
	for pos := wordnet.Noun; pos <= wordnet.Adverb; pos++ {
		for _, base := range wordnet.AppendBases(buffer[:0], key, pos) {
			if base == itself {
				classes |= 1 << (2 * pos)
			} else {
				classes |= 2 << (2 * pos)
			}
			if pos == wordnet.Noun && topic == 0 {
				sense := base.Senses()[0]
				topic = uint32(sense.Lexfile())
				if sense.Capitalises(base) {
					topic += 32
				}
			}
		}
	}
	return classes, topic
}

// outline hashes the first kinds of character in a word, so that "McKay" is like "DeLong" and "3.14" like "2.50".
func outline(form string) uint32 {
	var hash uint32
	last, repeats, kinds := rune(0), 0, 0
	for _, r := range form {
		switch {
		case r >= 'a' && r <= 'z' || r >= 0xc0 && r < 0x250:
			r = 'x'
		case r >= 'A' && r <= 'Z':
			r = 'X'
		case r >= '0' && r <= '9':
			r = '0'
		case r == '’':
			r = '\''
		case r >= 0x250 && r < 0x2000 || r >= 0x2e00:
			r = 'α'
		}
		if repeats++; r != last {
			last, repeats = r, 0
			kinds++
		}
		if kinds <= 5 && (repeats < 2 || r == '0' && repeats < 4) {
			hash = vocab.Mix(hash, uint32(r))
		}
	}
	return hash
}

// AppendSpellings adds the words as the models read them: a sentence in capitals gets each word's usual case.
func AppendSpellings(spellings []string, tokens []language.Token, words *vocab.Vocabulary) []string {
	shouted := isShouted(tokens)
	for i := range tokens {
		form := tokens[i].Form
		if shouted && vocab.ShapeOf(form).IsCapitalised() && form != "I" {
			form = usualCase(form, i == 0, words)
		}
		spellings = append(spellings, form)
	}
	return spellings
}

func isShouted(tokens []language.Token) bool {
	capitals := 0
	for i := range tokens {
		switch vocab.ShapeOf(tokens[i].Form) {
		case vocab.Lower, vocab.Title:
			return false
		case vocab.Capitals:
			capitals++
		default:
		}
	}
	return capitals >= 3
}

func usualCase(form string, first bool, words *vocab.Vocabulary) string {
	usual := words.Case(words.Rank(form))
	if isName := usual == 0 || usual >= vocab.MostlyCapitalised; isName && len(form) <= 3 && form != "N'T" {
		return form
	} else if !isName && !first || form == "N'T" {
		return strings.ToLower(form)
	}
	for i := range form {
		if i > 0 {
			return form[:i] + strings.ToLower(form[i:])
		}
	}
	return form
}
