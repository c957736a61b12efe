// Package lemmas trains the lemmatiser, by counting.
package lemmas

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/lemma"
	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
)

// tally counts the values seen with each key.
type tally map[string]map[string]int

func (t tally) add(key, value string, count int) {
	if t[key] == nil {
		t[key] = map[string]int{}
	}
	t[key][value] += count
}

func (t tally) best(key string) string {
	return slices.MaxFunc(slices.Collect(maps.Keys(t[key])), func(a, b string) int {
		return cmp.Or(t[key][a]-t[key][b], cmp.Compare(b, a))
	})
}

type word struct {
	form string
	tag  language.Tag
}

// Train learns edits and casings from treebanks and from the corpus's words that WordNet can explain,
// and then lists the treebanks' words that these get wrong.
func Train(treebanks []*language.Doc, words *vocab.Vocabulary) []byte {
	given, seen := tally{}, map[word]bool{}
	for _, treebank := range treebanks {
		for _, sentence := range treebank.Sentences {
			for _, token := range sentence.Tokens {
				if token.Lemma != "_" && !isUncapitalisedName(token, words) {
					w := word{strings.ReplaceAll(token.Form, "’", "'"), token.Tag}
					given.add(lemma.WordKey(w.form, w.tag), token.Lemma, 1)
					seen[w] = true
				}
			}
		}
	}
	general := tally{}
	for w := range seen {
		right := given.best(lemma.WordKey(w.form, w.tag))
		addEdits(general, strings.ToLower(w.form), strings.ToLower(right), w.tag)
		addCasings(general, w, right, words)
	}
	addCorpus(general, words)
	table := map[string]string{}
	for key := range general {
		table[key] = general.best(key)
	}
	model := lemma.Open(string(lemma.Pack(table)), words)
	for w := range seen {
		key := lemma.WordKey(w.form, w.tag)
		if right, guess := given.best(key), model.Of(w.form, w.tag); right != guess && isTrusted(w, right, guess, given[key][right]) {
			table[key] = right
		}
	}
	return lemma.Pack(table)
}

// isTrusted refuses a rare lemma that overrules WordNet. It is a slip, or mends one: "wether" is a sheep before it is "weather".
// It also keeps the United States from becoming the Unite State.
func isTrusted(w word, right, guess string, count int) bool {
	switch key := strings.ToLower(guess); {
	case w.tag == language.NNP &&
		slices.Contains(wordnet.Bases(key, wordnet.Verb), strings.ToLower(right)) && !strings.EqualFold(right, guess):
		return false
	case w.tag == language.NNS && !strings.HasSuffix(w.form, "s") && right == strings.ToLower(w.form) && guess != right:
		return count > 20 // "bacteria" is one bacterium
	case w.tag.IsVerb() && wordnet.Has(key, wordnet.Verb) && !wordnet.Has(strings.ToLower(right), wordnet.Verb):
		return false
	case count > 2:
		return true
	case w.tag.IsNoun():
		return !wordnet.Has(key, wordnet.Noun) || w.tag.IsProper() && strings.EqualFold(right, guess)
	case w.tag.IsVerb():
		return !wordnet.Has(key, wordnet.Verb)
	case w.tag.IsAdjective():
		return !wordnet.Has(key, wordnet.Adjective)
	}
	return true
}

// isUncapitalisedName is true of a name whose lemma the annotators left as it was typed, against their guidelines.
func isUncapitalisedName(token language.Token, words *vocab.Vocabulary) bool {
	return token.Tag.IsProper() && vocab.ShapeOf(token.Lemma) == vocab.Lower && words.Case(words.Rank(token.Form)) >= vocab.MostlyCapitalised
}

func addEdits(t tally, form, base string, tag language.Tag) {
	if _, inflected := lemma.Inflection(tag); !inflected {
		return
	}
	shared := 0
	for shared < min(len(form), len(base)) && form[shared] == base[shared] {
		shared++
	}
	cut := len(form) - shared
	if cut > 4 || len(base)-shared > 2 || shared < 2 || cut == 0 && base != form {
		return
	}
	for length := max(cut, 1); length <= min(lemma.LongestEnding, len(form)-1); length++ {
		t.add(lemma.EndingKey(form[len(form)-length:], tag), string(rune(cut))+base[shared:], 1)
	}
}

func addCasings(t tally, w word, right string, words *vocab.Vocabulary) {
	for _, casing := range []string{"", lemma.AsWritten, lemma.Capitalised} {
		if lemma.Recase(strings.ToLower(right), w.form, casing) == right {
			t.add(lemma.CaseKey(w.form, w.tag, words), casing, 1)
		}
	}
}

// addCorpus learns from each word of the vocabulary that has just one base form in WordNet.
func addCorpus(t tally, words *vocab.Vocabulary) {
	for rank := 1; rank <= words.Len(); rank++ {
		form := words.At(int32(rank))
		if bases := wordnet.Bases(form, wordnet.Noun); len(bases) == 1 && bases[0] != form {
			addEdits(t, form, bases[0], language.NNS)
		}
		if bases := wordnet.Bases(form, wordnet.Verb); len(bases) == 1 && bases[0] != form {
			for ending, tags := range map[string][]language.Tag{"s": {language.VBZ}, "ing": {language.VBG}, "ed": {language.VBD, language.VBN}} {
				for _, tag := range tags {
					if strings.HasSuffix(form, ending) {
						addEdits(t, form, bases[0], tag)
					}
				}
			}
		}
	}
}
