package document

import (
	"strings"
	"unicode"

	"github.com/abadojack/whatlanggo"

	"espalier/internal/language/wordnet"
)

const (
	// sampleBytes is how much of the start, the middle and the end of a text is looked at.
	sampleBytes = 1000
	// In English prose about three words in ten are among the commonest; in other languages hardly any.
	englishShare = 0.08
	// A text of under shortText words may be mostly a quotation, so any sign of English is enough.
	shortText = 80
	// fewestWords is the least from which a language in Latin letters is judged.
	fewestWords = 9
	shortWord   = 3
	// Prose has many words in lower case, some short ones, and few that begin with a symbol. Lists of names and code differ.
	lowerShare, shortShare, symbolShare = 0.4, 0.08, 0.25
)

// ForeignLanguage names the language that a text seems to be in. It gives "" for English, and when in doubt.
func (d Document) ForeignLanguage() string {
	sample := d.Text
	if n := len(sample); n > sampleBytes && countWords(sample[:sampleBytes/3]).common > 5 {
		return ""
	} else if n > 3*sampleBytes {
		sample = sample[:sampleBytes] + " " + sample[n/2:n/2+sampleBytes] + " " + sample[n-sampleBytes:]
	}
	whole := countWords(d.Text)
	if whole.common > englishShare*whole.all {
		return ""
	}
	script := whatlanggo.DetectScript(sample)
	// A short English text may have more letters of another script than of its own, but not more words.
	if latin := script == unicode.Latin || whole.lower >= lowerShare*whole.all; latin && (!whole.isForeignProse() || mostlyInWordNet(sample)) {
		return ""
	}
	// The guess comes last, as it takes longer than reading a short text does.
	guess := whatlanggo.Detect(sample)
	if script == nil || guess.Lang == whatlanggo.Eng || guess.Lang < 0 {
		return ""
	}
	return guess.Lang.String()
}

type wordCounts struct {
	all, lower, short, symbols float64
	// common counts the commonest English words; those that other languages share count less, and not as sure.
	common, sure float64
}

func (c wordCounts) isForeignProse() bool {
	return c.all >= fewestWords && (c.all >= shortText || c.sure == 0) &&
		c.lower >= lowerShare*c.all && c.short >= shortShare*c.all && c.symbols <= symbolShare*c.all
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
