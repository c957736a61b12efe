package place

import (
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
	byWording              // the words and pairs of words of their names and definitions
	views
)

var viewNames = [views]string{"name", "meaning", "quick", "spelling", "gist", "wording"}

// retrieved says how many neighbours each view supplies.
var retrieved = [views]int{byName: 20, byMeaning: 12, byQuick: 14, bySpelling: 8, byGist: 14, byWording: 10}

// likeness says how like the request a term is.
type likeness struct {
	term ontology.TermID
	by   [views]float32
	// names holds the label, and for a neighbour the synonyms that are nearest by static vectors and by spelling.
	names []int32
}

// retrieve finds each request's neighbours. The network and the indexes take all requests together, which is much cheaper.
func (w *worker) retrieve(requests []Request) []*query {
	queries := make([]*query, len(requests))
	for i, request := range requests {
		queries[i] = w.newQuery(request)
		queries[i].define()
	}
	w.embed(queries)
	w.score(queries)
	var texts []string
	for _, q := range queries {
		q.findNeighbours()
		texts = q.appendUnscored(texts, q.neighbours)
	}
	vectors := w.memory.vectorsOf(w.network, texts)
	for _, q := range queries {
		vectors = q.compareByNetwork(q.neighbours, vectors)
		for _, neighbour := range q.neighbours {
			q.best[byName], q.best[byMeaning] = max(q.best[byName], neighbour.by[byName]), max(q.best[byMeaning], neighbour.by[byMeaning])
		}
	}
	return queries
}

func (w *worker) embed(queries []*query) {
	const definitionWords = 30
	var texts []string
	for _, q := range queries {
		if texts = append(texts, q.Name); q.Definition != "" {
			texts = append(texts, q.Name+": "+opening(q.Definition, definitionWords))
		}
	}
	vectors := w.memory.vectorsOf(w.network, texts)
	for _, q := range queries {
		last := int(truth(q.Definition != ""))
		q.vector, q.meaning, vectors = vectors[0], vectors[last], vectors[last+1:]
	}
}

// score fills the queries' scores, which hold until the next call.
func (w *worker) score(queries []*query) {
	// Without a definition, a request's two vectors by the network are one, and it may have no genus.
	ofNetwork, ofNames, gists := []encoder.Vector{}, []encoder.Vector{{}}, []encoder.Vector{}
	type rows struct{ name, meaning, quick, genus int }
	add := func(vectors *[]encoder.Vector, vector encoder.Vector) int {
		*vectors = append(*vectors, vector)
		return len(*vectors) - 1
	}
	all := make([]rows, len(queries))
	for i, q := range queries {
		r := rows{name: add(&ofNetwork, q.vector), quick: add(&ofNames, q.quick)}
		if r.meaning = r.name; q.Definition != "" {
			r.meaning = add(&ofNetwork, q.meaning)
		}
		if q.genus.key != "" {
			r.genus = add(&ofNames, w.quickOf(q.genus.key))
		}
		all[i], gists = r, append(gists, q.gist)
	}
	w.labels.Score(&w.labelScores, ofNetwork)
	w.quickNames.Score(&w.nameScores, ofNames)
	w.gists.Score(&w.gistScores, gists)
	for i, q := range queries {
		w.spellingScores[i] = w.spelling.score(w.spellingScores[i], trigramsOf(q.name.key))
		w.wordingScores[i] = w.wording.score(w.wordingScores[i], w.wordingOf(&q.name, &q.phrase))
		q.scores = [views][]float32{
			byName: w.labelScores.Of(all[i].name), byMeaning: w.labelScores.Of(all[i].meaning), byQuick: w.nameScores.Of(all[i].quick),
			bySpelling: w.spellingScores[i], byGist: w.gistScores.Of(i), byWording: w.wordingScores[i],
		}
		q.genusScores = w.nameScores.Of(all[i].genus)
	}
}

func (q *query) findNeighbours() {
	q.rewordings = q.reworded()
	terms := appendNew(q.termsNamed(q.byKey[q.name.key]), q.rewordings...)
	for v := range views {
		if v != byMeaning || q.Definition != "" {
			terms = appendNew(terms, q.nearestTerms(v)...)
		}
	}
	all := make([]likeness, len(terms))
	for i, term := range terms {
		all[i] = q.compareQuickly(term)
		q.neighbours = append(q.neighbours, &all[i])
		for v := range views {
			q.best[v] = max(q.best[v], all[i].by[v])
		}
	}
	q.addSynonyms(byQuick)
	q.addSynonyms(bySpelling)
}

