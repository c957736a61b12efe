package rules

import (
	"context"
	_ "embed" // the mode declarations
	"fmt"
	"slices"
	"strings"

	"espalier/internal/engine/ilp"
	"espalier/internal/engine/prolog"
	"espalier/internal/read/predicate"
)

// Modes declares the predicates that say nothing of any one class.
//
//go:embed modes.pl
var Modes string

// OwnModes also lets rules name the words of one ontology's classes.
var OwnModes = Modes + `
:- modeb(1, c_head(+class, #value)).
:- modeb(1, c_name(+class, #value)).
`

// Example is a candidate that is known to be right or wrong.
type Example struct {
	predicate.Candidate
	Right bool
	// Fold counts from 1. The mentions of one name share a fold.
	Fold int
}

// NewTask sets examples before the ILP engine. The text is Prolog: mode declarations, and any further background.
func NewTask(text string, examples []Example) (*ilp.Task, error) {
	facts, terms := make([]predicate.Facts, len(examples)), predicate.Terms{}
	task := ilp.NewTask(prolog.NewProgram())
	for n := range examples {
		facts[n] = terms.Of(&examples[n].Candidate)
		member, class := predicate.Arguments(n)
		task.Examples = append(task.Examples,
			ilp.Example{Atom: prolog.Compound("is_a", member, class), Negative: !examples[n].Right, Fold: examples[n].Fold})
	}
	err := predicate.Define(task.Program, func(_ *prolog.Call, n int) *predicate.Facts {
		if n >= len(facts) {
			return nil
		}
		return &facts[n]
	})
	if err != nil {
		return nil, err
	}
	return task, task.Program.Consult("modes.pl", text)
}

// Tier is one round of induction: rules of at least this precision, for what the rounds before have left.
type Tier struct {
	Precision    float64
	MinPositives int
}

// The tags open the comment of a learned rule. Learning for a folder replaces the rules that have its own tag.
const (
	BuiltInTag  = "Built in:"
	FolderTag   = "Learned here:"
	OntologyTag = "Learned from the ontology:"
)

// Induce learns rules for what sentences say, and apart from them rules for names that end in their class.
func Induce(ctx context.Context, modes, tag string, examples []Example, tiers []Tier, jobs int) (string, error) {
	byWay := map[string][]Example{}
	for _, example := range examples {
		way := "said"
		if example.Description[predicate.Pattern] == predicate.OwnHead {
			way = "ends_in"
		}
		byWay[way] = append(byWay[way], example)
	}
	var text strings.Builder
	for _, way := range []string{"said", "ends_in"} {
		left := byWay[way]
		// A rule's figures count only the examples that no surer tier accepts, as it will be the best rule for those alone.
		for _, tier := range tiers {
			if !slices.ContainsFunc(left, func(example Example) bool { return example.Right }) {
				break
			}
			theory, err := tier.learn(ctx, modes, left, jobs)
			if err != nil {
				return "", err
			}
			for _, rule := range theory.Rules {
				rule.Body = slices.Insert(slices.Clone(rule.Body), 0, prolog.Compound(way, rule.Head.Args()...))
				text.WriteString(FormatRule(tag, rule))
			}
			var uncovered []Example
			for n := range left {
				if !theory.Covers(n) {
					uncovered = append(uncovered, left[n])
				}
			}
			left = uncovered
		}
	}
	return text.String(), nil
}

func (tier Tier) learn(ctx context.Context, modes string, examples []Example, jobs int) (*ilp.Theory, error) {
	const clauseLength, nodes, competingSearches, patience = 6, 6000, 12, 60
	task, err := NewTask(modes, examples)
	if err != nil {
		return nil, err
	}
	settings := &task.Settings
	settings.Evaluation, settings.MinPrecision, settings.MinPositives = ilp.Compression, tier.Precision, float64(tier.MinPositives)
	settings.Revisions = 0
	settings.ClauseLength, settings.Nodes, settings.SampleSize, settings.Patience = clauseLength, nodes, competingSearches, patience
	return ilp.Learn(ctx, task, jobs)
}

// FormatRule writes a learned rule under a comment that has its tag and figures.
func FormatRule(tag string, rule ilp.Rule) string {
	return fmt.Sprintf("%% %s length %d, positives %d, negatives %d, precision %.2f\n%s\n\n",
		tag, rule.Length(), rule.Positives, rule.Negatives, rule.Precision(), rule)
}
