package senses

import (
	"slices"
	"strings"

	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
)

// priorFeatures is the length of what describePrior fills.
const (
	plainFeatures = 14
	priorFeatures = plainFeatures + 2*lexfileRows
)

type use struct {
	entry wordnet.Entry
	sense wordnet.Synset
}

// tally counts the labels of one document, or of the held-out ones. WordNet's sense counts come from SemCor,
// so these are taken off again wherever the model would otherwise know the answer.
type tally map[use]int

func (t tally) add(e *example) {
	for _, c := range e.candidates(nil) {
		if c.Sense == e.Right[0] {
			t[use{c.Entry, c.Sense}]++
		}
	}
}

// describePrior says what is known of a sense before its context is read.
func describePrior(features []float32, c sense.Candidate, variant sense.Variant, isOwnPlural bool, unseen ...tally) {
	count := c.Entry.TagCount(c.Sense)
	for _, t := range unseen {
		count = max(0, count-t[use{c.Entry, c.Sense}])
	}
	capital, named, instance := c.Sense.Capitalises(c.Entry), variant == sense.Name, c.Sense.IsInstance()
	clear(features)
	copy(features, []float32{
		ln(float32(count) + 0.5), flag01(count == 0),
		flag01(capital && named), flag01(capital && !named), flag01(instance && named), flag01(instance && !named),
		flag01(instance && variant == sense.Plural), flag01(named) * ln(float32(count)+1),
		flag01(isOwnPlural), flag01(isOwnPlural) * ln(float32(count)+1),
		flag01(strings.EqualFold(c.Sense.Word(), c.Entry.String())), ln(float32(1 + len(c.Sense.Children()))),
		flag01(instance && c.Sense.Lexname() == "noun.person"), float32(c.Sense.Depth()) / 4,
	})
	features[plainFeatures+c.Sense.Lexfile()] = 1
	features[plainFeatures+lexfileRows+c.Sense.Lexfile()] = flag01(variant == sense.Plural)
}

// fixedPrior holds what SemCor cannot teach. Its fiction has slang that expository prose lacks, its labels often
// ignore case, and in it the order of senses gives away the counts.
func (k *knowledge) fixedPrior(c sense.Candidate, variant sense.Variant) (score float32) {
	for _, label := range k.usage(c.Sense) {
		if slices.Contains([]string{"ethnic slur", "disparagement", "obscenity", "slang"}, label.Word()) {
			score -= 3
		}
	}
	if variant != sense.Name && c.Sense.Capitalises(c.Entry) {
		score -= 2.5
	}
	if c.Entry.TagCount(c.Entry.Senses()[0]) == 0 {
		score -= 0.4 * ln(float32(c.Rank+1))
	}
	return score
}

func flag01(is bool) float32 {
	if is {
		return 1
	}
	return 0
}
