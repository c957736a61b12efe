package pipeline

import (
	"strings"

	"espalier/internal/language"
)

const lemmaCacheSize = 1 << 17

type taggedWord struct {
	spelling string
	tag      language.Tag
}

func (a *Analyzer) setLemmas(tokens []language.Token) {
	for i, spelling := range a.spellings {
		word := taggedWord{spelling, tokens[i].Tag}
		lemma, found := a.lemmas[word]
		if !found {
			if len(a.lemmas) == lemmaCacheSize {
				clear(a.lemmas)
			}
			word.spelling = strings.Clone(spelling) // or the cache would keep the whole text alive
			lemma = a.models.lemmas.Of(word.spelling, word.tag)
			a.lemmas[word] = lemma
		}
		tokens[i].Lemma = lemma
	}
}
