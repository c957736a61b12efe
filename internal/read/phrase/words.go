package phrase

import (
	"slices"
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
		problem cause reason issue rest majority minority half part example instance case way result term word name use number lot many most some`)

	// isLoose is true of a modifier that counts, points or judges, and so is no part of a name.
	isLoose = language.WordSet(`other others another many several few various certain numerous multiple different same similar
		such more most less least much own only single whole entire particular specific individual respective
		additional further related associated so called aforementioned following above former latter last next
		first second third main major minor principal chief important significant notable prominent famous popular
		known well typical usual ordinary familiar favorite favourite good bad best worst excellent beautiful
		large small big tiny huge larger smaller bigger largest smallest medium sized enormous massive
		young old older younger adult juvenile immature mature male female baby dead live living healthy
		rare frequent occasional abundant widespread serious dangerous deadly possible potential likely real true
		actual so-called local native nearby neighboring neighbouring distant present current recent modern
		original endemic ancestral historical historic above-mentioned sole
		regular unrelated tall captive captured plural prehistoric archaic
		fatal exotic relevant affected surrounding adjoining foreign uncommon obscure powerful previous total poor today
		key pure excess normal final simple cheap expensive present-day modern-day
		new early late fresh ripe unripe raw cooked chopped sliced very extinct endangered unusual unique special
		distinct distinctive diverse wide broad successful iconic famed renowned traditional mere average`)

	// opensSpeciesName is true of a modifier that is loose, except in the name of a plant or animal.
	opensSpeciesName = language.WordSet(`common great greater little lesser least`)

	endsLooseCompound  = language.WordSet(`called known sized like day old class winning renowned famous looking quality grown`)
	isFocusing         = language.WordSet(`especially particularly notably mainly mostly primarily chiefly namely also even only not just`)
	isAbbreviatedAside = language.WordSet(`e.g. e.g eg eg. i.e. i.e ie etc. etc cf. viz. vs. al. et spp. spp sp. jr. sr.`)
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

func looksLatin(word string) bool {
	endings := [...]string{"a", "ae", "us", "um", "is", "i", "es", "ens", "ans", "or", "ex", "ix", "ax", "er", "on", "os", "as", "o", "e"}
	return len(word) >= len("coli") && slices.ContainsFunc(endings[:], func(ending string) bool { return strings.HasSuffix(word, ending) }) &&
		!language.IsFunctionWord(word)
}

// isGenus reports whether a word can be the first of a species' Latin name.
func isGenus(word string) bool {
	senses := wordnet.Senses(word)
	return len(senses) == 0 && !lexicon.IsEnglish(word) && !language.IsFunctionWord(word) && len(word) > len("The") ||
		slices.ContainsFunc(senses, lexicon.IsLiving) && (looksLatin(word) || wordnet.Has("genus "+word, wordnet.Noun))
}

// IsLoose reports whether a modifier counts, points or judges, and so is no part of a name.
func IsLoose(word string) bool { return isLoose(word) && word != "called" && word != "known" }

// isKindOfChemical is true of the classes that English puts before a member's lower-case name.
func isKindOfChemical(class wordnet.Synset) bool {
	const manyKinds = 12
	return len(class.Children()) >= manyKinds &&
		(class.IsA(wordnet.ByName("drug.n.01")) || class.IsA(wordnet.ByName("compound.n.02")) || class.Lexname() == "noun.body" && class.IsA(wordnet.ByName("secretion.n.02")))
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

// isManner is true of an adverb that makes part of a name, as in "sexually transmitted", and not one of degree or time.
func isManner(adverb string) bool {
	return strings.HasSuffix(adverb, "ally") && adverb != "partially" && adverb != "specially"
}

// MayBeNoun reports whether a lower-case word is a noun in some use, or so rare that it is likely one.
func MayBeNoun(word string) bool {
	var bases [4]wordnet.Entry
	return len(wordnet.AppendBases(bases[:0], word, wordnet.Noun)) > 0 ||
		hasLetter(word) && !lexicon.IsEnglish(word) && !language.IsFunctionWord(word) && !isAbbreviatedAside(word) && word != "others"
}
