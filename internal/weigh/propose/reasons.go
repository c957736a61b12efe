package propose

import (
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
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

// kindOf gives a feature's kind.
func kindOf(feature string) evidence {
	kind, _, _ := strings.Cut(feature, "/")
	for i := range evidenceKinds {
		if evidenceKinds[i].kind == kind {
			return evidence(i + 1)
		}
	}
	return 0
}

// worthSaying is the least change of log-odds that a reason speaks of.
const worthSaying = 0.3

// explain finds the kinds of evidence that moved a row's score furthest up and down, if the claim may be listed.
func (p *Proposals) explain(s *scratch, row []float32, j *judgement, forests ...*trees.Forest) {
	if logistic.Sigmoid(j.LogOdds) < Floor {
		return
	}
	s.shares = append(s.shares[:0], make([]float64, len(row))...)
	for _, forest := range forests {
		forest.Shares(row, s.shares)
	}
	var sums [len(evidenceKinds) + 1]float64
	for column, share := range s.shares {
		sums[p.models.kinds[column]] += share
	}
	sums[0] = 0
	if most := slices.Max(sums[:]); most > worthSaying {
		j.helps = evidence(slices.Index(sums[:], most))
	}
	if least := slices.Min(sums[:]); least < -worthSaying {
		j.harms = evidence(slices.Index(sums[:], least))
	}
}

// inWords says what counted most.
func (j *judgement) inWords() (text string) {
	if j.helps != 0 {
		text += " Most for it: " + evidenceKinds[j.helps-1].helps + "."
	}
	if j.doubt != "" {
		text += " Most against it: " + j.doubt + "."
	} else if j.harms != 0 {
		text += " Most against it: " + evidenceKinds[j.harms-1].harms + "."
	}
	return text + j.taughtInWords()
}
