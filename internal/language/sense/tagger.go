// Package sense gives each noun of a sentence its WordNet sense.
package sense

import "espalier/internal/language"

// Tagger chooses senses. It serves one goroutine.
type Tagger struct {
	finder Finder
}

// New makes a Tagger.
func New() *Tagger { return &Tagger{} }

// Tag needs tags and lemmas, and sets Sense and SenseWords.
func (t *Tagger) Tag(sentence *language.Sentence) {
	for _, noun := range t.finder.Nouns(sentence.Tokens) {
		token := &sentence.Tokens[noun.Last]
		token.Sense, token.SenseWords = noun.Entry.Senses()[0], uint8(noun.Last-noun.First+1)
		for _, sense := range noun.Entry.Senses() {
			if sense.Capitalises(noun.Entry) == token.Tag.IsProper() {
				token.Sense = sense
				break
			}
		}
	}
}
