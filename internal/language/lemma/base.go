package lemma

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
)

// base undoes the inflection of a word in lower case.
func (m *Model) base(word string, tag language.Tag, pos wordnet.POS) string {
	if hyphen := strings.LastIndexByte(word, '-') + 1; hyphen > 0 && hyphen < len(word) {
		return word[:hyphen] + m.base(word[hyphen:], tag, pos)
	}
	bases := slices.DeleteFunc(wordnet.Bases(word, pos), func(base string) bool { return base == word })
	if len(bases) > 0 {
		// WordNet's first holds ("leaf" before "leave") unless it is far rarer than another ("singe" and "sing").
		best := slices.MinFunc(bases, func(a, b string) int { return m.rarity(a) - m.rarity(b) })
		if m.rarity(bases[0]) < 4*m.rarity(best) {
			best = bases[0]
		}
		if pos == wordnet.Noun && m.isOwnBase(word, best) {
			return word
		}
		return best
	}
	guesses := m.guesses(word, tag)
	for _, guess := range guesses {
		if pos == wordnet.Noun && guess != word && areSynonyms(word, guess) { // WordNet lists "bacteria" beside "bacterium"
			return guess
		}
	}
	if len(guesses) == 0 || wordnet.Has(word, pos) && !m.isPluralOfRareWord(word, guesses[0]) {
		return word
	}
	for _, guess := range guesses {
		if guess != word && m.words.Rank(guess) > 0 && len(guess) > 3 {
			return guess
		}
	}
	return guesses[0]
}

// guesses applies the edits of the word's endings, longest ending first.
func (m *Model) guesses(word string, tag language.Tag) (guesses []string) {
	for length := min(LongestEnding, len(word)-1); length > 0; length-- {
		if edit, found := m.find(EndingKey(word[len(word)-length:], tag)); found {
			if guess := word[:len(word)-int(edit[0])] + edit[1:]; utf8.ValidString(guess) && !slices.Contains(guesses, guess) {
				guesses = append(guesses, guess)
			}
		}
	}
	return guesses
}

func areSynonyms(noun, other string) bool {
	senses := wordnet.Senses(noun)
	return len(senses) > 0 && slices.Contains(wordnet.Senses(other), senses[0])
}

func (m *Model) rarity(word string) int {
	if rank := m.words.Rank(word); rank > 0 {
		return int(rank)
	}
	return math.MaxInt32 / 32
}

// isOwnBase is true of nouns that only look like the plural of another: "species", and "shingles" the disease.
func (m *Model) isOwnBase(word, base string) bool {
	senses := wordnet.Senses(word)
	if len(senses) == 0 || m.rarity(word) > m.rarity(base) || !strings.HasSuffix(word, "s") {
		return false
	}
	return !areSynonyms(word, base) && (m.rarity(base) > 20*m.rarity(word) || senses[0].IsA(wordnet.ByName("ill_health.n.01")))
}

// isPluralOfRareWord is true where WordNet has only the plural, as of many groups, but the corpus uses the singular too.
func (m *Model) isPluralOfRareWord(word, guess string) bool {
	return len(guess) > 5 && m.rarity(guess) < 2*m.rarity(word) && m.words.Rank(guess) > 0 &&
		!wordnet.Has(guess, wordnet.Adjective) && !wordnet.Has(guess, wordnet.Verb)
}
