package propose

import (
	"cmp"
	"context"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/taxonomy"
	"espalier/internal/weigh/usage"
)

// The placer is costly, so it sees the names that a sentence may well put under a class, and the likeliest of the rest.
const (
	wellStated = 0.35
	// shortlisted names are taken by their use, and one more for every so many names that the corpus has.
	shortlisted, oneMoreIn = 1200, 20
	// A further third as many are taken for being this near to one of the ontology's names, as they may be synonyms.
	leastNearness = 0.7
)

func (p *Proposals) shortlist(ctx context.Context) error {
	p.endings = map[taxonomy.Node]float32{}
	byUse := !p.graph.Ontology().IsGeneral
	for _, pair := range p.Stated.Pairs {
		onlyEnds := p.Stated.OnlyEndsInClass(pair)
		switch {
		case pair.Known && pair.Accepted():
			p.known = append(p.known, pair)
		case pair.Known:
		case onlyEnds && byUse && p.Stated.Vouched(pair) == 0:
			p.endings[pair.Member] = max(p.endings[pair.Member], float32(pair.Stated))
		case pair.Stated >= wellStated || !byUse && pair.Stated >= leastStated || p.Stated.Vouched(pair) > 0:
			p.consider(pair.Member, true)
		}
	}
	if byUse {
		if err := p.shortlistByUse(ctx); err != nil {
			return err
		}
	}
	p.takePairs(p.Stated.Pairs)
	return nil
}

// consider has a name judged. Another ontology's term gets no parent here.
func (p *Proposals) consider(node taxonomy.Node, shortlisted bool) {
	isChosen := shortlisted
	if p.Training != nil {
		isChosen = p.Training.Judges(p.graph.Key(node), shortlisted)
	}
	isForeign := p.graph.IsTerm(node) && !p.Scope.Ontology.Terms[node].IsOwn()
	if isChosen && p.byNode[node] == nil && !isForeign {
		term := &Term{Node: node, Individual: p.graph.Individual(node), Forced: !shortlisted}
		p.byNode[node], p.Terms = term, append(p.Terms, term)
	}
}

func (p *Proposals) takePairs(pairs []*isa.Pair) {
	for _, pair := range pairs {
		if term := p.byNode[pair.Member]; term != nil {
			term.pairs = append(term.pairs, pair)
		}
	}
}

func (p *Proposals) shortlistByUse(ctx context.Context) error {
	isSpokenOf := func(node taxonomy.Node) bool { return p.genera[node].Statements > 0 || p.endings[node] > 0 }
	if err := p.Names.Survey(ctx, isSpokenOf, p.Jobs); err != nil {
		return err
	}
	type ranked struct {
		*usage.Name
		wanted float64
	}
	var names []ranked
	for _, name := range p.Names.Compared() {
		if p.graph.IsName(name.Node) && p.byNode[name.Node] == nil {
			names = append(names, ranked{Name: name})
		}
	}
	err := parallel.Each(ctx, p.Jobs, len(names), batch, func() func(int) {
		var s scratch
		return func(i int) {
			wanted, edited := p.describeName(&s, names[i].Node)
			names[i].wanted = wanted + edited
		}
	})
	slices.SortStableFunc(names, func(a, b ranked) int { return cmp.Compare(b.wanted, a.wanted) })
	count := min(shortlisted+len(names)/oneMoreIn, len(names))
	slices.SortStableFunc(names[count:], func(a, b ranked) int { return cmp.Compare(b.Nearest(), a.Nearest()) })
	for i, name := range names {
		p.consider(name.Node, i < count || i < count+count/3 && name.Nearest() >= leastNearness)
	}
	return err
}

// DescribeName gives the features that a name has whatever its place.
func (p *Proposals) DescribeName(node taxonomy.Node, v *logistic.Vector) {
	p.Names.Describe(node, v)
	p.Habits.DescribeOntology(v)
	if p.graph.IsName(node) {
		p.heads.describe(p.graph.Key(node), v)
	}
	genus := p.genera[node]
	v.Add(genus.Precision, "said/is said to be something")
	v.Add(float64(genus.Statements), "said/classes given")
	v.Add(float64(p.Stated.Members(node)), "said/members given")
	v.Add(float64(p.endings[node]), "name/is a kind of its ending")
}
