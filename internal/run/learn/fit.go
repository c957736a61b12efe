package learn

import (
	"context"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/weigh/propose"
	"espalier/internal/weigh/rules"
	"espalier/internal/weigh/taxonomy"
)

// fitting says what to learn from.
type fitting struct {
	pool    *propose.Proposer
	known   *knowledge
	options propose.Options
	// path is where the rules will stand, for messages and for the files that they load.
	path string
	// kept is the Prolog that stands before the learned rules.
	kept string
}

// Fitted is a rules file, and how it did on the labelled facts that it was not learned from.
type Fitted struct {
	Text  string
	Rules int
	// Labels, Before and After hold each labelled fact's truth, and its probability under the old and the new weights.
	// After is cross-validated.
	Labels        []bool
	Before, After []float64
	// Spared counts the undecided additions that the decisions alone would have withdrawn, without showing them wrong.
	Spared int
}

// Folds is the number of parts in cross-validation.
const Folds = 10

// FoldOf gives the part, from 0, in which all that has a key is held out.
func FoldOf(key string) int { return int(crc32.ChecksumIEEE([]byte(key)) % Folds) }

// fit learns rules for the right statements that the present ones refuse, and then the weights that adjust the scorer.
// The options hold the present rules.
func (f fitting) fit(ctx context.Context) (*Fitted, error) {
	present, err := f.pool.Propose(ctx, f.options)
	if err != nil {
		return nil, err
	}
	before := map[[2]taxonomy.Node]float64{}
	for option := range present.AllOptions {
		before[[2]taxonomy.Node{option.Term.Node, option.Class}] = option.Probability
	}
	weights := maps.Clone(f.options.Rules.Weights)
	maps.DeleteFunc(weights, func(feature string, _ float64) bool { return propose.IsTaste(feature) })
	learned, err := f.induce(ctx, weights)
	if err != nil {
		return nil, err
	}
	fitted := &Fitted{Text: f.kept + learned, Rules: strings.Count(learned, rules.FolderTag)}
	if f.options.Rules, err = rules.Parse(f.path, fitted.Text+rules.FormatWeights(weights)); err != nil {
		return nil, err
	}
	proposals := present
	if !slices.EqualFunc(f.options.Rules.Rules, present.Rules.Rules, func(a, b rules.Rule) bool { return a.ID == b.ID }) {
		if proposals, err = f.pool.Propose(ctx, f.options); err != nil {
			return nil, err
		}
	}
	maps.Copy(weights, f.fitTaste(fitted, proposals, before))
	fitted.Text += rules.FormatWeights(weights)
	return fitted, nil
}

// wordModes lets a user's rules name the words of their own subject.
const wordModes = ":- modeb(1, t_head(+member, #value)).\n"

// induce takes what the ontology holds as right too. As only positives need marking, doubtful statements count as wrong.
func (f fitting) induce(ctx context.Context, weights logistic.Model) (string, error) {
	const doubtful, precision, leastExamples = 0.3, 0.9, 3
	start, err := rules.Parse(f.path, f.kept+rules.FormatWeights(weights))
	if err != nil {
		return "", err
	}
	weighing, err := f.pool.Candidates.Weigh(ctx, start, f.options.Jobs)
	if err != nil {
		return "", err
	}
	var examples []rules.Example
	graph := f.pool.Graph()
	label := f.known.labeller(graph)
	for _, pair := range weighing.Pairs {
		right, labelled := label(pair.Member, pair.Class)
		if !labelled {
			right, labelled = pair.Known, pair.Known || pair.Stated < doubtful
		}
		// Only the right statements that the rules refuse are left to explain.
		if labelled && (!right || !pair.Accepted()) {
			examples = append(examples, weighing.Examples(pair, right, FoldOf(graph.Key(pair.Member))+1)...)
		}
	}
	tiers := []rules.Tier{{Precision: precision, MinPositives: leastExamples}}
	return rules.Induce(ctx, rules.OwnModes+wordModes+f.kept, rules.FolderTag, examples, tiers, f.options.Jobs)
}

// fitTaste learns what to add to the scorer's log-odds, and records how each labelled fact does when its name is held out.
func (f fitting) fitTaste(fitted *Fitted, proposals *propose.Proposals, before map[[2]taxonomy.Node]float64) logistic.Model {
	graph, s := f.pool.Graph(), sample{threshold: f.options.Threshold}
	label := f.known.labeller(graph)
	describe := func(option *propose.Option, right bool) member {
		return member{
			Example: logistic.Example{Features: proposals.DescribeTaste(option), Label: right, Offset: logistic.Logit(option.Untaught)},
			fold:    FoldOf(graph.Key(option.Term.Node)), branches: proposals.TasteOfBranches(option.Class),
			before: before[[2]taxonomy.Node{option.Term.Node, option.Class}],
		}
	}
	decided := map[string]bool{}
	for _, decision := range f.known.decisions {
		decided[decision.ID] = true
	}
	isDecided := func(option *propose.Option) bool { return decided[isAID(graph, option.Term.Node, option.Class)] }
	for _, term := range proposals.Terms {
		// A rejected term or an example speaks of many classes, but teaches only of the best: a damson is a fruit, and no pear.
		earlier, hasOwn := len(s.decided), slices.ContainsFunc(term.Options, isDecided)
		for _, option := range term.Options {
			wasSeen := isDecided(option) || !hasOwn && len(s.decided) == earlier
			right, isLabelled := label(term.Node, option.Class)
			if !isLabelled || !wasSeen {
				continue
			}
			m, shown := describe(option, right), f.known.shown[isAID(graph, term.Node, option.Class)]
			if shown < s.threshold || !m.isOutbid(shown) {
				s.decided, fitted.Labels, fitted.Before = append(s.decided, m), append(fitted.Labels, right), append(fitted.Before, m.before)
			}
		}
		if len(s.decided) > earlier || len(term.Options) == 0 {
			continue
		}
		switch best := term.Options[0]; {
		case best.Probability >= s.threshold && len(s.standing) < mostStanding:
			s.standing = append(s.standing, describe(best, false))
		case best.Probability < s.threshold && best.Probability >= propose.Floor && len(s.waiting) < mostStanding:
			s.waiting = append(s.waiting, describe(best, false))
		}
	}
	if len(s.decided) == 0 {
		return nil
	}
	weights := s.fit(fitted)
	weights[propose.TasteBias] = weights[logistic.Bias]
	delete(weights, logistic.Bias)
	return weights
}
