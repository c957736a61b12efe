package senses

import (
	"slices"
	"strings"

	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
	"espalier/tools/internal/wndb"
	"espalier/tools/language/f32"
)

// signatures are guesses at the topic of each sense that need no labelled text. Each is a matrix with a row for each synset.
type signatures []f32.Matrix

// newSignatures draws on a sense's gloss, on the corpus sentences of its unambiguous synonyms, and on the same of its relatives.
func newSignatures(d *dictionary, glosses *taggedText, plain *exampleSet, v *vocabulary, vectors topicVectors) signatures {
	gloss, usage := glossTopics(d, glosses, v, vectors), usageTopics(plain, vectors, len(d.synsets)+1)
	both := f32.New(gloss.Rows, gloss.Cols)
	f32.AddScaled(both.Data, gloss.Data, 1)
	f32.AddScaled(both.Data, usage.Data, 1)
	family := sumOver(both, wordnet.Synset.Children)
	f32.AddScaled(family.Data, sumOver(family, wordnet.Synset.Children).Data, 0.5)
	below := func(own f32.Matrix) f32.Matrix {
		children := sumOver(own, wordnet.Synset.Children)
		f32.AddScaled(children.Data, sumOver(children, wordnet.Synset.Children).Data, 0.5)
		return children
	}
	siblings := damped(sumOver(family, wordnet.Synset.Parents))
	return signatures{
		gloss, usage, damped(below(gloss)), damped(below(usage)), damped(sumOver(both, wordnet.Synset.Parents)),
		siblings, damped(sumOver(siblings, wordnet.Synset.Parents)),
		damped(sumOver(both, d.linked("#m", "#p", "#s", "%m", "%p", "%s", ";r", "-r"))),
		damped(sumOver(both, d.linked("+", "="))),
		damped(sumOver(both, d.linked(";c", "-c"))),
	}
}

// glossTopics has a row for each synset of the dictionary, from 1.
func glossTopics(d *dictionary, glosses *taggedText, v *vocabulary, vectors topicVectors) f32.Matrix {
	topics, numbers := f32.New(len(d.synsets)+1, sense.TopicWidth), glosses.renumber(v)
	for i, synset := range d.synsets {
		for _, word := range glosses.Documents[i] {
			if word == endOfSentence {
				continue
			}
			lemma, weight := glosses.Words[word].Lemma, float32(1)
			// A word of the synset itself says little if it has other senses too.
			if slices.ContainsFunc(synset.Words, func(own wndb.Word) bool { return strings.EqualFold(own.Text, lemma) }) {
				senses := float32(max(1, len(wordnet.Senses(strings.ToLower(lemma)))))
				weight /= senses * sqrt(senses)
			}
			f32.AddScaled(topics.Row(i+1), vectors.Row(int(numbers[word])), weight)
		}
		normalise(topics.Row(i+1), sense.TopicDamping)
	}
	return topics
}

func usageTopics(plain *exampleSet, vectors topicVectors, rows int) f32.Matrix {
	var one topic
	topics := f32.New(rows, sense.TopicWidth)
	for i := range plain.Examples {
		vectors.sentenceTopic(one[:], plain, &plain.Examples[i])
		f32.AddScaled(topics.Row(int(plain.Examples[i].Right[0])), one[:], 1)
	}
	for row := range rows {
		normalise(topics.Row(row), 8)
	}
	return topics
}

func sumOver(topics f32.Matrix, related func(wordnet.Synset) []wordnet.Synset) f32.Matrix {
	sums := f32.New(wordnet.Count()+1, topics.Cols)
	for synset := 1; synset < sums.Rows; synset++ {
		for _, other := range related(wordnet.Synset(synset)) {
			f32.AddScaled(sums.Row(synset), topics.Row(int(other)), 1)
		}
	}
	return sums
}

func damped(topics f32.Matrix) f32.Matrix {
	for row := range topics.Rows {
		normalise(topics.Row(row), 1)
	}
	return topics
}

// linked follows pointers. Verbs and adjectives are numbered after the nouns.
func (d *dictionary) linked(symbols ...string) func(wordnet.Synset) []wordnet.Synset {
	return func(synset wordnet.Synset) (others []wordnet.Synset) {
		for _, pointer := range d.synsets[synset-1].Pointers {
			if place, known := d.places[synsetKey{pointer.POS, pointer.Offset}]; known && slices.Contains(symbols, pointer.Symbol) {
				others = append(others, wordnet.Synset(place+1))
			}
		}
		return others
	}
}
