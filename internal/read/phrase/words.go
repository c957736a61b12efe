package phrase

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

// Closed classes of English words. None belongs to any one subject.
var (
	// IsEmptyNoun is true of a noun that stands in for others, and so names neither a member nor a class.
	IsEmptyNoun = language.WordSet(`one other thing something anything everything nothing someone everyone latter former
		problem cause reason issue rest majority minority half part example instance case way result term word name
		use number lot many most some`)

	isFocusing         = language.WordSet(`especially particularly notably mainly mostly primarily chiefly namely also even only not just`)
	isAbbreviatedAside = language.WordSet(`e.g. e.g eg eg. i.e. i.e ie etc. etc cf. viz. vs. al. et jr. sr.`)
	isMentioning       = language.WordSet(`name word term`)
	linksName          = language.WordSet(`of with without in`)
	isForeignLink      = language.WordSet(`de del della di da du des au aux con alla von`)
	isPointing         = language.WordSet(`the this these`)
	// MayPoint is isPointing for a word as it is written.
	MayPoint = language.WordSet(`the this these The This These`)
)

func isWord(word string) bool {
	r, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

// IsPossessive is true of the ending 's, with either apostrophe.
func IsPossessive(word string) bool { return word == "'s" || word == "’s" }

func hasLetter(word string) bool { return strings.ContainsFunc(word, unicode.IsLetter) }

func isAllCapitals(word string) bool {
	return language.IsCapitalised(word) && !strings.ContainsFunc(word, unicode.IsLower)
}

// isKindOfChemical is true of the classes that English puts before a member's lower-case name.
func isKindOfChemical(class wordnet.Synset) bool {
	const manyKinds = 12
	isA := func(name string) bool { return class.IsA(wordnet.ByName(name)) }
	return len(class.Children()) >= manyKinds &&
		(isA("drug.n.01") || isA("compound.n.02") || class.Lexname() == "noun.body" && isA("secretion.n.02"))
}

// NamesFormed counts WordNet's nouns that begin with a modifier: all of them, and those of the same broad kind
// as a sense. It tells "spotted", which makes names, from "hungry", which does not.
func NamesFormed(modifier string, like wordnet.Synset) (all, alike int) {
	counts := nameFormers()[modifier]
	if counts == nil {
		return 0, 0
	}
	if like != wordnet.NoSynset {
		alike = int(counts[like.Lexfile()])
	}
	return int(counts[0]), alike
}

// lexfiles is one more than the number of WordNet's last file of nouns. No noun is in file 0, which holds the total.
const lexfiles = 29

var nameFormers = sync.OnceValue(func() map[string]*[lexfiles]uint16 {
	formers := map[string]*[lexfiles]uint16{}
	for entry := wordnet.Entry(1); int(entry) <= wordnet.NounCount(); entry++ {
		noun := entry.String()
		if end := strings.IndexAny(noun, " -"); end > 0 {
			counts := formers[noun[:end]]
			if counts == nil {
				counts = new([lexfiles]uint16)
				formers[noun[:end]] = counts
			}
			counts[0]++
			counts[entry.Senses()[0].Lexfile()]++
		}
	}
	return formers
})

// MayBeNoun reports whether a lower-case word is a noun in some use, or so rare that it is likely one.
func MayBeNoun(word string) bool {
	var bases [4]wordnet.Entry
	return len(wordnet.AppendBases(bases[:0], word, wordnet.Noun)) > 0 ||
		hasLetter(word) && !lexicon.IsEnglish(word) && !language.IsFunctionWord(word) && !isAbbreviatedAside(word) && word != "others"
}
