package propose

import (
	"slices"
	"strings"

	"espalier/internal/engine/trees"
)

// evidence is a kind of feature: one more than its place in evidenceKinds, or 0 for none.
type evidence uint8

// evidenceKinds says each kind of feature in words, as it speaks for a claim and against it.
var evidenceKinds = [...]struct{ kind, helps, harms string }{
	{"use", "the documents use the name like a term", "the documents hardly use the name like a term"},
	{"name", "the name is formed like a term", "the form of the name"},
	{"like", "it is like the ontology's own terms", "it is unlike the ontology's own terms"},
	{"place", "its meaning fits there", "its meaning fits poorly there"},
	{"specific", "no narrower class fits", "a narrower class may fit"},
	{"said", "what the sentences state", "the sentences do not clearly state it"},
	{"rule", "the rules that accept it", "no sure rule accepts it"},
	{"sense", "the text means that class", "the text may mean the class's word otherwise"},
	{"twin", "its likeness to the ontology's names", "how near it is to one of the ontology's names"},
	{"habit", "the ontology has such things there", "the ontology seldom has such things there"},
	{"WordNet", "WordNet agrees", "WordNet does not bear it out"},
}

// weightiest finds the kinds of evidence that moved the features' score furthest up and down.
func (s *scratch) weightiest(forests []*trees.Forest) (helps, harms evidence) {
	const worthSaying = 0.3
	var sums [len(evidenceKinds)]float64
	for _, forest := range forests {
		s.row, s.shares = forest.Row(s.row, &s.features), append(s.shares[:0], make([]float64, len(forest.Features))...)
		forest.Shares(s.row, s.shares)
		for column, share := range s.shares {
			for i := 0; share != 0 && i < len(sums); i++ {
				if strings.HasPrefix(forest.Features[column], evidenceKinds[i].kind) {
					sums[i] += share
				}
			}
		}
	}
	if most := slices.Max(sums[:]); most > worthSaying {
		helps = evidence(slices.Index(sums[:], most) + 1)
	}
	if least := slices.Min(sums[:]); least < -worthSaying {
		harms = evidence(slices.Index(sums[:], least) + 1)
	}
	return helps, harms
}

// inWords says what counted most.
func (j *judgement) inWords() (text string) {
	if j.helps != 0 {
		text += " Most for it: " + evidenceKinds[j.helps-1].helps + "."
	}
	if j.harms != 0 {
		text += " Most against it: " + evidenceKinds[j.harms-1].harms + "."
	}
	return text + j.taughtInWords()
}
