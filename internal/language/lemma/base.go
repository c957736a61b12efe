package lemma

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"espalier/internal/language"
	"espalier/internal/wordnet"
)

// base undoes the inflection of a word in lower case.
func (m *Model) base(word string, tag language.Tag, pos wordnet.POS) string {
	if hyphen := strings.LastIndexByte(word, '-') + 1; hyphen > 0 && hyphen < len(word) {
		return word[:hyphen] + m.base(word[hyphen:], tag, pos)
	}
	guesses := m.guesses(word, tag)
	bases := slices.DeleteFunc(wordnet.Bases(word, pos), func(base string) bool { return base == word })
	if len(bases) > 0 {
		best := slices.MinFunc(bases, func(a, b string) int { return m.rarity(a) - m.rarity(b) })
		if pos == wordnet.Noun && m.isOwnBase(word, best) {
			return word
		}
		// Between "lenses" and "lense", or "singing" and "singe", the corpus decides; between like words, the ending.
		if len(guesses) > 0 && slices.Contains(bases, guesses[0]) && m.rarity(guesses[0]) < 4*m.rarity(best) {
			return guesses[0]
		}
		return best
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

func (m *Model) rarity(word string) int {
	if rank := m.words.Rank(word); rank > 0 {
		return int(rank)
	}
	return math.MaxInt32 / 8
}

// isOwnBase is true of nouns that only look like the plural of another: "species", and "shingles" the disease.
func (m *Model) isOwnBase(word, base string) bool {
	senses := wordnet.Senses(word)
	if len(senses) == 0 || m.rarity(word) > m.rarity(base) || !strings.HasSuffix(word, "s") {
		return false
	}
	unrelated := !slices.Contains(wordnet.Senses(base), senses[0])
	return unrelated && (m.rarity(base) > 20*m.rarity(word) || senses[0].IsA(wordnet.ByName("ill_health.n.01")))
}

// isPluralOfRareWord is true where WordNet has only the plural, as of many groups, but the corpus uses the singular too.
func (m *Model) isPluralOfRareWord(word, guess string) bool {
	return len(guess) > 5 && m.rarity(guess) < 2*m.rarity(word) && m.words.Rank(guess) > 0 &&
		!wordnet.Has(guess, wordnet.Adjective) && !wordnet.Has(guess, wordnet.Verb)
}
