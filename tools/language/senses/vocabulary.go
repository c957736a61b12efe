package senses

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
)

const (
	vocabularySize = 34_000
	// A word with this share of the text counts half as much towards a topic as a rare one (Arora et al. 2017).
	halfWeightShare = 5e-4
)

// vocabulary numbers the commonest lemmas from 1.
type vocabulary struct {
	Lemmas []string
	Counts []int
	// Weights say how much each counts towards a topic; a function word has 0.
	Weights []float32
	Numbers map[string]int32
}

func newVocabulary(texts ...*taggedText) *vocabulary {
	counts, contentCounts, total := map[string]int{}, map[string]int{}, 0
	for _, text := range texts {
		uses := make([]int, len(text.Words))
		for _, document := range text.Documents {
			for _, number := range document {
				if number != endOfSentence {
					uses[number]++
				}
			}
		}
		for i, word := range text.Words {
			if total += uses[i]; word.Tag == language.CD && strings.ContainsAny(word.Lemma, "0123456789") {
				continue
			}
			counts[word.Lemma] += uses[i]
			if word.Tag.IsNoun() || word.Tag.IsVerb() || word.Tag.IsAdjective() || word.Tag.IsAdverb() {
				contentCounts[word.Lemma] += uses[i]
			}
		}
	}
	// Most rare lemmas are names of people and places, which say less than the rare words of a dictionary.
	worth := make(map[string]int, len(counts))
	for lemma, count := range counts {
		if worth[lemma] = count; lemma == strings.ToLower(lemma) && wordnet.Lookup(lemma) != wordnet.NoEntry {
			worth[lemma] *= 3
		}
	}
	lemmas := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(worth[b]-worth[a], strings.Compare(a, b)) })
	v := &vocabulary{Lemmas: lemmas[:min(len(lemmas), vocabularySize)], Counts: []int{0}, Weights: []float32{0}, Numbers: map[string]int32{}}
	for i, lemma := range v.Lemmas {
		weight := halfWeightShare / (halfWeightShare + float32(counts[lemma])/float32(total))
		if 2*contentCounts[lemma] < counts[lemma] || len(lemma) == 1 {
			weight = 0
		}
		v.Numbers[lemma], v.Counts, v.Weights = int32(i+1), append(v.Counts, counts[lemma]), append(v.Weights, weight)
	}
	return v
}

func (v *vocabulary) number(lemma string) int32 { return v.Numbers[lemma] }
