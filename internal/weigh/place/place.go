// Package place says whether an ontology has a name already, and under which classes it belongs.
//
// Static vectors, spelling and shared words retrieve terms like the name. Those terms, their parents and the classes that the
// name mentions are the candidates. A learned ranker orders them, the network judges the best few, and a second ranker gives
// the probabilities.
package place

import (
	"bytes"
	"context"
	"slices"
	"sync"

	"espalier/internal/base/parallel"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

// Options says how a Placer works. Jobs and CacheDir never change a result.
type Options struct {
	Jobs int
	// CacheDir keeps the network's results between runs. Without one, nothing is kept.
	CacheDir string
	// Identity, if set, names this build and this release of the ontology. The cache then also keeps one run's answers.
	Identity string
	// Unadapted does without learning from the ontology's own terms how to rank parents.
	Unadapted bool
	// Thorough is for a curator's requests: it learns from the ontology's definitions too, and takes more care over names.
	Thorough bool
}

// Request is a name to be placed.
type Request struct {
	Name, Definition string
	// Sentence uses the name. It counts where there is no definition.
	Sentence string
	// Stated holds classes that are scored and returned, however they rank.
	Stated []ontology.TermID
	// Hidden holds terms to do without, as if the ontology lacked them. Their children move up to their parents.
	Hidden []ontology.TermID
	// Unnamed does without those of the ontology's names that are spelled as this one is.
	Unnamed bool
	// Quick does without the network's judgement of pairs, which is most of the cost.
	Quick bool
}

// Answer is what became of a request. It does not depend on the other requests.
type Answer struct {
	Vector encoder.Vector
	// Nearest is the cosine of the nearest term's name.
	Nearest float64
	// SameAs holds the terms that the name may stand for, best first.
	SameAs []Match
	// Parents holds the ten best classes and the stated ones, best first.
	Parents []Parent
}

// Match is an existing term that may be the same thing.
type Match struct {
	Term ontology.TermID
	// Name is that name of the term which is most like the request's.
	Name        string
	Probability float64
	// Features holds the evidence for the best two from LeastDescribed up, in the order of MatchFeatureNames. A namesake has none.
	Features []float32
}

// LeastDescribed is the probability below which a match is not worth its features.
const LeastDescribed = 0.05

// Parent is a class that the name may belong under.
type Parent struct {
	Class ontology.TermID
	// Probability is that of being a direct parent, and Under that of being any ancestor.
	Probability, Under float64
	Reason             string
	// Features holds the evidence, in the order of FeatureNames.
	Features []float32
}

// Placer places names in one ontology. It is safe for concurrent use.
type Placer struct {
	ontology            *ontology.Ontology
	identity            string
	unadapted, thorough bool
	jobs                int
	model               *encoder.Model
	rankers             *Rankers
	memory              *memory
	indexes             lazy[*catalogue]
	// idle workers wait for the next requests, with all that they have worked out.
	idle chan *worker
	// refinements holds what was learned from the ontology, for each kind of request.
	refinements [requestKinds]lazy[[]float32]
}

// New makes a placer. Its indexes are built when they are first needed.
func New(ont *ontology.Ontology, options Options) *Placer {
	model := encoder.Default()
	return &Placer{
		ontology: ont, jobs: max(1, options.Jobs), unadapted: options.Unadapted, thorough: options.Thorough, model: model,
		rankers: builtInRankers(), memory: newMemory(model, options.CacheDir, ont.Namespace), identity: options.Identity,
		idle: make(chan *worker, max(1, options.Jobs)),
	}
}

func (p *Placer) answer(ctx context.Context, requests []Request) ([]Answer, error) {
	answers, order, sorted := make([]Answer, len(requests)), byEnding(requests), make([]Request, len(requests))
	for i, number := range order {
		sorted[i] = requests[number]
	}
	err := p.eachQuery(ctx, sorted, func(i int, q *query) {
		same := q.sameAs()
		answers[order[i]] = Answer{Vector: q.vector, Nearest: float64(q.best[byName]), SameAs: same, Parents: q.parents(same)}
	})
	return answers, err
}

// byEnding brings together the names that end alike. They have the same candidates, which then stay in the processor's cache.
func byEnding(requests []Request) []int {
	order, backwards := make([]int, len(requests)), make([][]byte, len(requests))
	for i := range requests {
		order[i], backwards[i] = i, []byte(requests[i].Name)
		slices.Reverse(backwards[i])
	}
	slices.SortFunc(order, func(a, b int) int { return bytes.Compare(backwards[a], backwards[b]) })
	return order
}

// queriesABlock is how many requests share one pass over the indexes.
const queriesABlock = 12

func (p *Placer) eachQuery(ctx context.Context, requests []Request, use func(int, *query)) error {
	var refinements [requestKinds][]float32
	for i := range requests {
		kind := p.kindOf(&requests[i])
		var err error
		if refinements[kind], err = p.refinements[kind].get(func() ([]float32, error) { return p.remembered(ctx, kind) }); err != nil {
			return err
		}
	}
	return p.eachBlock(ctx, len(requests), func(w *worker, first, last int) {
		w.each(requests[first:last], func(i int, q *query) {
			q.refinement = refinements[p.kindOf(&requests[first+i])]
			use(first+i, q)
		})
	})
}

func (p *Placer) eachBlock(ctx context.Context, count int, work func(w *worker, first, last int)) error {
	if count == 0 {
		return nil
	}
	terms, err := p.indexes.get(func() (*catalogue, error) { return newCatalogue(ctx, p) })
	if err != nil {
		return err
	}
	return parallel.Each(ctx, p.jobs, (count+queriesABlock-1)/queriesABlock, 1, func() func(int) {
		return func(block int) {
			w := p.takeWorker(terms)
			work(w, block*queriesABlock, min((block+1)*queriesABlock, count))
			p.rest(w)
		}
	})
}

// lazy makes a value once, but tries again after a cancellation.
type lazy[T any] struct {
	mutex sync.Mutex
	made  bool
	value T
}

func (l *lazy[T]) get(create func() (T, error)) (_ T, err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.made {
		l.value, err = create()
		l.made = err == nil
	}
	return l.value, err
}