// addSynonyms chooses those of the neighbours' synonyms that the network is to read.
// One that is hardly like the name, or far less so than others, is not worth its time. A run takes only the best.
func (q *query) addSynonyms(v view) {
	const least, furthestBehind = 0.5, 0.2
	var synonyms []int32
	for _, l := range q.neighbours {
		if number, score := q.bestName(l.term, q.scores[v]); score > max(least, q.best[v]-furthestBehind) {
			synonyms = append(synonyms, number)
		}
	}
	if !q.thorough {
		synonyms = bestOf(synonyms, 1, func(number int32) float32 { return q.scores[v][number] })
	}
	for _, number := range synonyms {
		l := q.neighbours[slices.IndexFunc(q.neighbours, func(l *likeness) bool { return l.term == q.names[number].term })]
		l.names = appendNew(l.names, number)
	}
}

func (q *query) nearestTerms(v view) []ontology.TermID {
	var terms []ontology.TermID
	if v == byQuick || v == bySpelling {
		terms = q.bestNamed(q.scores[v], 2*retrieved[v])
	} else {
		for _, match := range bestPositive(q.scores[v], retrieved[v]+len(q.Hidden)) {
			if term := q.live[match.Index]; !q.isHidden(term) {
				terms = append(terms, term)
			}
		}
	}
	return terms[:min(len(terms), retrieved[v])]
}

// bestNamed gives the terms of the count best names.
func (q *query) bestNamed(scores []float32, count int) []ontology.TermID {
	var names []int32
	for _, match := range bestPositive(scores, count) {
		names = append(names, match.Index)
	}
	return q.termsNamed(names)
}

func bestPositive(scores []float32, count int) []encoder.Match {
	return slices.DeleteFunc(encoder.Best(scores, count), func(m encoder.Match) bool { return m.Score <= 0 })
}

// bestName gives a term's name with the best score, or else its label and 0.
func (q *query) bestName(term ontology.TermID, scores []float32) (number int32, score float32) {
	e := q.numbers[term]
	number = e.label
	for other := e.label; other < e.end; other++ {
		if scores[other] > score && (!q.Unnamed || q.sees(&q.names[other])) {
			number, score = other, scores[other]
		}
	}
	return number, score
}

func (q *query) compareQuickly(term ontology.TermID) likeness {
	e := q.numbers[term]
	l := likeness{term: term, names: []int32{e.label}}
	_, l.by[byQuick] = q.bestName(term, q.scores[byQuick])
	_, l.by[bySpelling] = q.bestName(term, q.scores[bySpelling])
	l.by[byGist], l.by[byWording] = q.scores[byGist][e.live], q.scores[byWording][e.live]
	if q.labels.Len() > 0 {
		l.by[byName], l.by[byMeaning] = max(0, q.scores[byName][e.live]), max(0, q.scores[byMeaning][e.live])
	}
	return l
}

// unscored gives those of a term's names whose vectors by the network are in no index.
func (q *query) unscored(l *likeness) []int32 { return l.names[min(1, q.labels.Len()):] }

func (q *query) appendUnscored(texts []string, all []*likeness) []string {
	for _, l := range all {
		for _, number := range q.unscored(l) {
			texts = append(texts, q.names[number].text)
		}
	}
	return texts
}

// compareByNetwork takes the vectors of the unscored names, and gives those that are left.
func (q *query) compareByNetwork(all []*likeness, vectors []encoder.Vector) []encoder.Vector {
	for _, l := range all {
		for range q.unscored(l) {
			l.by[byName] = max(l.by[byName], encoder.Dot(q.vector, vectors[0]))
			l.by[byMeaning] = max(l.by[byMeaning], encoder.Dot(q.meaning, vectors[0]))
			vectors = vectors[1:]
		}
	}
	return vectors
}

// compareCandidates gives the candidates that are no neighbours a likeness too.
func (q *query) compareCandidates() {
	var fresh []*likeness
	all := make([]likeness, len(q.candidates))
	for i, term := range q.candidates {
		if e := q.evidenceFor(term); e.likeness == nil {
			all[i] = q.compareQuickly(term)
			e.likeness, fresh = &all[i], append(fresh, &all[i])
		}
	}
	q.compareByNetwork(fresh, q.memory.vectorsOf(q.network, q.appendUnscored(nil, fresh)))
}
