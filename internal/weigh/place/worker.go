package place

import (
	"espalier/internal/base/memo"
	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
)

// worker is what one thread needs.
type worker struct {
	*Placer
	*catalogue
	network *encoder.Worker

	labelScores, nameScores, gistScores encoder.Scores
	spellingScores, wordingScores       [queriesABlock][]float32

	// These remember what does not depend on the request.
	ancestors   byTerm[[]ancestor]
	families    byTerm[*family]
	centres     [spaces]byTerm[*centre]
	gistVectors byTerm[encoder.Vector]
	vocabulary  *memo.Table[*word]
	quicks      map[string]encoder.Vector
	synsets     map[wordnet.Synset][]sharedName

	// The rest belongs to one query at a time. Each term has its place in evidence, plus one, or else 0.
	slots    []int32
	evidence []*evidence
	floats   []float32
	around   surroundings
}

func (p *Placer) rest(w *worker) {
	select {
	case p.idle <- w:
	default:
	}
}

func (p *Placer) takeWorker(terms *catalogue) *worker {
	select {
	case w := <-p.idle:
		return w
	default:
	}
	return &worker{
		Placer: p, catalogue: terms, network: p.model.NewWorker(), slots: make([]int32, len(terms.terms)),
		vocabulary: memo.New(func(text string) *word {
			return &word{terms.rarity(text), terms.substitutes[text], p.model.Quick(text)}
		}),
		quicks: map[string]encoder.Vector{}, synsets: map[wordnet.Synset][]sharedName{},
	}
}

// each retrieves for some requests, and uses their queries in turn. A query's evidence and rows hold only while it is used.
func (w *worker) each(requests []Request, use func(int, *query)) {
	for i, q := range w.retrieve(requests) {
		for _, neighbour := range q.neighbours {
			w.evidenceFor(neighbour.term).likeness = neighbour
		}
		use(i, q)
		for _, e := range w.evidence {
			w.slots[e.class] = 0
		}
		w.evidence, w.floats = w.evidence[:0], w.floats[:0]
	}
}

// known gives the evidence for a class, or nil if there is none.
func (w *worker) known(class ontology.TermID) *evidence {
	if slot := w.slots[class]; slot > 0 {
		return w.evidence[slot-1]
	}
	return nil
}

func (w *worker) evidenceFor(class ontology.TermID) *evidence {
	if e := w.known(class); e != nil {
		return e
	}
	count := len(w.evidence)
	if count < cap(w.evidence) && w.evidence[:count+1][count] != nil {
		w.evidence = w.evidence[:count+1]
	} else {
		w.evidence = append(w.evidence, &evidence{})
	}
	*w.evidence[count], w.slots[class] = evidence{class: class}, int32(count+1)
	return w.evidence[count]
}

// room gives an empty slice with room for count values.
func (w *worker) room(count int) []float32 {
	if cap(w.floats)-len(w.floats) < count {
		w.floats = make([]float32, 0, 2*cap(w.floats)+count)
	}
	start := len(w.floats)
	w.floats = w.floats[:start+count]
	return w.floats[start : start : start+count]
}
