package isa

import (
	"cmp"
	"context"
	"slices"

	"espalier/internal/background"
	"espalier/internal/logistic"
	"espalier/internal/observation"
	"espalier/internal/rules"
	"espalier/internal/taxonomy"
	"espalier/internal/weigh/claim"
	"espalier/internal/wordnet"
)

// Pair is a member and a class of the ontology, with all the mentions that put the one under the other.
type Pair struct {
	Member, Class taxonomy.Node
	// Mentions are sorted best first.
	Mentions    []*Mention
	Probability float64
	// Known says that the ontology already entails it.
	Known bool

	placement
	// best is the statement of the first mention.
	best *statement
	// others holds all the member's pairs, this one too.
	others []*Pair
}

// Weighing is a pool's pairs under one model.
type Weighing struct {
	*Pool
	// Pairs are in a fixed order.
	Pairs []*Pair

	model       *rules.Model
	statements  []statement
	byNodes     map[[2]taxonomy.Node]*Pair
	corpus      corpus
	conventions map[taxonomy.Node]convention
}

// maxNewLevels is how deep new terms may stand under one another.
const maxNewLevels = 3

// Weigh judges each mention, places it, and gives each pair its probability. New terms at or above the threshold
// become classes for others. It may be called again with another model.
func (p *Pool) Weigh(ctx context.Context, model *rules.Model, threshold float64, jobs int) (*Weighing, error) {
	p.notes = nil
	p.graph.Prune()
	p.mergeAliases()
	if err := p.applyRules(ctx, model, jobs); err != nil {
		return nil, err
	}
	w := &Weighing{Pool: p, model: model, statements: p.groupStatements(), byNodes: map[[2]taxonomy.Node]*Pair{}}
	usage := p.countSenses(w.statements)
	for i := range w.statements {
		if i%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		p.chooseSenses(&w.statements[i], usage)
	}
	p.focus(w.statements, usage)
	w.corpus, w.conventions = p.survey(w.statements), p.surveyConventions()

	accounted := w.placeInOntology()
	for level := 0; ctx.Err() == nil; level++ {
		w.score()
		w.doubt()
		w.followHeads()
		if level == maxNewLevels || !w.placeUnderNewTerms(accounted, threshold) {
			break
		}
	}
	p.graph.Prune()
	return w, ctx.Err()
}

// placeInOntology gives, for each statement, how many words of its class phrase the ontology accounts for.
func (w *Weighing) placeInOntology() []int {
	var kin *kinship
	if !w.scope.Ontology.IsWordNet || w.scope.Narrowed() {
		kin = w.newKinship(w.statements)
	}
	accounted := make([]int, len(w.statements))
	for i := range w.statements {
		s := &w.statements[i]
		found, placed := w.place(s)
		if placed && w.graph.InScope(found.class) {
			w.addToPair(s, found)
			if accounted[i] = found.words; found.route == viaWordNet {
				accounted[i]--
			}
		}
		// A phrase that WordNet or the ontology places outside the scope is something else, however alike its members.
		if kin != nil && !w.onlyEnds(s) && (!placed || w.graph.InScope(found.class) || w.scope.Ontology.IsWordNet) {
			if found, placed := kin.place(s, accounted[i]); placed {
				w.addToPair(s, found)
			}
		}
	}
	return accounted
}

// placeUnderNewTerms reports whether it found any statement a more specific class than it had.
func (w *Weighing) placeUnderNewTerms(accounted []int, threshold float64) bool {
	added := map[taxonomy.Node]*Pair{}
	for _, pair := range w.Pairs {
		if w.graph.IsName(pair.Member) && w.willBeAdded(pair, threshold) && !w.graph.IsA(pair.Class, pair.Member) {
			if best := added[pair.Member]; best == nil || pair.Probability > best.Probability {
				added[pair.Member] = pair
			}
			w.graph.AddParent(pair.Member, pair.Class)
		}
	}
	w.settleKinds()
	placedAny := false
	for i := range w.statements {
		s := &w.statements[i]
		if found, placed := w.placeUnderNewTerm(s, accounted[i]+1, added); placed {
			w.addToPair(s, found)
			accounted[i], placedAny = found.words, true
		}
	}
	return placedAny
}

