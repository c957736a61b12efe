package lexicon

import (
	"espalier/internal/language"
	"espalier/internal/language/wordnet"
)

// IsEnglish reports whether WordNet has a lower-case word under any part of speech.
func IsEnglish(word string) bool {
	var bases [4]wordnet.Entry
	for _, pos := range [...]wordnet.POS{wordnet.Noun, wordnet.Adjective, wordnet.Verb, wordnet.Adverb} {
		if len(wordnet.AppendBases(bases[:0], word, pos)) > 0 {
			return true
		}
	}
	return false
}

// IsCommonWord reports whether English writes a word in lower case: "snowy" and "owl", but not "African".
func IsCommonWord(word string) bool {
	var bases [4]wordnet.Entry
	nouns := wordnet.AppendBases(bases[:0], word, wordnet.Noun)
	for _, noun := range nouns {
		if !noun.Senses()[0].Capitalises(noun) {
			return true
		}
	}
	// An adjective that WordNet also has as a capitalised noun is a nation's, unless that noun is only someone's surname.
	if len(nouns) > 0 && (!nouns[0].Has(wordnet.Adjective) || !nouns[0].Senses()[0].IsInstance()) {
		return false
	}
	return IsEnglish(word)
}

// IsLiving is true of the senses of plants and animals, microbes included.
func IsLiving(sense wordnet.Synset) bool {
	return sense != wordnet.NoSynset && (sense.Lexname() == "noun.animal" || sense.Lexname() == "noun.plant")
}

// IsCarrier is true of a noun that stands for the class named after it: "a kind of owl".
var IsCarrier = language.WordSet(`kind type sort form variety species subspecies genus family subfamily breed strain
	class subclass group category subtype variant cultivar example member order suborder superfamily tribe
	style genre brand`)
