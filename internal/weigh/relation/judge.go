package relation

import (
	"context"
	_ "embed"
	"sync"

	"espalier/internal/engine/logistic"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/support/horn"
)

//go:embed weights.tsv
var weights string

// BuiltInModel gives the weights that judge relations.
var BuiltInModel = sync.OnceValue(func() logistic.Model { return logistic.MustParse(weights) })

// Options steers judging.
type Options struct {
	Jobs int
	// Threshold is the probability from which a claim that nothing else bears on is selected.
	Threshold float64
	// RulesFile holds Horn clauses over relations, or is empty.
	RulesFile string
	// Inspect, if set, is shown the merged triples, for training and experiments.
	Inspect func(*Merged)
}

// Clause is soft: if all the claims of Body are true, so is Head. Claims are named by their index.
type Clause struct {
	Body   []int32
	Head   int32
	Weight float64
}

// Result is what relations bring to the joint selection.
type Result struct {
	Claims  []claim.Claim
	Clauses []Clause
	Notes   []string
}

// Judge weighs the pooled triples. The graph must hold the run's is-a edges by now.
func (p *Mentions) Judge(ctx context.Context, options Options) (*Result, error) {
	rules, err := horn.Load(options.RulesFile)
	if err != nil || p.waiting.Len() == 0 {
		return &Result{}, err
	}
	model := BuiltInModel()
	merged, err := p.Merge(ctx, model, options.Jobs)
	if err != nil {
		return nil, err
	}
	if options.Inspect != nil {
		options.Inspect(merged)
	}
	c := newClaimer(merged, model, options)
	// A narrowed run claims only what is in scope. The rest matters if it supports a claim, or a rule may use it.
	all := !merged.Graph.IsFocused() || len(rules) > 0
	if err := c.score(ctx, func(place int32) bool { return all || c.inScope[place] }); err != nil {
		return nil, err
	}
	derivations := horn.Ground(rules, merged.Evidence, c.probabilities)
	c.choose(derivations)
	if !all {
		if err := c.scoreSupporters(ctx); err != nil {
			return nil, err
		}
	}
	if err := c.finishAll(ctx); err != nil {
		return nil, err
	}
	c.ground()
	for _, g := range derivations {
		c.derive(g)
	}
	return new(c.result), nil // A copy, which lets the merged triples go.
}

func (c *claimer) score(ctx context.Context, wanted func(place int32) bool) error {
	return support.ScoreSome(ctx, c.probabilities, c.merged.Evidence.Places(wanted), c.options.Jobs, c.model, c.merged.Describe)
}

// scoreSupporters scores the triples that the claims' reasons may cite.
func (c *claimer) scoreSupporters(ctx context.Context) error {
	cited := make([]bool, len(c.probabilities))
	var supporters []int32
	for place, index := range c.claimOf {
		for clause := support.Entailed; index != noClaim && clause < support.ClauseCount; clause++ {
			supporters = c.merged.Evidence.Supporters(supporters[:0], int32(place), clause)
			for _, supporter := range supporters {
				cited[supporter] = true
			}
		}
	}
	return c.score(ctx, func(place int32) bool { return cited[place] && !c.inScope[place] })
}
