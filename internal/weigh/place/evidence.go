package place

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
)

// evidence is what speaks for a class as the parent.
type evidence struct {
	class     ontology.TermID
	nominated bool
	// likeness is set for neighbours and candidates.
	likeness *likeness
	// The neighbours vote, in each view: for their parents, with the nearest counting much more or a little more, and for their
	// grandparents and all their ancestors.
	sharpVotes, broadVotes, grandVotes, ancestorVotes, nearestChild [views]float32
	cueShares, cueSums                                              [cueKinds]float32
	inName, inDefinition                                            citation
	// Each of these is 1 for the class that is meant, and less for each step above it.
	aboveEnding, aboveGenus, aboveInWordNet, aboveHeadInWordNet, aboveGenusInWordNet float32
	// aboveCited counts its children that the definition mentions. Generalises is for the name with one of its parts made broader.
	aboveCited, generalises float32
	// cites is the class's share among the terms whose definitions hold the name.
	cites float32
	// votes counts while one cue is polled.
	votes float32
	// These are the first ranker's probabilities: of the class, and summed over the finalists below it.
	prior, below, directlyBelow float32
	// finalist is its number among those, from 1.
	finalist int
}

// citation says how a name or definition mentions a class.
type citation struct {
	// words is the length of the longest mention, and earliness is 1 for one at the very start.
	words, earliness float32
	// order is 1 for the first class mentioned, and outermost says that the mention lies in no longer one.
	order                           float32
	outermost, ends, starts, atHead bool
	byLabel                         bool
	// end is the number of words up to its last.
	end int
	// senseOdds is the class's share among those with that name.
	senseOdds float32
}

func (q *query) nominate(classes ...ontology.TermID) {
	for _, class := range classes {
		if e := q.evidenceFor(class); !e.nominated && !q.isHidden(class) && !q.terms[class].Individual {
			e.nominated, q.candidates = true, append(q.candidates, class)
		}
	}
}

// gatherEvidence finds the candidates for a parent.
func (q *query) gatherEvidence() {
	for v := range views {
		q.pollNeighbours(v)
	}
	q.followCues()
	q.readName()
	q.readDefinition()
	q.askWordNet()
	q.nominate(q.Stated...)
}

func (q *query) pollNeighbours(v view) {
	const sharpness, breadth, mostVoters, nominees, grandNominees = 25, 8, 20, 6, 3
	voters := bestOf(q.neighbours, mostVoters, func(l *likeness) float32 { return l.by[v] })
	var sharps, broads [mostVoters]float32
	var sharpSum, broadSum float32
	for rank, voter := range voters {
		sharps[rank], broads[rank] = expOf(sharpness*(voter.by[v]-q.best[v])), expOf(breadth*(voter.by[v]-q.best[v]))
		sharpSum, broadSum = sharpSum+sharps[rank], broadSum+broads[rank]
	}
	for rank, voter := range voters {
		sharp, broad := sharps[rank]/sharpSum, broads[rank]/broadSum
		if rank < nominees {
			q.nominate(voter.term)
		}
		for _, above := range q.ancestorsOf(voter.term) {
			e := q.evidenceFor(above.class)
			e.ancestorVotes[v] += broad
			switch above.steps {
			case 1:
				e.sharpVotes[v] += sharp
				e.broadVotes[v] += broad
				e.nearestChild[v] = max(e.nearestChild[v], voter.by[v])
			case 2:
				e.grandVotes[v] += broad
			}
			if above.steps == 1 && rank < retrieved[v]*3/4 || above.steps == 2 && rank < grandNominees {
				q.nominate(above.class)
			}
		}
	}
}

