package senses

import (
	"iter"
	"runtime"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/language"
	"espalier/internal/language/pipeline"
)

// taggedText is many tagged documents, kept small by numbering each distinct word.
type taggedText struct {
	Words []taggedWord
	// Documents holds numbers of Words, with endOfSentence after each sentence.
	Documents [][]int32
}

type taggedWord struct {
	Form, Lemma string
	Tag         language.Tag
}

const endOfSentence = -1

func tagTexts(texts []string) *taggedText {
	tagged, numbers := &taggedText{}, map[taggedWord]int32{{}: endOfSentence}
	for words := range parallel.Map(runtime.GOMAXPROCS(0), slices.Values(texts), newTextTagger) {
		document := make([]int32, len(words))
		for i, word := range words {
			number, known := numbers[word]
			if !known {
				number = int32(len(tagged.Words))
				numbers[word], tagged.Words = number, append(tagged.Words, word)
			}
			document[i] = number
		}
		tagged.Documents = append(tagged.Documents, document)
	}
	return tagged
}

func newTextTagger() func(string) []taggedWord {
	analyzer := pipeline.New()
	return func(text string) (words []taggedWord) {
		for _, sentence := range analyzer.Split(text).Sentences {
			analyzer.Annotate(&sentence, language.Tags)
			for _, token := range sentence.Tokens {
				words = append(words, taggedWord{token.Form, token.Lemma, token.Tag})
			}
			words = append(words, taggedWord{})
		}
		return words
	}
}

// sentences yields a document's sentences, each with the numbers of its words. The tokens' memory is reused.
func (t *taggedText) sentences(document int) iter.Seq2[[]language.Token, []int32] {
	return func(yield func([]language.Token, []int32) bool) {
		var tokens []language.Token
		for i, number := range t.Documents[document] {
			if number != endOfSentence {
				word := &t.Words[number]
				tokens = append(tokens, language.Token{Form: word.Form, Lemma: word.Lemma, Tag: word.Tag})
				continue
			}
			if !yield(tokens, t.Documents[document][i-len(tokens):i]) {
				return
			}
			tokens = tokens[:0]
		}
	}
}

// renumber gives the vocabulary's number for each of Words.
func (t *taggedText) renumber(vocabulary *vocabulary) []int32 {
	numbers := make([]int32, len(t.Words))
	for i, word := range t.Words {
		numbers[i] = vocabulary.number(word.Lemma)
	}
	return numbers
}