func (w *Weighing) addToPair(s *statement, found placement) {
	node := w.members[s.member].node
	if w.scope.Ontology.IsWordNet && w.members[s.member].mention.Whole && s.memberSense != wordnet.NoSynset {
		mention := w.members[s.member].mention
		mention.Term = int32(s.memberSense)
		node = w.graph.Resolve(mention)
	}
	if w.scope.Ontology.IsWordNet && found.route == named {
		w.graph.Resolve(observation.Mention{Name: w.classes[s.class].ending, Term: int32(s.classSense)})
	}
	if node == found.class {
		return
	}
	pair := w.byNodes[[2]taxonomy.Node{node, found.class}]
	if pair == nil {
		pair = &Pair{Member: node, Class: found.class, Known: w.graph.Entails(node, found.class)}
		w.byNodes[[2]taxonomy.Node{node, found.class}] = pair
		w.Pairs = append(w.Pairs, pair)
	}
	best := slices.MinFunc(s.mentions, w.compareMentions)
	if pair.best == nil || cmp.Or(w.compareAcceptance(best, pair.Mentions[0]), int(found.route)-int(pair.route), w.compareMentions(best, pair.Mentions[0])) < 0 {
		pair.placement, pair.best = found, s
		pair.Mentions = append(slices.SortedStableFunc(slices.Values(s.mentions), w.compareMentions), pair.Mentions...)
	} else if !slices.Contains(pair.Mentions, best) {
		pair.Mentions = append(pair.Mentions, s.mentions...)
	}
}

// compareAcceptance puts accepted mentions first, and those that say it outright before those that only use the name.
func (w *Weighing) compareAcceptance(a, b *Mention) int {
	rank := func(m *Mention) int {
		switch {
		case m.denied:
			return 3
		case m.rule == refused:
			return 2
		case w.isOwnHead(m):
			return 1
		}
		return 0
	}
	return rank(a) - rank(b)
}

// compareMentions relies on the rules being sorted by precision. Of equals, the shorter sentence reads better.
func (w *Weighing) compareMentions(a, b *Mention) int {
	return cmp.Or(w.compareAcceptance(a, b), int(a.rule-b.rule), len(a.witness.Sentence.Text)-len(b.witness.Sentence.Text))
}

func (p *Pool) isOwnHead(m *Mention) bool {
	return p.value(m, background.Pattern) == background.OwnHead
}

// Capped keeps a pair that no rule accepts from being added, whatever else speaks for it.
func Capped(probability float64, accepted bool) float64 {
	const refusedCeiling = 0.45
	if accepted {
		return probability
	}
	return min(probability, refusedCeiling)
}

func (w *Weighing) score() {
	byMember := map[taxonomy.Node][]*Pair{}
	for _, pair := range w.Pairs {
		slices.SortStableFunc(pair.Mentions[1:], w.compareMentions)
		byMember[pair.Member] = append(byMember[pair.Member], pair)
	}
	var features logistic.Vector
	for _, pair := range w.Pairs {
		pair.others = byMember[pair.Member]
		features.Reset()
		w.Describe(pair, &features)
		w.DescribeWords(pair, &features)
		pair.Probability = Capped(w.model.Weights.Probability(&features), pair.Accepted())
		pair.Probability *= pair.classProbability
		switch best := pair.Mentions[0]; {
		case best.denied:
			pair.Probability = 0
		case best.rule != refused && (w.model.Rules[best.rule].Written || w.wordNetAgrees(pair)):
			pair.Probability = max(pair.Probability, w.model.Rules[best.rule].Precision())
		}
	}
}

// Accepted reports whether a rule accepts any of a pair's mentions.
func (pair *Pair) Accepted() bool {
	return pair.Mentions[0].Accepted()
}

// Direct reports whether the sentences surely mean the pair's class, so that its truth is also theirs.
func (pair *Pair) Direct() bool {
	const sure = 0.8
	return pair.route != viaMembers && pair.fit >= sure
}

// Witness gives a mention's sentence, and where in it the member and the class stand.
func (m *Mention) Witness() claim.Witness { return m.witness }

// Denied reports whether a mention says the opposite.
func (m *Mention) Denied() bool { return m.denied }

// OnlyEndsInClass reports whether the best evidence for a pair is that the name ends in its class.
func (w *Weighing) OnlyEndsInClass(pair *Pair) bool { return w.isOwnHead(pair.Mentions[0]) }

// Accepted reports whether a rule accepts a mention.
func (m *Mention) Accepted() bool { return m.rule != refused && !m.denied }
