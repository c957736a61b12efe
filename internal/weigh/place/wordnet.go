package place

import (
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

// senses gives WordNet's senses of a name. WordNet is no witness for its own terms.
func (q *query) senses(key string) []wordnet.Synset {
	if len(q.terms) > 0 && strings.HasPrefix(q.terms[0].IRI, ontology.WordNetNamespace) {
		return nil
	}
	return wordnet.Senses(key)
}

// askWordNet finds the classes that are named as WordNet's hypernyms of the name are, or else those of its head.
func (q *query) askWordNet() {
	senses, mark := q.senses(q.name.key), func(e *evidence) *float32 { return &e.aboveInWordNet }
	if len(senses) == 0 {
		senses, mark = q.senses(q.name.headWord()), func(e *evidence) *float32 { return &e.aboveHeadInWordNet }
	}
	q.climbWordNet(senses, mark)
}

// sharedName is a word of WordNet's that is a name in the ontology.
type sharedName struct {
	key   string
	names []int32
}

func (c *catalogue) sharedNames(sense wordnet.Synset) (shared []sharedName) {
	for _, word := range sense.Words() {
		if key := lexicon.Key(word); c.byKey[key] != nil {
			shared = append(shared, sharedName{key, c.byKey[key]})
		}
	}
	return shared
}

func (q *query) climbWordNet(senses []wordnet.Synset, mark func(*evidence) *float32) {
	const mostSenses, mostSteps = 3, 9
	for rank, sense := range senses[:min(len(senses), mostSenses)] {
		level, classesPassed := []wordnet.Synset{sense}, 0
		for range mostSteps {
			var classes []ontology.TermID
			var next []wordnet.Synset
			for _, above := range level {
				next = appendNew(next, above.Parents()...)
				for _, shared := range recall(q.synsets, above, q.sharedNames) {
					if shared.key != q.name.key {
						classes = appendNew(classes, q.termsNamed(shared.names)...)
					}
				}
			}
			for _, class := range classes {
				value := mark(q.evidenceFor(class))
				*value = max(*value, 2/float32((1+classesPassed)*(2+rank)))
			}
			if len(classes) > 0 {
				if classesPassed++; classesPassed <= 2 {
					q.nominate(classes...)
				}
			}
			level = next
		}
	}
}
