package place

import (
	"slices"

	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

// A space is one kind of vector that every term has.
type space uint8

const (
	ofLabels space = iota // by the network
	ofGists
	spaces
)

var spaceNames = [spaces]string{"by the network,", "by gist,"}

// surroundings are the terms around a request, with the cosines among them. A place is an index in terms.
type surroundings struct {
	// terms starts with the nearest neighbours, nearest first.
	terms      []ontology.TermID
	neighbours []neighbour
	vectors    encoder.Index
	// cosines has a row for each term, and then the request's.
	cosines   encoder.Scores
	toRequest []float32
	system    ridge
}

type neighbour struct {
	// parent is the place of its parent that is most like the request, or -1.
	parent int
	// closeness sums to 1 over the neighbours.
	closeness float32
}

func (s *surroundings) placeOf(term ontology.TermID) int {
	place := slices.Index(s.terms, term)
	if place < 0 {
		place, s.terms = len(s.terms), append(s.terms, term)
	}
	return place
}

// survey lists the nearest terms, their parents, the finalists, and the nearest children of the best of those.
func (q *query) survey(finalists []*candidate) {
	const mostNeighbours, sharpness, mostFamilies, childrenEach = 24, 4, 6, 3
	overall := func(l *likeness) float32 {
		return l.by[byName] + l.by[byMeaning] + l.by[byGist] + l.by[byWording] + (l.by[byQuick]+l.by[bySpelling])/2
	}
	s, nearest := &q.around, bestOf(q.neighbours, mostNeighbours, overall)
	s.terms, s.neighbours = s.terms[:0], s.neighbours[:0]
	var sum float32
	for _, l := range nearest {
		closeness := expOf(sharpness * (overall(l) - overall(nearest[0])))
		s.terms, s.neighbours, sum = append(s.terms, l.term), append(s.neighbours, neighbour{-1, closeness}), sum+closeness
	}
	for i, l := range nearest {
		s.neighbours[i].closeness /= sum
		for _, parent := range bestOf(q.parentsOf(l.term), 1, q.kinship) {
			s.neighbours[i].parent = s.placeOf(parent)
		}
	}
	for rank, c := range finalists {
		if s.placeOf(c.term); rank < mostFamilies {
			for _, child := range bestOf(spread(q.childrenOf(c.term), mostChildren), childrenEach, q.kinship) {
				s.placeOf(child)
			}
		}
	}
}

// kinship orders terms by the best likeness that all have.
func (q *query) kinship(term ontology.TermID) float32 {
	if q.labels.Len() > 0 {
		return q.scores[byMeaning][q.numbers[term].live]
	}
	return q.scores[byGist][q.numbers[term].live]
}

// measure fills the cosines of the surroundings.
func (q *query) measure(in space) {
	s, vectors := &q.around, q.vectorsIn(in, q.around.terms)
	s.vectors.Reset()
	for _, vector := range vectors {
		s.vectors.Add(vector)
	}
	own := [spaces][2]encoder.Vector{{q.vector, q.meaning}, {q.gist, q.gist}}[in]
	s.vectors.Score(&s.cosines, append(vectors, own[:]...))
	s.toRequest = s.cosines.Of(len(vectors))
	for i, cosine := range s.cosines.Of(len(vectors) + 1) {
		s.toRequest[i] = (s.toRequest[i] + cosine) / 2
	}
}

func (w *worker) vectorsIn(in space, terms []ontology.TermID) []encoder.Vector {
	if in == ofLabels && w.labels.Len() == 0 {
		labels := make([]string, len(terms))
		for i, term := range terms {
			labels[i] = w.label(term).text
		}
		return w.memory.vectorsOf(w.network, labels)
	}
	vectors := make([]encoder.Vector, len(terms), len(terms)+2)
	for i, term := range terms {
		if in == ofLabels {
			vectors[i] = w.labelVectors[w.numbers[term].live]
		} else {
			vectors[i] = w.gistVectors.of(term, func(term ontology.TermID) encoder.Vector { return w.gists.Vector(w.numbers[term].live) })
		}
	}
	return vectors
}

// describeSurroundings adds what the terms near the request say of each finalist, in each space.
func (q *query) describeSurroundings(finalists []*candidate) {
	if len(finalists) == 0 {
		return
	}
	q.survey(finalists)
	for in, name := range spaceNames {
		q.measure(space(in))
		s := &q.around
		s.system.factor(&s.cosines, len(s.terms))
		ofNeighbours := s.system.weights(s.toRequest[:len(s.neighbours)])
		q.describeWeights(finalists, ofNeighbours, name, "neighbours'")
		q.describeWeights(finalists, s.system.weights(s.toRequest), name, "surroundings'")
		for _, c := range finalists {
			q.describeAnalogies(c, ofNeighbours, name)
			q.describeRivals(c, finalists, name)
			q.describeCentre(c, space(in))
		}
	}
}

// describeWeights sums the weights of the class itself, of its children, of all below it, and of its parents.
func (q *query) describeWeights(finalists []*candidate, weights []float32, space, whose string) {
	type sums struct{ own, children, below float32 }
	all := make([]sums, len(finalists)+1)
	for i, weight := range weights {
		term := q.around.terms[i]
		all[q.finalistNumber(term)].own += weight
		for _, above := range q.ancestorsOf(term) {
			sum := &all[q.finalistNumber(above.class)]
			sum.below, sum.children = sum.below+weight, sum.children+float32(weight*truth(above.steps == 1))
		}
	}
	for i, c := range finalists {
		var parents float32
		for _, parent := range q.parentsOf(c.term) {
			if place := slices.Index(q.around.terms[:len(weights)], parent); place >= 0 {
				parents += weights[place]
			}
		}
		sum := all[i+1]
		c.add(sum.own, space, whose, "weight of the class")
		c.add(sum.children, space, whose, "weight of its children")
		c.add(sum.below, space, whose, "weight below it")
		c.add(parents, space, whose, "weight of its parents")
		c.add(logOf(0.02+max(0, sum.children)), space, whose, "log weight of its children")
		c.add(logOf(0.02+max(0, sum.own+sum.below)), space, whose, "log weight at or below it")
	}
}

// finalistNumber counts from 1, and is 0 for any other term.
func (q *query) finalistNumber(term ontology.TermID) int {
	if e := q.known(term); e != nil {
		return e.finalist
	}
	return 0
}

// describeRivals compares a class with the other finalists.
func (q *query) describeRivals(c *candidate, finalists []*candidate, space string) {
	s := &q.around
	cosines := s.cosines.Of(s.placeOf(c.term))
	var likeness mean
	var best float32
	for _, rival := range finalists {
		if rival != c {
			cosine := cosines[s.placeOf(rival.term)]
			likeness.add(cosine, rival.prior)
			best = max(best, cosine)
		}
	}
	c.add(likeness.value(), space, "like its rivals")
	c.add(best, space, "like its nearest rival")
}
