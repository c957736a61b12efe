package propose

import (
	"cmp"
	"context"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
	"espalier/internal/ontology"
	"espalier/internal/weigh/taxonomy"
)

// batch is how many names a thread takes at a time.
const batch = 64

// scratch is one thread's.
type scratch struct {
	// name holds the features of a name, and features those that a claim about it adds.
	name, features, adjustments, taste logistic.Vector
	// nameRow lays out the first, row both, and bestRow those of the name's best option so far.
	nameRow, row, bestRow []float32
	shares                []float64
}

// describeName starts the claims about a name, and gives the log-odds of the models of those names.
func (p *Proposals) describeName(s *scratch, node taxonomy.Node) (wanted, edited float64) {
	s.name.Reset()
	p.DescribeName(node, &s.name)
	p.models.layOutName(s)
	if p.graph.Ontology().IsGeneral {
		return 0, 0
	}
	wanted, edited = p.models.wanted.Sum(s.nameRow), p.models.edited.Sum(s.nameRow)
	for _, score := range [...]struct {
		feature string
		logOdds float64
	}{{"like/wanted", wanted}, {"like/edited", edited}} {
		s.name.Add(logistic.Sigmoid(score.logOdds), score.feature)
		p.models.Set(s.nameRow, score.feature, logistic.Sigmoid(score.logOdds))
	}
	return wanted, edited
}

func (m *models) layOutName(s *scratch) {
	s.nameRow = m.Blank(s.nameRow)
	m.Fill(s.nameRow, &s.name)
}

func (m *models) layOutClaim(s *scratch) {
	s.row = append(s.row[:0], s.nameRow...)
	m.Fill(s.row, &s.features)
}

// judge gives the verdict on the claim that the scratch holds.
func (p *Proposals) judge(s *scratch, logOdds float64) judgement {
	shift, doubt := p.adjust(&s.adjustments)
	j := judgement{Probability: logistic.Sigmoid(logOdds + shift), LogOdds: logOdds + shift, doubt: doubt}
	if p.Training != nil {
		j.Features = new(s.name.Clone())
		for _, more := range [...]*logistic.Vector{&s.features, &s.adjustments} {
			for name, value := range more.All() {
				j.Features.Add(value, string(name))
			}
		}
	}
	return j
}

// score judges the options of some terms that have no verdict yet.
func (p *Proposals) score(ctx context.Context, terms []*Term) error {
	// An option under a new class looks at that class's term, so the terms change only when all are judged.
	named := make([]bool, len(terms))
	err := parallel.Each(ctx, p.Jobs, len(terms), batch, func() func(int) {
		var s scratch
		return func(i int) { named[i] = p.scoreTerm(&s, terms[i]) }
	})
	for i, term := range terms {
		slices.SortStableFunc(term.Options, func(a, b *Option) int { return cmp.Compare(b.Probability, a.Probability) })
		// What has taken members stays a class.
		if len(term.Options) > 0 && p.graph.IsName(term.Node) && term.asClass == 0 && term.Options[0].fresh {
			class := ontology.TermID(p.anchor(term.Options[0].Class))
			term.named, term.Individual = named[i], p.Habits.IsIndividual(class, named[i])
		}
		for _, option := range term.Options {
			option.fresh = false
		}
	}
	return err
}

// scoreTerm judges a term's fresh options, and reports whether the name is that of one thing under the best of them.
func (p *Proposals) scoreTerm(s *scratch, term *Term) (isNamed bool) {
	var best *Option
	for _, option := range term.Options {
		if !option.fresh {
			continue
		}
		if best == nil {
			_, term.edited = p.describeName(s, term.Node)
		}
		if p.scoreOption(s, option); p.isSaid(option) {
			p.explain(s, s.row, &option.judgement, p.models.good, p.models.fits)
		}
		if best == nil || option.Probability > best.Probability {
			best, s.bestRow, s.row = option, s.row, s.bestRow
		}
	}
	if best == nil {
		return false
	}
	if !p.isSaid(best) {
		p.explain(s, s.bestRow, &best.judgement, p.models.good, p.models.fits)
	}
	return p.models.individual.Sum(s.bestRow) > 0
}

func (p *Proposals) scoreOption(s *scratch, option *Option) {
	m := p.models
	s.features.Reset()
	s.adjustments.Reset()
	p.describeOption(option, &s.features)
	p.describeAdjustments(option, &s.adjustments)
	m.layOutClaim(s)
	fitting := m.fits.Sum(s.row)
	if p.isSaid(option) {
		fitting = (fitting + m.stated.Sum(s.row)) / 2
	}
	good, fits := logistic.Sigmoid(m.good.Sum(s.row)), logistic.Sigmoid(fitting)
	m.Set(s.row, "good", good)
	m.Set(s.row, "fits", fits)
	m.Set(s.row, "both", good*fits)
	option.judgement = p.judge(s, logistic.Logit(good*fits)+m.merge.Sum(s.row))
	apart := 1 - option.Term.variant
	option.good, option.Probability = good*apart, option.Probability*apart
	if p.isSaid(option) && p.Habits.WantsNamed() && p.graph.IsName(option.Term.Node) && p.graph.Individual(option.Term.Node) {
		option.Probability = max(option.Probability, option.Pair.Stated)
	}
	p.applyTaste(s, option)
	// A person's own rule or pin counts for more than the scorer.
	if option.Pair != nil {
		option.Probability = max(option.Probability, p.Stated.Vouched(option.Pair))
	}
}
