package main

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"espalier/internal/language/wordnet"
)

const (
	// keptWords is how many of the commonest words never change. Patterns and grammar rest on them.
	keptWords = 1000
	// rareFrom is the rank from which a word that WordNet lacks is no pronoun, preposition or conjunction.
	rareFrom = 10_000
	// leastLetters leaves short words alone, which have too few other spellings.
	leastLetters = 4
)

// vocabulary is the words that copies may change, in lower case and in a fixed order.
type vocabulary struct {
	// kept holds those that they may not.
	kept []string
	// names holds proper names, and rare words that WordNet lacks.
	names []string
	// siblings holds sets of nouns that have one parent, and take the same indefinite article.
	siblings [][]string
}

type usage struct{ uses, capitalised int }

// eachWord yields where each run of letters starts and ends.
func eachWord(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start := 0
		for at, r := range text + " " {
			switch {
			case unicode.IsLetter(r) && start < 0:
				start = at
			case !unicode.IsLetter(r) && start >= 0:
				if at > start && !yield(start, at) {
					return
				}
				start = -1
			}
		}
	}
}

func survey(records []record) vocabulary {
	usages := map[string]*usage{}
	for _, r := range records {
		for start, end := range eachWord(r.Text) {
			word := strings.ToLower(r.Text[start:end])
			u := usages[word]
			if u == nil {
				u = &usage{}
				usages[word] = u
			}
			if u.uses++; word != r.Text[start:end] {
				u.capitalised++
			}
		}
	}
	commonestFirst := func(a, b string) int { return cmp.Or(usages[b].uses-usages[a].uses, strings.Compare(a, b)) }
	ranked := slices.SortedFunc(maps.Keys(usages), commonestFirst)
	v := vocabulary{kept: ranked[:min(keptWords, len(ranked))]}
	type family struct {
		parent wordnet.Synset
		vowel  bool
	}
	families := map[family]int{}
	for rank, word := range ranked {
		u := usages[word]
		switch parent := parentOf(word); {
		case rank < keptWords || len(word) < leastLetters:
		case rank >= rareFrom && !isKnown(word) || 10*u.capitalised >= 9*u.uses && !wordnet.Has(word, wordnet.Adverb):
			v.names = append(v.names, word)
		case parent != wordnet.NoSynset:
			key := family{parent, isVowel(word[0])}
			if _, found := families[key]; !found {
				families[key], v.siblings = len(v.siblings), append(v.siblings, nil)
			}
			v.siblings[families[key]] = append(v.siblings[families[key]], word)
		}
	}
	return v
}

func isKnown(word string) bool {
	return slices.ContainsFunc([]wordnet.POS{wordnet.Noun, wordnet.Verb, wordnet.Adjective, wordnet.Adverb}, func(pos wordnet.POS) bool {
		return len(wordnet.Bases(word, pos)) > 0
	})
}

// parentOf gives the class above a word that can only be a singular noun, or NoSynset.
func parentOf(word string) wordnet.Synset {
	senses := wordnet.Senses(word)
	if len(senses) == 0 || len(senses[0].Parents()) == 0 || len(wordnet.Bases(word, wordnet.Noun)) > 1 ||
		len(wordnet.Bases(word, wordnet.Verb)) > 0 || wordnet.Has(word, wordnet.Adjective) {
		return wordnet.NoSynset
	}
	return senses[0].Parents()[0]
}
