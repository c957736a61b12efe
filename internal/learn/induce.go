package learn

import (
	"context"
	_ "embed" // the mode declarations
	"fmt"
	"strings"

	"espalier/internal/background"
	"espalier/internal/ilp"
	"espalier/internal/prolog"
)

// Modes declares the predicates that say nothing of any one class.
//
//go:embed modes.pl
var Modes string

// Example is a candidate that is known to be right or wrong.
type Example struct {
	background.Candidate
	Right bool
	// Fold counts from 1. The mentions of one name share a fold.
	Fold int
}

// NewTask sets examples before the ILP engine. The text is Prolog: mode declarations, and any further background.
func NewTask(text string, examples []Example) (*ilp.Task, error) {
	facts, terms := make([]background.Facts, len(examples)), background.Terms{}
	task := ilp.NewTask(prolog.NewProgram())
	for n := range examples {
		facts[n] = terms.Of(&examples[n].Candidate)
		member, class := background.Arguments(n)
		task.Examples = append(task.Examples, ilp.Example{Atom: prolog.Compound("is_a", member, class), Negative: !examples[n].Right, Fold: examples[n].Fold})
	}
	err := background.Define(task.Program, func(_ *prolog.Call, n int) *background.Facts {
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
	builtInTag = "Built in:"
	ownTag     = "Learned here:"
)

// induce learns rules tier by tier, surest first. A rule's figures count only the examples that no earlier rule
// accepts, since those are the ones that it will be the best rule for.
func induce(ctx context.Context, modes, tag string, examples []Example, tiers []Tier, jobs int) (string, error) {
	const clauseLength, nodes, competingSearches, patience = 6, 6000, 12, 30
	var text strings.Builder
	for _, tier := range tiers {
		task, err := NewTask(modes, examples)
		if err != nil {
			return "", err
		}
		settings := &task.Settings
		settings.Evaluation, settings.Noise = ilp.Compression, float64(len(examples))
		settings.MinPrecision, settings.MinPositives = tier.Precision, float64(tier.MinPositives)
		settings.ClauseLength, settings.Nodes, settings.SampleSize, settings.Patience = clauseLength, nodes, competingSearches, patience
		if !hasRight(examples) {
			break
		}
		theory, err := ilp.Learn(ctx, task, jobs)
		if err != nil {
			return "", err
		}
		for _, rule := range theory.Rules {
			text.WriteString(formatRule(tag, rule))
		}
		var left []Example
		for n := range examples {
			if !theory.Covers(n) {
				left = append(left, examples[n])
			}
		}
		examples = left
	}
	return text.String(), nil
}

func formatRule(tag string, rule ilp.Rule) string {
	return fmt.Sprintf("%% %s length %d, positives %d, negatives %d, precision %.2f\n%s\n\n",
		tag, rule.Length(), rule.Positives, rule.Negatives, rule.Precision(), rule)
}

func hasRight(examples []Example) bool {
	for i := range examples {
		if examples[i].Right {
			return true
		}
	}
	return false
}
