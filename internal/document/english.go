package document

import (
	"strings"
	"unicode"

	"espalier/internal/language/wordnet"
)

const (
	// sampleBytes is how much of the start, the middle and the end of a text is looked at.
	sampleBytes = 1000
	// In English prose about three words in ten are among the commonest; in other languages hardly any.
	englishShare = 0.08
	// A trace of them is enough, where few words could be the articles and prepositions of another language.
	traceShare, particleShare = 0.008, 0.1
	// A text of under shortText words may be mostly a quotation, so any sign of English is enough.
	shortText = 80
	// fewestWords is the least from which a language in Latin letters is judged.
	fewestWords = 9
	shortWord   = 3
	// Prose has many words in lower case, some short ones, and few that begin with a symbol. Lists of names and code differ.
	lowerShare, shortShare, symbolShare = 0.4, 0.08, 0.25
)

// IsForeign says whether a text seems not to be in English. In doubt it is English.
func (d Document) IsForeign() bool {
	sample := d.Text
	if n := len(sample); n > sampleBytes && countWords(sample[:sampleBytes/3]).common > 5 {
		return false
	} else if n > 3*sampleBytes {
		sample = sample[:sampleBytes] + " " + sample[n/2:n/2+sampleBytes] + " " + sample[n-sampleBytes:]
	}
	whole := countWords(d.Text)
	if whole.common > englishShare*whole.all {
		return false
	}
	// A short English text may have more letters of another script than of its own, but not more words.
	if !mostlyLatin(sample) && whole.lower < lowerShare*whole.all {
		return true
	}
	return whole.isForeignProse() && !whole.isEnglishAmongNames() && !mostlyInWordNet(sample)
}

func mostlyLatin(text string) bool {
	balance := 0
	for _, r := range text {
		if unicode.Is(unicode.Latin, r) {
			balance++
		} else if unicode.IsLetter(r) {
			balance--
		}
	}
	return balance >= 0
}

type wordCounts struct {
	all, lower, short, symbols float64
	// particles counts the short words in lower case that are not among the common ones, as other languages' articles are.
	particles float64
	// common counts the commonest English words; those that other languages share count less, and not as sure.
	common, sure float64
}

func (c wordCounts) isForeignProse() bool {
	return c.all >= fewestWords && (c.all >= shortText || c.sure == 0) &&
		c.lower >= lowerShare*c.all && c.short >= shortShare*c.all && c.symbols <= symbolShare*c.all
}

// isEnglishAmongNames is true of a flora or a checklist, which is mostly Latin with some English between.
func (c wordCounts) isEnglishAmongNames() bool {
	return c.common >= traceShare*c.all && c.particles < particleShare*c.all
}

func countWords(text string) wordCounts {
	var counts wordCounts
	for word := range strings.FieldsSeq(text) {
		counts.all++
		if len(word) <= shortWord {
			counts.short++
		}
		if first := rune(word[0]); 'a' <= first && first <= 'z' {
			counts.lower++
		} else if first < unicode.MaxASCII && !unicode.IsLetter(first) {
			counts.symbols++
		}
		switch word {
		case "the", "The", "and", "that", "with", "are", "from", "this", "This", "which", "it", "It", "were",
			"have", "such", "other", "they", "They", "you", "can", "its", "their", "been", "not", "including", "into":
			counts.common++
			counts.sure++
		case "of", "or", "is", "to", "for", "as", "by", "has", "be":
			counts.common += 0.4
		case "a", "an", "in", "on", "at":
		default:
			if len(word) <= shortWord && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) }) {
				counts.particles++
			}
		}
	}
	return counts
}

// mostlyInWordNet knows English that is too terse to have common words, such as captions and lists.
func mostlyInWordNet(text string) bool {
	balance := 0
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		// WordNet has most short strings as abbreviations, and a name is in no language.
		if len(word) <= shortWord || word != strings.ToLower(word) {
			continue
		}
		balance--
		for _, pos := range []wordnet.POS{wordnet.Noun, wordnet.Verb, wordnet.Adjective, wordnet.Adverb} {
			if len(wordnet.Bases(word, pos)) > 0 {
				balance += 2
				break
			}
		}
	}
	return balance >= 0
}
