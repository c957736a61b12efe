package lexicon

import (
	"slices"

	"github.com/cespare/xxhash/v2"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
)

// A Question is a short hash of a key or a sense that was looked up. Two may share one.
type Question uint32

const questionBits = 24

func questionOfKey(key string) Question {
	return Question(xxhash.Sum64String(key) >> (64 - questionBits))
}

func questionOfSense(sense wordnet.Synset) Question { return Question(sense) }

// Noting gives a lexicon for one thread, which appends each look-up to asked. Work that asks only it can be kept
// while a release answers the same, so whoever remembers its answers must ask again for each such piece of work.
func (l *Lexicon) Noting(asked *[]Question) *Lexicon {
	noting := *l
	noting.asked = asked
	return &noting
}

// Changes gives the questions that an earlier lexicon answers otherwise. Terms are the same answer if alike says so.
func (l *Lexicon) Changes(earlier *Lexicon, alike func(before, now ontology.TermID) bool) map[Question]bool {
	isSame := func(before, now ontology.TermID) bool {
		a, b := &earlier.ontology.Terms[before], &l.ontology.Terms[now]
		return alike(before, now) && a.Label == b.Label && a.Concept == b.Concept && a.Individual == b.Individual &&
			earlier.IsClass(before) == l.IsClass(now) && earlier.IsNamesake(before) == l.IsNamesake(now) &&
			slices.Equal(earlier.Senses(before), l.Senses(now))
	}
	changed := map[Question]bool{}
	markChanges(changed, earlier.terms, l.terms, questionOfKey, isSame)
	markChanges(changed, earlier.kinds, l.kinds, questionOfKey, isSame)
	markChanges(changed, earlier.bySense, l.bySense, questionOfSense, isSame)
	return changed
}

func markChanges[K comparable](
	changed map[Question]bool, before, now map[K]ontology.TermID, questionOf func(K) Question, isSame func(before, now ontology.TermID) bool,
) {
	for key, old := range before {
		if id, found := now[key]; !found || !isSame(old, id) {
			changed[questionOf(key)] = true
		}
	}
	for key := range now {
		if _, found := before[key]; !found {
			changed[questionOf(key)] = true
		}
	}
}
