// Package propose decides which terms and synonyms a curator would merge, and where.
//
// The names that are used like terms, or that sentences put under a class, are placed by their meaning. Each possible
// parent is an option. One scorer turns all the evidence for an option into the probability that she would merge it.
package propose

import (
	"cmp"
	"context"
	"slices"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/habit"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/place"
	"espalier/internal/weigh/rules"
	"espalier/internal/weigh/taxonomy"
	"espalier/internal/weigh/usage"
)

// Proposer gathers what a corpus says of names.
type Proposer struct {
	Scope      *scope.Scope
	Quotes     *claim.Quotes
	Candidates *isa.Candidates
	Names      *usage.Names
	Habits     *habit.Habits
}

// NewProposer makes an empty one, with a graph of its own.
func NewProposer(s *scope.Scope, wishes habit.Wishes, quotes *claim.Quotes) (*Proposer, error) {
	habits, err := habit.Of(s, wishes)
	if err != nil {
		return nil, err
	}
	graph := taxonomy.New(s)
	candidates := isa.NewCandidates(graph, s)
	candidates.Pinned = habits.Pinned
	return &Proposer{s, quotes, candidates, usage.New(graph, s.Lexicon), habits}, nil
}

// Add pools a sentence.
func (p *Proposer) Add(sentence claim.Sentence, observed *observation.Sentence) {
	document := p.Quotes.Document(sentence)
	p.Candidates.Add(sentence, document, observed)
	p.Names.Add(sentence, document, observed.Uses)
}

// Graph gives the graph whose nodes the proposals name.
func (p *Proposer) Graph() *taxonomy.Graph { return p.Candidates.Graph() }

// Options says how to judge a pool.
type Options struct {
	// Rules also holds the weights that were learned from a curator's decisions, under the names that DescribeTaste gives.
	Rules  *rules.Model
	Placer Placer
	// Threshold is the probability from which a claim is added.
	Threshold float64
	Jobs      int
	// Training, if set, chooses the names to judge, and keeps what the models were shown.
	Training *Training
}

// Training takes from the models the choices that would tell their successors what they were trained on.
type Training struct {
	// Judges chooses the names to judge, by their keys and by whether a run would judge them.
	Judges func(key string, shortlisted bool) bool
	// LooksClosely, if set, is true of those that the network looks at.
	LooksClosely func(key string) bool
}

func (t *Training) chooses() bool { return t != nil && t.LooksClosely != nil }

// Placer places names by their meaning.
type Placer interface {
	Place(context.Context, []place.Request) ([]place.Answer, error)
	Means(context.Context, []place.Use) ([]place.Meaning, error)
}

// Proposals are the names of a run with their options.
type Proposals struct {
	// Terms are in the order of their nodes.
	Terms    []*Term
	Synonyms []*Synonym

	*Proposer
	Options
	Stated *isa.Weighing
	models *models
	graph  *taxonomy.Graph
	byNode map[taxonomy.Node]*Term
	genera map[taxonomy.Node]isa.Genus
	// endings holds, for each name, how surely it is a kind of what it ends in.
	endings map[taxonomy.Node]float32
	// known holds the statements that the ontology entails.
	known []*isa.Pair
	taste logistic.Model
	heads *heads
	trial trial
}

// Term is a name that may get a parent. It is new, unless sentences give one of the ontology's terms a further parent.
type Term struct {
	Node taxonomy.Node
	// Options are sorted best first.
	Options []*Option
	// Individual says that it is one thing, and not a class.
	Individual bool
	// Forced says that only Training had it judged.
	Forced bool
	// Answer is the placer's, or nil if it was not asked.
	Answer *place.Answer
	// pairs holds all that the sentences put it under.
	pairs []*isa.Pair
	// synonyms are those that it would be, by its meaning.
	synonyms []*Synonym
	// twin is the probability that it is a synonym of one of the ontology's terms. asClass is its own, when it took members.
	twin, asClass float64
	// variant is the probability that it is another name of a likelier new term.
	variant float64
	// meansTerm is the log-odds of its being a term, by its vector, and edited those of the model of that name.
	meansTerm, edited float64
	// context is the vector of the words around it, once it is placed.
	context encoder.Vector
	// named says that it is one named thing, which some ontologies keep as a class.
	named bool
	// closeLook says that the network has judged its best pairs.
	closeLook bool
}

// Option is a class that a term may go under.
type Option struct {
	Term  *Term
	Class taxonomy.Node
	// Pair is what the sentences say of the two, or nil.
	Pair *isa.Pair
	judgement
	meaning *place.Meaning
	// good is the probability that the name is worth a term, wherever it goes.
	good float64
	// fresh says that it waits to be judged.
	fresh bool
}

// judgement is a model's verdict on a claim.
type judgement struct {
	// Probability is that of a merge. LogOdds is what the built-in model gives, before a curator's own weights.
	Probability, LogOdds float64
	// Features is nil unless it was asked for.
	Features *logistic.Vector
	// helps and harms are the kinds of evidence that count most for it and against it.
	helps, harms evidence
	// doubt is a rare sign that counts against it, in words.
	doubt string
	taught
}

const (
	// maxNewLevels is how deep new terms may stand under one another.
	maxNewLevels = 3
	// leastClass is the probability from which a new class is offered to others as a parent.
	leastClass = 0.3
)

// Propose judges the names of a corpus. It may be called again with other rules.
func (p *Proposer) Propose(ctx context.Context, options Options) (*Proposals, error) {
	stated, err := p.Candidates.Weigh(ctx, options.Rules, options.Jobs)
	if err != nil {
		return nil, err
	}
	proposals := &Proposals{
		Proposer: p, Options: options, Stated: stated, models: builtIn(), graph: p.Graph(),
		byNode: map[taxonomy.Node]*Term{}, genera: stated.Genera(), taste: tasteOf(options.Rules.Weights), heads: headsOf(p.Scope.Ontology),
	}
	return proposals, proposals.make(ctx)
}

func (p *Proposals) make(ctx context.Context) error {
	if err := p.shortlist(ctx); err != nil {
		return err
	}
	if err := p.judgeAll(ctx); err != nil {
		return err
	}
	classes := map[taxonomy.Node]bool{}
	for level := 0; level < maxNewLevels && p.addClasses(classes); level++ {
		if err := p.offerClasses(ctx, classes); err != nil {
			return err
		}
		if err := p.score(ctx, p.Terms); err != nil {
			return err
		}
	}
	slices.SortFunc(p.Terms, func(a, b *Term) int { return cmp.Compare(a.Node, b.Node) })
	return ctx.Err()
}

// AllOptions yields the options of every term.
func (p *Proposals) AllOptions(yield func(*Option) bool) {
	for _, term := range p.Terms {
		for _, option := range term.Options {
			if !yield(option) {
				return
			}
		}
	}
}

// TermOf gives a node's options, or nil if it was not judged.
func (p *Proposals) TermOf(node taxonomy.Node) *Term { return p.byNode[node] }
