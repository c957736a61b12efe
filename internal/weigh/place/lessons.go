package place

import (
	"context"
	"slices"

	"espalier/internal/ontology"
)

// Stage names one of the rankers.
type Stage struct {
	// Same asks whether the ontology has the name, and not where it belongs.
	Same bool
	// Final is the second ranker, whose features need the first.
	Final bool
}

// Lesson is what a ranker sees of one request.
type Lesson struct {
	Terms    []ontology.TermID
	Features [][]float32
	// Names names the features, in the first lesson.
	Names []string
}

// Lessons gives the features from which a ranker is trained. The first rankers are those given.
func (p *Placer) Lessons(ctx context.Context, requests []Request, stage Stage, rankers *Rankers) ([]Lesson, error) {
	p.rankers = rankers
	lessons := make([]Lesson, len(requests))
	err := p.eachQuery(ctx, requests, func(i int, q *query) {
		lesson := &lessons[i]
		q.namesFeatures = i == 0
		gather, narrow := q.parentCandidates, q.parentFinalists
		if stage.Same {
			gather, narrow = q.sameCandidates, q.sameFinalists
		}
		candidates := gather()
		if stage.Final {
			candidates = narrow(candidates)
		}
		for _, c := range candidates {
			lesson.Terms, lesson.Features = append(lesson.Terms, c.term), append(lesson.Features, slices.Clone(c.values))
			lesson.Names = c.names
		}
	})
	return lessons, err
}
