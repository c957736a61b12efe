package place

import (
	"cmp"
	"slices"

	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

// A view is one way in which a request is like a term.
type view uint8

const (
	byName     view = iota // the network's vectors of their names
	byMeaning              // the network's vector of the name with its definition, and that of the term's label
	byQuick                // the static vectors of their names
	bySpelling             // their names' trigrams
	byGist                 // the static vectors of their names with their definitions
	views
)

var viewNames = [views]string{"name", "meaning", "quick", "spelling", "gist"}

// retrieved says how many neighbours each view supplies.
var retrieved = [views]int{byName: 24, byMeaning: 12, byQuick: 20, bySpelling: 10, byGist: 16}

// likeness says how like the request a term is.
type likeness struct {
	term ontology.TermID
	by   [views]float32
	// names holds the label, and the synonyms that are nearest by static vectors and by spelling.
	names []int32
}

// query is a request while it is being answered.
type query struct {
	*worker
	Request
	name, definition             phrase
	spelled                      spelling
	vector, meaning, quick, gist encoder.Vector

	likenesses map[ontology.TermID]*likeness
	neighbours []*likeness
	best       [views]float32

	evidence   map[ontology.TermID]*evidence
	candidates []ontology.TermID
	cueVoters  [cueKinds]float32
	// correction adapts the first ranker of parents to the ontology.
	correction    []float32
	namesFeatures bool
}

// retrieve finds each request's neighbours.
func (w *worker) retrieve(requests []Request) []*query {
	queries := make([]*query, len(requests))
	for i, request := range requests {
		queries[i] = w.newQuery(request)
	}
	// Hidden terms are dropped after the search, so it asks for more.
	search := func(index *encoder.Index, v view, vector func(*query) encoder.Vector) [][]encoder.Match {
		vectors := make([]encoder.Vector, len(queries))
		for i, q := range queries {
			vectors[i] = vector(q)
		}
		return index.Search(vectors, 2*retrieved[v])
	}
	found := [views][][]encoder.Match{
		byName:    search(&w.labels, byName, func(q *query) encoder.Vector { return q.vector }),
		byMeaning: search(&w.labels, byMeaning, func(q *query) encoder.Vector { return q.meaning }),
		byQuick:   search(&w.quickNames, byQuick, func(q *query) encoder.Vector { return q.quick }),
		byGist:    search(&w.gists, byGist, func(q *query) encoder.Vector { return q.gist }),
	}
	for i, q := range queries {
		found[bySpelling] = append(found[bySpelling], w.spelling.search(q.spelled, 2*retrieved[bySpelling], w.overlaps))
		terms := q.termsNamed(w.byKey[q.name.key])
		for v := range views {
			terms = appendNew(terms, q.termsFound(v, found[v][i])...)
		}
		q.neighbours = q.compare(terms)
		for _, neighbour := range q.neighbours {
			for v := range views {
				q.best[v] = max(q.best[v], neighbour.by[v])
			}
		}
	}
	return queries
}

func (w *worker) newQuery(request Request) *query {
	request.Name = readable(request.Name)
	request.Definition = predicateOf(request.Name, request.Definition)
	q := &query{
		worker: w, Request: request, name: newPhrase(request.Name), quick: w.model.Quick(request.Name),
		likenesses: map[ontology.TermID]*likeness{}, evidence: map[ontology.TermID]*evidence{},
	}
	q.spelled = w.spelling.measure(trigramsOf(q.name.key))
	q.vector = w.vectors.of(w.network, []string{q.Name})[0]
	q.meaning, q.gist = q.vector, q.quick
	if q.Definition != "" {
		q.definition, q.gist = newPhrase(q.Definition), gistOf(w.model, q.quick, q.Definition)
		q.meaning = w.network.Embed([]string{q.Name + ": " + opening(q.Definition, 30)})[0]
	} else if gloss := q.borrowGloss(); gloss != "" {
		q.definition, q.gist = newPhrase(gloss), gistOf(w.model, q.quick, gloss)
	}
	return q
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

func (q *query) termsFound(v view, matches []encoder.Match) []ontology.TermID {
	var terms []ontology.TermID
	for _, match := range matches {
		if v == byQuick || v == bySpelling {
			terms = appendNew(terms, q.termsNamed([]int32{match.Index})...)
		} else if term := q.live[match.Index]; !q.isHidden(term) {
			terms = append(terms, term)
		}
	}
	return terms[:min(len(terms), retrieved[v])]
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

// compare works out how like the request each term is.
func (q *query) compare(terms []ontology.TermID) []*likeness {
	all := make([]*likeness, len(terms))
	var fresh []*likeness
	var texts []string
	for i, term := range terms {
		if all[i] = q.likenesses[term]; all[i] == nil {
			all[i] = q.compareQuickly(term)
			q.likenesses[term], fresh = all[i], append(fresh, all[i])
			for _, number := range all[i].names {
				texts = append(texts, q.names[number].text)
			}
		}
	}
	vectors := q.vectors.of(q.network, texts)
	for _, l := range fresh {
		for _, vector := range vectors[:len(l.names)] {
			l.by[byName] = max(l.by[byName], encoder.Dot(q.vector, vector))
			l.by[byMeaning] = max(l.by[byMeaning], encoder.Dot(q.meaning, vector))
		}
		vectors = vectors[len(l.names):]
	}
	return all
}

func (q *query) compareQuickly(term ontology.TermID) *likeness {
	e := &q.entries[term]
	l := &likeness{term: term}
	l.by[byGist] = encoder.Dot(q.gist, e.gist)
	quickest, bestSpelled := e.label, e.label
	for number := e.label; number < e.end; number++ {
		if !q.sees(&q.names[number]) {
			continue
		}
		if cosine := encoder.Dot(q.quick, q.names[number].quick); cosine > l.by[byQuick] {
			l.by[byQuick], quickest = cosine, number
		}
		if cosine := q.spelling.likeness(q.spelled, number); cosine > l.by[bySpelling] {
			l.by[bySpelling], bestSpelled = cosine, number
		}
	}
	// A synonym that is hardly like the name is not worth the network's time.
	const worthEmbedding = 0.5
	l.names = []int32{e.label}
	if l.by[byQuick] > worthEmbedding {
		l.names = appendNew(l.names, quickest)
	}
	if l.by[bySpelling] > worthEmbedding {
		l.names = appendNew(l.names, bestSpelled)
	}
	return l
}

// sortByScore puts the best first, and keeps the order of equals.
func sortByScore[T any](items []T, score func(T) float32) {
	slices.SortStableFunc(items, func(a, b T) int { return cmp.Compare(score(b), score(a)) })
}
