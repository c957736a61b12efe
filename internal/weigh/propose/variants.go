package propose

import (
	"cmp"
	"context"
	"slices"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/read/sign"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// judgeVariants finds new names that may mean one thing, as "virus infection" and "viral infection" do. The less likely is judged as a
// synonym of the other, and is a term of its own only as far as it is not that.
func (p *Proposals) judgeVariants(ctx context.Context) error {
	variants := p.findVariants()
	if err := p.scoreSynonyms(ctx, variants); err != nil {
		return err
	}
	p.Synonyms = append(p.Synonyms, variants...)
	var terms []*Term
	for _, synonym := range variants {
		if synonym.Twin.variant == 0 {
			terms = append(terms, synonym.Twin)
		}
		synonym.Twin.variant = max(synonym.Twin.variant, synonym.Probability)
		for _, option := range synonym.Twin.Options {
			option.fresh = true
		}
	}
	return p.score(ctx, terms)
}

func (p *Proposals) findVariants() (variants []*Synonym) {
	const leastTerm, leastLikeness, neighbours, most = 0.2, 0.86, 4, 8000
	terms := slices.DeleteFunc(slices.Clone(p.Terms), func(term *Term) bool {
		used := p.Names.Of(term.Node)
		standsAlone := used != nil && used.Signs[sign.Mentioned] > used.Signs[sign.Shortened]
		return term.Answer == nil || len(term.Options) == 0 || !p.graph.IsName(term.Node) || !standsAlone
	})
	// A curator's own weights do not change which name leads.
	slices.SortStableFunc(terms, func(a, b *Term) int { return cmp.Compare(b.bestLogOdds(), a.bestLogOdds()) })
	terms = terms[:min(len(terms), most)]
	var likely encoder.Index
	vectors := make([]encoder.Vector, len(terms))
	for i, term := range terms {
		if vectors[i] = term.Answer.Vector; term.bestLogOdds() >= logistic.Logit(leastTerm) {
			likely.Add(vectors[i])
		}
	}
	if likely.Len() == 0 {
		return nil
	}
	stated := map[[2]taxonomy.Node]bool{}
	for _, synonym := range p.Synonyms {
		if synonym.Twin != nil {
			stated[[2]taxonomy.Node{synonym.Of, synonym.Twin.Node}], stated[[2]taxonomy.Node{synonym.Twin.Node, synonym.Of}] = true, true
		}
	}
	for i, matches := range likely.Search(vectors, neighbours) {
		for _, match := range matches {
			term, leader := terms[i], terms[match.Index]
			if int(match.Index) < i && match.Score >= leastLikeness && !stated[[2]taxonomy.Node{leader.Node, term.Node}] {
				variants = append(variants, &Synonym{Of: leader.Node, Name: p.graph.Label(term.Node), Twin: term})
			}
		}
	}
	return variants
}

func (t *Term) bestLogOdds() float64 {
	return slices.MaxFunc(t.Options, func(a, b *Option) int { return cmp.Compare(a.LogOdds, b.LogOdds) }).LogOdds
}

// describeVariant stands in for the placer's match, as the placer knows only the ontology's terms.
func (p *Proposals) describeVariant(synonym *Synonym, v *logistic.Vector) {
	term, leader := synonym.Twin, p.byNode[synonym.Of]
	v.Add(float64(encoder.Dot(term.Answer.Vector, leader.Answer.Vector)), "twin/likeness to a new term")
	v.Add(term.twin, "twin/is rather the ontology's")
	v.Add(term.meansTerm, "name/means a term")
	if len(term.Answer.Parents) > 0 && len(leader.Answer.Parents) > 0 {
		v.FlagIf(term.Answer.Parents[0].Class == leader.Answer.Parents[0].Class, "place/belongs where the term is")
	}
	if term.context.Levels != nil && leader.context.Levels != nil {
		v.Add(float64(encoder.Dot(term.context, leader.context)), "use/likeness of their sentences")
	}
	shown := p.Names.Of(leader.Node).Witnesses()
	isBeside := func(witness claim.Witness) bool {
		return slices.ContainsFunc(shown, func(other claim.Witness) bool { return other.Sentence == witness.Sentence })
	}
	v.FlagIf(slices.ContainsFunc(p.Names.Of(term.Node).Witnesses(), isBeside), "use/listed with the term")
}
