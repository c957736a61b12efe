package document

import (
	"strings"
	"unicode"

	"github.com/abadojack/whatlanggo"
)

const (
	// sampleBytes is how much of the start, the middle and the end of a text is looked at.
	sampleBytes = 1000
	// In English prose about three words in ten are among the commonest; in other languages hardly any.
	englishShare = 0.08
	// fewestWords is the least from which a language in Latin letters is judged.
	fewestWords = 6
	// plainShare is the part of a prose's words that begin in lower case. A list of names has fewer, and no language.
	plainShare = 0.4
)

// ForeignLanguage names the language that a text seems to be in. It gives "" for English, and when in doubt.
func (d Document) ForeignLanguage() string {
	sample := d.Text
	if n := len(sample); n > 3*sampleBytes {
		if countWords(sample[:sampleBytes/2]).english() {
			return ""
		}
		sample = sample[:sampleBytes] + " " + sample[n/2:n/2+sampleBytes] + " " + sample[n-sampleBytes:]
	}
	if countWords(sample).english() {
		return ""
	}
	whole := countWords(d.Text)
	if whole.english() {
		return ""
	}
	guess := whatlanggo.Detect(sample)
	if guess.Script == nil || guess.Lang == whatlanggo.Eng || guess.Lang < 0 {
		return ""
	}
	if guess.Script == unicode.Latin {
		if whole.all < fewestWords || whole.lower < plainShare*whole.all {
			return ""
		}
		// Which of two sister languages it is may be in doubt when it is plainly not English.
		pair := map[whatlanggo.Lang]bool{whatlanggo.Eng: true, guess.Lang: true}
		if duel := whatlanggo.DetectWithOptions(sample, whatlanggo.Options{Whitelist: pair}); !duel.IsReliable() {
			return ""
		}
	}
	return guess.Lang.String()
}

type wordCounts struct{ all, lower, common float64 }

func (c wordCounts) english() bool { return c.common > englishShare*c.all }

func countWords(text string) wordCounts {
	var counts wordCounts
	for word := range strings.FieldsSeq(text) {
		counts.all++
		if 'a' <= word[0] && word[0] <= 'z' {
			counts.lower++
		}
		// Words that other languages use much, such as "in", "a" and "was", are left out.
		switch word {
		case "the", "The", "and", "of", "that", "with", "are", "from", "this", "This", "which", "or", "it", "It", "were",
			"have", "such", "other", "they", "They", "you", "can", "its", "their", "been", "not", "including":
			counts.common++
		case "is", "to", "for", "as", "by", "has", "be", "an":
			counts.common += 0.4
		}
	}
	return counts
}
