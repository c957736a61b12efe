package propose

import (
	"cmp"
	"context"
	"math"
	"slices"

	"espalier/internal/engine/logistic"
)

// judgeAll judges every term without the network's verdict on pairs, and then again with it where that could matter.
func (p *Proposals) judgeAll(ctx context.Context) error {
	// WordNet needs no placer, as reading has chosen each word's sense.
	if p.graph.LinksBySense() {
		return p.judgeInOntology(ctx, p.Terms)
	}
	if err := p.tryOwnTerms(ctx); err != nil {
		return err
	}
	if err := p.place(ctx, p.Terms, true); err != nil {
		return err
	}
	if err := p.judgeInOntology(ctx, p.Terms); err != nil {
		return err
	}
	doubtful := p.worthCloseLook()
	for _, term := range doubtful {
		term.closeLook = true
	}
	if err := p.place(ctx, doubtful, false); err != nil {
		return err
	}
	if err := p.judgeInOntology(ctx, doubtful); err != nil {
		return err
	}
	return p.judgeVariants(ctx)
}

// worthCloseLook gives the likely terms or, if they are many, those nearest to even odds.
func (p *Proposals) worthCloseLook() []*Term {
	const likely, closeLooks, oneMoreLookIn = 0.15, 200, 30
	if p.Training.chooses() {
		return slices.DeleteFunc(slices.Clone(p.Terms), func(term *Term) bool { return !p.Training.LooksClosely(p.graph.Key(term.Node)) })
	}
	terms := slices.DeleteFunc(slices.Clone(p.Terms), func(term *Term) bool {
		return term.twin < likely && (len(term.Options) == 0 || term.Options[0].LogOdds < logistic.Logit(likely))
	})
	slices.SortStableFunc(terms, func(a, b *Term) int { return cmp.Compare(a.certainty(), b.certainty()) })
	return terms[:min(len(terms), closeLooks+len(p.Terms)/oneMoreLookIn)]
}

// certainty says how far from even odds a term's best option is, or its being a synonym if that is nearer.
func (t *Term) certainty() float64 {
	certainty := math.Abs(t.twin - 0.5)
	if len(t.Options) > 0 {
		certainty = min(certainty, math.Abs(logistic.Sigmoid(t.Options[0].LogOdds)-0.5))
	}
	return certainty
}

// judgeInOntology judges some terms anew: as synonyms, and under the classes that the ontology has.
func (p *Proposals) judgeInOntology(ctx context.Context, terms []*Term) error {
	if err := p.judgeSynonyms(ctx, terms); err != nil {
		return err
	}
	if err := p.askMeanings(ctx, p.optionsInOntology(terms)); err != nil {
		return err
	}
	return p.score(ctx, terms)
}
