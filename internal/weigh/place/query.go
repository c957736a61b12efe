package place

import (
	"cmp"
	"slices"

	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

// query is a request while it is being answered.
type query struct {
	*worker
	Request
	name phrase
	// The definition may be borrowed from WordNet.
	definition
	vector, meaning, quick, quickHead, gist encoder.Vector

	// scores holds the cosines in each view: with every name for byQuick and bySpelling, and else with every live term.
	// The network's are empty in an ontology that is too large for them.
	scores [views][]float32
	// genusScores holds the static cosine of the genus with every name.
	genusScores []float32
	// rewordings holds the terms that have nearly the same words.
	rewordings []ontology.TermID
	neighbours []*likeness
	best       [views]float32
	// aboveHidden holds the classes whose families a hidden term changes.
	aboveHidden []ontology.TermID

	candidates []ontology.TermID
	cueVoters  [cueKinds]float32
	bestGenus  float32
	// refinement adapts the final ranker of parents to the ontology.
	refinement    []float32
	namesFeatures bool
}

func (w *worker) newQuery(request Request) *query {
	request.Name = readable(request.Name)
	request.Definition = predicateOf(request.Name, request.Definition)
	q := &query{worker: w, Request: request, name: newPhrase(request.Name), quick: w.model.Quick(request.Name)}
	for _, term := range q.Hidden {
		for _, above := range w.knownAncestors(term) {
			q.aboveHidden = append(q.aboveHidden, above.class)
		}
	}
	return q
}

func (q *query) define() {
	q.quickHead = q.quickOf(q.name.headWord())
	text := q.Definition
	if text == "" {
		text = q.borrowGloss()
	}
	if q.gist = q.quick; text != "" {
		q.definition, q.gist = newDefinition(text), gistOf(q.model, q.quick, text)
	}
}

// borrowGloss gives WordNet's definition of the name, in the sense that best suits the ontology's field and the sentence.
func (q *query) borrowGloss() string {
	const laterSense = 0.02
	var gloss string
	var best float32
	sentence := q.model.Quick(q.Sentence)
	for rank, sense := range q.senses(q.name.key) {
		vector := q.model.Quick(sense.Gloss())
		if fit := encoder.Dot(vector, q.field) + encoder.Dot(vector, sentence) - float32(laterSense*float32(rank)); rank == 0 || fit > best {
			gloss, best = sense.Gloss(), fit
		}
	}
	return gloss
}

func (q *query) termsNamed(names []int32) []ontology.TermID {
	const mostNamesakes = 40
	var terms []ontology.TermID
	for _, number := range names {
		if n := &q.names[number]; q.sees(n) && len(terms) < mostNamesakes {
			terms = appendNew(terms, n.term)
		}
	}
	return terms
}

// sortByScore puts the best first, and keeps the order of equals.
func sortByScore[T any](items []T, score func(T) float32) {
	slices.SortStableFunc(items, func(a, b T) int { return cmp.Compare(score(b), score(a)) })
}

// bestOf gives the count best items, best first and in the order of equals.
func bestOf[T any](items []T, count int, score func(T) float32) []T {
	matches := make([]encoder.Match, 0, count)
	for i, item := range items {
		matches = encoder.Keep(matches, encoder.Match{Index: int32(i), Score: score(item)})
	}
	best := make([]T, len(matches))
	for i, match := range matches {
		best[i] = items[match.Index]
	}
	return best
}
