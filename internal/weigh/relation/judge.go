package relation

import (
	"context"
	_ "embed"
	"sync"

	"espalier/internal/fact"
	"espalier/internal/judge"
	"espalier/internal/judge/horn"
	"espalier/internal/logistic"
	"espalier/internal/weigh/claim"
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
	// Decisions names the facts that are claimed however improbable they are.
	Decisions []fact.Decision
	// RulesFile holds Horn clauses over relations, or is empty.
	RulesFile string
	// Inspect, if set, is shown the study, for training and experiments.
	Inspect func(*Study)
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
func (p *Pool) Judge(ctx context.Context, options Options) (*Result, error) {
	rules, err := horn.Load(options.RulesFile)
	if err != nil || len(p.mentions) == 0 {
		return &Result{}, err
	}
	model := BuiltInModel()
	study := p.Study(model)
	if options.Inspect != nil {
		options.Inspect(study)
	}
	probabilities, err := judge.Score(ctx, len(study.Triples.Triples), options.Jobs, model, study.Describe)
	if err != nil {
		return nil, err
	}
	return newClaimer(study, model, probabilities, options).claim(horn.Ground(rules, study.Evidence, probabilities)), nil
}
