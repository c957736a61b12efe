package senses

import (
	"math"
	"math/rand/v2"
	"slices"

	"espalier/internal/language"
	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
)

// exampleSet is running text, as numbers of the vocabulary, and some of its nouns.
type exampleSet struct {
	Words    []int32
	Examples []example
	// DocumentStarts holds where each document begins in Words.
	DocumentStarts []int32
}

// example is a noun in its sentence. Positions are in the set's Words.
type example struct {
	Document      int32
	Start, End    int32
	First, Last   int32
	Entry, Plural wordnet.Entry
	Variant       sense.Variant
	Frame         sense.Frame
	// Right holds the senses that count as right, where they are known.
	Right []wordnet.Synset
}

func (e *example) candidates(buffer []sense.Candidate) []sense.Candidate {
	return sense.AppendCandidates(buffer[:0], sense.Noun{Entry: e.Entry, Plural: e.Plural})
}

func (s *exampleSet) beginDocument() {
	s.DocumentStarts = append(s.DocumentStarts, int32(len(s.Words)))
}

// addSentence gives a function that adds a noun of that sentence.
func (s *exampleSet) addSentence(tokens []language.Token, number func(token int) int32) func(sense.Noun, ...wordnet.Synset) {
	start := int32(len(s.Words))
	for i := range tokens {
		s.Words = append(s.Words, number(i))
	}
	return func(noun sense.Noun, right ...wordnet.Synset) {
		s.Examples = append(s.Examples, example{
			int32(len(s.DocumentStarts) - 1), start, start + int32(len(tokens)), start + int32(noun.First), start + int32(noun.Last),
			noun.Entry, noun.Plural, sense.VariantOf(tokens, noun), sense.FrameOf(tokens, s.Words[start:], noun), right,
		})
	}
}

// subset shares the set's words.
func (s *exampleSet) subset(keep func(*example) bool) *exampleSet {
	part := &exampleSet{Words: s.Words, DocumentStarts: s.DocumentStarts}
	for i := range s.Examples {
		if keep(&s.Examples[i]) {
			part.Examples = append(part.Examples, s.Examples[i])
		}
	}
	return part
}

func isAmbiguous(e *example) bool {
	var buffer [48]sense.Candidate
	return len(e.candidates(buffer[:])) > 1
}

// A noun that occurs n times gives at most so many times √n examples.
const (
	ambiguousQuota = 20
	plainQuota     = 8
)

// corpusExamples samples the corpus's nouns. One that has a single sense, spelled as it should be, is labelled with it.
func corpusExamples(corpus *taggedText, v *vocabulary) *exampleSet {
	var (
		set    exampleSet
		finder sense.Finder
	)
	numbers, counts := corpus.renumber(v), make([]int, wordnet.NounCount()+1)
	for document := range corpus.Documents {
		for tokens := range corpus.sentences(document) {
			for _, noun := range finder.Nouns(tokens) {
				counts[noun.Entry]++
			}
		}
	}
	random := rand.New(rand.NewPCG(2, 2))
	for document := range corpus.Documents {
		set.beginDocument()
		for tokens, words := range corpus.sentences(document) {
			add := set.addSentence(tokens, func(i int) int32 { return numbers[words[i]] })
			for _, noun := range finder.Nouns(tokens) {
				draw, senses := random.Float64()*math.Sqrt(float64(counts[noun.Entry])), noun.Entry.Senses()
				switch {
				case len(senses) > 1 || noun.Plural != wordnet.NoEntry && !slices.Equal(senses, noun.Plural.Senses()):
					if draw < ambiguousQuota {
						add(noun)
					}
				case draw < plainQuota && senses[0].Capitalises(noun.Entry) == (sense.VariantOf(tokens, noun) == sense.Name):
					add(noun, senses[0])
				}
			}
		}
	}
	return &set
}

// glossExamples labels the nouns that WordNet's example sentences illustrate.
func glossExamples(glosses *taggedText, v *vocabulary) *exampleSet {
	var (
		set    exampleSet
		finder sense.Finder
	)
	numbers := glosses.renumber(v)
	for synset := wordnet.Synset(1); int(synset) <= wordnet.Count(); synset++ {
		set.beginDocument()
		sentence := 0
		for tokens, words := range glosses.sentences(int(synset) - 1) {
			if sentence++; sentence <= 2 { // the synonyms and the definition
				continue
			}
			add := set.addSentence(tokens, func(i int) int32 { return numbers[words[i]] })
			for _, noun := range finder.Nouns(tokens) {
				if slices.Contains(noun.Entry.Senses(), synset) || slices.Contains(noun.Plural.Senses(), synset) {
					add(noun, synset)
				}
			}
		}
	}
	return &set
}
