package isa

import (
	"cmp"
	"context"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/read/predicate"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/rules"
	"espalier/internal/weigh/taxonomy"
)

// Pair is a member and a class of the ontology, with all the mentions that put the one under the other.
type Pair struct {
	Member, Class taxonomy.Node
	// Mentions are sorted best first.
	Mentions []*Mention
	// Stated is the probability that the sentences say so, and that the member is a name.
	Stated float64
	// Known says that the ontology already entails it.
	Known bool

	// scored says that alone holds the log-odds of the features that the pair has by itself.
	scored bool
	alone  float64
	placement
	// best is the statement of the first mention.
	best *statement
	// others holds all the member's pairs, this one too.
	others []*Pair
}

// Weighing is a pool's pairs under one model.
type Weighing struct {
	*Candidates
	// Pairs are in a fixed order.
	Pairs []*Pair

	model       *rules.Model
	jobs        int
	statements  []statement
	byNodes     map[[2]taxonomy.Node]*Pair
	corpus      corpus
	conventions map[taxonomy.Node]convention
	// accounted holds, for each statement, how many words of its class phrase its best class accounts for.
	accounted []int
	own       ownRules
}

// Weigh judges each mention, and places it in the ontology. It may be called again with another model.
func (p *Candidates) Weigh(ctx context.Context, model *rules.Model, jobs int) (*Weighing, error) {
	p.notes = nil
	p.graph.Prune()
	p.mergeAliases()
	if err := p.applyRules(ctx, model, jobs); err != nil {
		return nil, err
	}
	w := &Weighing{Candidates: p, model: model, jobs: jobs, statements: p.groupStatements(), byNodes: map[[2]taxonomy.Node]*Pair{}}
	usage := p.countSenses(w.statements)
	if err := parallel.For(ctx, jobs, len(w.statements), func(i int) { p.chooseSenses(&w.statements[i], usage) }); err != nil {
		return nil, err
	}
	if p.graph.LinksBySense() {
		p.chooseClasses(w.statements, usage)
	}
	w.corpus, w.conventions = p.survey(w.statements), p.surveyConventions()

	w.accounted = w.placeInOntology()
	if err := w.score(ctx); err != nil {
		return nil, err
	}
	return w, w.learnFromOntology(ctx)
}

// placeInOntology gives, for each statement, how many words of its class phrase the ontology accounts for.
func (w *Weighing) placeInOntology() []int {
	var kin *kinship
	if !w.scope.IsEverything() {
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
		if kin != nil && !w.onlyEnds(s) {
			if found, placed := kin.place(s, accounted[i]); placed {
				w.addToPair(s, found)
			}
		}
	}
	return accounted
}

// PlaceUnder puts statements under new classes where those say more of their phrases. It gives the pairs that this makes.
func (w *Weighing) PlaceUnder(ctx context.Context, added map[taxonomy.Node]bool) ([]*Pair, error) {
	endsInNew := make([]bool, len(w.classes))
	_ = parallel.For(ctx, w.jobs, len(w.classes), func(i int) {
		for ending := range lexicon.Endings(w.classes[i].key) {
			if node, found := w.graph.Find(ending); found && added[node] {
				endsInNew[i] = true
			}
		}
	})
	before := len(w.Pairs)
	for i := range w.statements {
		s := &w.statements[i]
		if !endsInNew[s.class] {
			continue
		}
		if found, placed := w.placeUnderNewTerm(s, w.accounted[i]+1, added); placed {
			w.addToPair(s, found)
			w.accounted[i] = found.words
		}
	}
	return w.Pairs[before:], w.score(ctx)
}

func (w *Weighing) addToPair(s *statement, found placement) {
	node := w.members[s.member].node
	if w.graph.LinksBySense() && w.members[s.member].mention.Whole && s.memberSense != wordnet.NoSynset {
		mention := w.members[s.member].mention
		mention.Term = int32(s.memberSense)
		// Where "nation" stands for country, Tonga is the country, and not its sense that is nearest to "nation".
		if found.route == viaMembers {
			class, _ := w.graph.Sense(found.class)
			mention.Term = int32(cmp.Or(under(w.members[s.member].senses, class), s.memberSense))
		}
		node = w.graph.Resolve(mention)
	}
	if w.graph.LinksBySense() && found.route == named {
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
	pair.scored = false
	best := slices.MinFunc(s.mentions, w.compareMentions)
	isBetter := func(first *Mention) bool {
		return cmp.Or(w.compareAcceptance(best, first), int(found.route)-int(pair.route), w.compareMentions(best, first)) < 0
	}
	if pair.best == nil || isBetter(pair.Mentions[0]) {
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
	return cmp.Or(w.compareAcceptance(a, b), int(a.rule-b.rule), int(a.witness.Sentence.Length-b.witness.Sentence.Length))
}

func (p *Candidates) isOwnHead(m *Mention) bool {
	return p.value(m, predicate.Pattern) == predicate.OwnHead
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

// BestFirst orders pairs by how surely the text states them.
func BestFirst(a, b *Pair) int { return cmp.Compare(b.Stated, a.Stated) }
