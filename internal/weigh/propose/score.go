package propose

import (
	"cmp"
	"context"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
	"espalier/internal/engine/trees"
	"espalier/internal/ontology"
	"espalier/internal/weigh/taxonomy"
)

// batch is how many names a thread takes at a time.
const batch = 128

// scratch is one thread's.
type scratch struct {
	features, taste logistic.Vector
	row             []float32
	shares          []float64
}

func (s *scratch) sum(forest *trees.Forest) float64 {
	s.row = forest.Row(s.row, &s.features)
	return forest.Sum(s.row)
}

// describeName starts the features of a claim about a name.
func (p *Proposals) describeName(s *scratch, node taxonomy.Node) {
	s.features.Reset()
	p.DescribeName(node, &s.features)
	if !p.graph.Ontology().IsGeneral {
		s.features.Add(logistic.Sigmoid(s.sum(p.models.wanted)), "like/wanted")
	}
}

// judge gives the verdict on the features that the scratch holds, from the log-odds that some forests gave them.
func (p *Proposals) judge(s *scratch, logOdds float64, forests ...*trees.Forest) judgement {
	j := judgement{LogOdds: logOdds}
	if j.Probability = logistic.Sigmoid(j.LogOdds); j.Probability >= Floor {
		j.helps, j.harms = s.weightiest(forests)
	}
	if p.Training != nil {
		j.Features = new(s.features.Clone())
	}
	return j
}

// score judges some options, sorts their terms' options, and settles whether those terms are classes.
func (p *Proposals) score(ctx context.Context, options []*Option) error {
	named := make([]bool, len(options))
	err := parallel.Each(ctx, p.Jobs, len(options), batch, func() func(int) {
		var s scratch
		return func(i int) { named[i] = p.scoreOption(&s, options[i]) }
	})
	for _, option := range options {
		slices.SortStableFunc(option.Term.Options, func(a, b *Option) int { return cmp.Compare(b.Probability, a.Probability) })
	}
	for i, option := range options {
		// What has taken members stays a class.
		if term := option.Term; term.Options[0] == option && p.graph.IsName(term.Node) && term.asClass == 0 {
			term.named, term.Individual = named[i], p.Habits.IsIndividual(ontology.TermID(p.anchor(option.Class)), named[i])
		}
	}
	return err
}

// scoreOption also reports whether the name, so placed, is that of one thing.
func (p *Proposals) scoreOption(s *scratch, option *Option) (isNamed bool) {
	p.describeName(s, option.Term.Node)
	p.describeOption(option, &s.features)
	m := p.models
	s.features.Add(option.Term.meansTerm, "name/means a term")
	good, fits := logistic.Sigmoid(s.sum(m.good)), logistic.Sigmoid(s.sum(m.fits))
	s.features.Add(good, "good")
	s.features.Add(fits, "fits")
	s.features.Add(good*fits, "both")
	option.judgement = p.judge(s, logistic.Logit(good*fits)+s.sum(m.merge), m.good, m.fits)
	if p.isSaid(option) && p.Habits.WantsNamed() && p.graph.IsName(option.Term.Node) && p.graph.Individual(option.Term.Node) {
		option.Probability = max(option.Probability, option.Pair.Stated)
	}
	p.applyTaste(s, option)
	// People edit the rules, and so these have the last word on what a sentence states.
	if option.Pair != nil {
		option.Probability = max(option.Probability, p.Stated.Vouched(option.Pair))
	}
	if p.isSaid(option) && !option.Pair.Accepted() {
		const refused = 0.45
		option.Probability = min(option.Probability, refused)
	}
	return option.listedAt() >= Floor && s.sum(p.models.individual) > 0
}
