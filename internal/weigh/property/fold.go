package property

import (
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
)

var (
	isBe      = language.WordSet("be is are was were been being am")
	isArticle = language.WordSet("a an the")
	isDo      = language.WordSet("do does did can")
	// isPreposition need only know those that end a relation's name.
	isPreposition = language.WordSet("of in on at to for from with by into as within against over under near through during about")
)

// isNot leaves out "no", which in a label may stand for "number".
func isNot(word string) bool { return language.IsNegation(word) && word != "no" }

// Key is a relation's phrase without its tense, number, voice and articles: "contain", "be source of".
type Key struct {
	Text string
	// Turned says that the phrase has the arguments the other way round, as "is caused by" has those of "cause".
	Turned bool
}

// Fold gives the key of a phrase, and whether the phrase is negated.
func Fold(phrase string) (key Key, negated bool) {
	words := strings.Fields(strings.ToLower(strings.NewReplacer("_", " ", "’", "'").Replace(phrase)))
	whole := slices.Clone(words)
	negated = slices.ContainsFunc(words, isNot)
	words = slices.DeleteFunc(words, func(word string) bool { return isArticle(word) || isNot(word) })
	if len(words) > 1 && isDo(words[0]) && wordnet.Has(words[1], wordnet.Verb) {
		words = words[1:]
	}
	if len(words) == 0 {
		return Key{Text: strings.Join(whole, " ")}, false
	}
	if stem, found := strings.CutSuffix(words[0], "n't"); found && isBe(stem) {
		words[0], negated = stem, true
	}
	switch last := words[len(words)-1]; {
	case isBe(words[0]):
		words[0] = "be"
	case len(words) > 1 && isPreposition(last) && startsLikeComplement(words[0], last):
		words = slices.Insert(words, 0, "be")
	default:
		words[0] = verbBase(words[0])
	}
	if len(words) == 3 && words[0] == "be" && words[2] == "by" && isParticiple(words[1]) {
		return Key{verbBase(words[1]), true}, negated
	}
	return Key{Text: strings.Join(words, " ")}, negated
}

// startsLikeComplement reports whether a phrase lacks its "is": "located in", "part of", "native to".
func startsLikeComplement(first, preposition string) bool {
	if isParticiple(first) {
		return true
	}
	if base := verbBase(first); base != first {
		return false
	}
	return !wordnet.Has(first, wordnet.Verb) || preposition == "of" && wordnet.Has(first, wordnet.Noun)
}

// isParticiple is true of past tenses too, which mostly look the same.
func isParticiple(word string) bool {
	return verbBase(word) != word && !strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ing")
}

func verbBase(word string) string {
	if strings.HasSuffix(word, "eed") && wordnet.Has(word, wordnet.Verb) {
		return word
	}
	for _, base := range wordnet.Bases(word, wordnet.Verb) {
		if base != word {
			return base
		}
	}
	return word
}