// cite notes where a phrase mentions each class, and gives the classes of the first mention that the test accepts.
func (q *query) cite(p *phrase, where func(*evidence) *citation, isMain func(mention) bool) (main []ontology.TermID) {
	const mostNominated = 8
	order, reached := 0, 0
	for _, m := range q.mentions(p) {
		classes := q.termsNamed(m.names)
		if len(classes) == 0 {
			continue
		}
		outermost := m.last > reached
		if reached = max(reached, m.last); outermost {
			order++
		}
		if main == nil && isMain(m) {
			main = classes
		}
		odds := q.senseOdds(p.span(m.first, m.last), classes)
		for i, class := range classes {
			if c := where(q.evidenceFor(class)); c.words < float32(m.last-m.first) {
				*c = citation{
					words: float32(m.last - m.first), earliness: 3 / float32(3+m.first), order: 1 / float32(order),
					outermost: outermost, ends: m.last == len(p.words), starts: m.first == 0, atHead: m.last == p.head+1,
					byLabel: slices.Contains(m.names, q.numbers[class].label), senseOdds: odds[i], end: m.last,
				}
			}
			if order <= mostNominated && odds[i] > 0.04 {
				q.nominate(class)
			}
		}
	}
	return main
}

// senseOdds shares 1 among namesakes: evenly, but for WordNet's, of which it is known how often each is meant.
func (q *query) senseOdds(key string, namesakes []ontology.TermID) []float32 {
	odds := make([]float32, len(namesakes))
	var sum float32
	for i, term := range namesakes {
		odds[i] = 1
		if q.ontology.LinksBySense {
			sense := ontology.SenseOf(term)
			odds[i] += float32(wordnet.TagCount(key, sense)) + truth(slices.Index(wordnet.Senses(key), sense) == 0)
		}
		sum += odds[i]
	}
	for i := range odds {
		odds[i] /= sum
	}
	return odds
}

// credit marks classes and, fading with each step, what lies above them.
func (q *query) credit(classes []ontology.TermID, mark func(*evidence) *float32) {
	for _, class := range classes {
		for _, above := range append(q.ancestorsOf(class), ancestor{class, 0}) {
			value := mark(q.evidenceFor(above.class))
			*value = max(*value, 1/float32(1+above.steps))
			if above.steps == 1 && len(classes) < 4 {
				q.nominate(above.class)
			}
		}
	}
}

func (q *query) readName() {
	ending := q.cite(&q.name, func(e *evidence) *citation { return &e.inName }, func(m mention) bool { return m.last == q.name.head+1 })
	q.credit(ending, func(e *evidence) *float32 { return &e.aboveEnding })
	q.generalise()
}

// generalise finds "limb bone cartilage" for "femur cartilage", where a femur is a limb bone.
func (q *query) generalise() {
	const mostSteps = 3
	for _, m := range q.mentions(&q.name) {
		if m.last-m.first == len(q.name.words) {
			continue
		}
		for _, above := range q.ancestorsOf(q.names[m.names[0]].term) {
			if above.steps > mostSteps {
				break
			}
			key := strings.Join(slices.Concat(q.name.words[:m.first], q.label(above.class).words, q.name.words[m.last:]), " ")
			for _, class := range q.termsNamed(q.byKey[key]) {
				q.nominate(class)
				q.known(class).generalises = max(q.known(class).generalises, 1/float32(above.steps))
			}
		}
	}
}

func (q *query) readDefinition() {
	const nearGenus = 4
	inGenus := func(m mention) bool { return m.last == q.genusEnd }
	genus := q.cite(&q.phrase, func(e *evidence) *citation { return &e.inDefinition }, inGenus)
	q.credit(genus, func(e *evidence) *float32 { return &e.aboveGenus })
	for _, e := range q.evidence {
		if c := e.inDefinition; c.outermost {
			for _, parent := range q.parentsOf(e.class) {
				q.evidenceFor(parent).aboveCited += c.earliness
			}
		}
	}
	if q.genus.key == "" {
		return
	}
	q.climbWordNet(q.senses(q.genus.headWord()), func(e *evidence) *float32 { return &e.aboveGenusInWordNet })
	for _, class := range q.bestNamed(q.genusScores, nearGenus) {
		_, score := q.bestName(class, q.genusScores)
		q.bestGenus = max(q.bestGenus, score)
		q.nominate(class)
	}
}
