package lesson

import (
	"math/rand/v2"
	"slices"

	"espalier/internal/language"
	"espalier/internal/language/pipeline"
)

// Teach has a network label about a number of words, in sentences drawn from the texts.
// Those that give examples of a class are drawn more often, since facts come from them.
func Teach(teacher *pipeline.Analyzer, texts []string, words int, random *rand.Rand) (taught []Sentence) {
	const bytesPerWord, favour = 5, 3
	size := 0
	for _, text := range texts {
		size += len(text)
	}
	share := float64(words*bytesPerWord) / float64(size)
	givesExamples := func(token language.Token) bool {
		return token.Form == "such" || token.Form == "including" || token.Form == "especially" || token.Form == "other"
	}
	for _, text := range texts {
		for _, sentence := range teacher.Split(text).Sentences {
			chance := share
			if slices.ContainsFunc(sentence.Tokens, givesExamples) {
				chance *= favour
			}
			if random.Float64() < chance && len(sentence.Tokens) <= 100 {
				teacher.Annotate(&sentence, language.Tags|language.Parse|language.Entities)
				taught = append(taught, complete.label(sentence.Tokens, hints{}))
			}
		}
	}
	return taught
}

// Complete has a network add what labelled sentences lack: trees where there are none, and entities where any are in doubt.
func Complete(teacher *pipeline.Analyzer, sentences []Sentence) (completed []Sentence) {
	for _, sentence := range sentences {
		tokens := make([]language.Token, len(sentence))
		for i := range tokens {
			tokens[i].Form = sentence[i].Form
		}
		teacher.Annotate(&language.Sentence{Tokens: tokens}, language.Tags|language.Parse|language.Entities)
		guess := complete.label(tokens, hints{})
		for i, word := range sentence {
			if word.Entities != 0 && word.Entities&guess[i].Entities == 0 {
				guess[i].Entities = word.Entities
			}
			if sentence.HasTree() {
				guess[i].Tag, guess[i].Head, guess[i].Dep = word.Tag, word.Head, word.Dep
			}
		}
		completed = append(completed, guess)
	}
	return completed
}
