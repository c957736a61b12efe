package isa

import (
	"context"

	"espalier/internal/base/parallel"
	"espalier/internal/read/predicate"
	"espalier/internal/weigh/rules"
)

// applyRules finds the best rule that accepts each mention.
func (p *Candidates) applyRules(ctx context.Context, model *rules.Model, jobs int) error {
	const batch = 1024
	starts := func(yield func(int) bool) {
		for start := 0; start < p.mentions.Len() && yield(start); start += batch {
		}
	}
	judged := parallel.Map(jobs, starts, func() func(int) error {
		judge := model.NewJudge()
		return func(start int) error {
			for i := start; i < min(start+batch, p.mentions.Len()); i++ {
				m := p.mentions.At(i)
				rule, err := judge.Accept(&m.description, func() predicate.Candidate { return p.Candidate(m) })
				if err != nil {
					return err
				}
				m.rule, m.counted = int16(rule), false
			}
			return ctx.Err()
		}
	})
	for err := range judged {
		if err != nil {
			return err
		}
	}
	return nil
}

// coverage counts, for each rule, the mentions in scope for which it is the best. It may be called once.
func (w *Weighing) coverage() []int {
	counts := make([]int, len(w.model.Rules))
	for _, pair := range w.Pairs {
		for _, m := range pair.Mentions {
			if m.rule != refused && !m.counted {
				m.counted = true
				counts[m.rule]++
			}
		}
	}
	return counts
}

// Examples gives a pair's first mentions for the learning of rules. A later one may be a misreading, though the pair is right.
func (w *Weighing) Examples(pair *Pair, right bool, fold int) (examples []rules.Example) {
	const first = 2
	for _, m := range pair.Mentions[:min(len(pair.Mentions), first)] {
		if !m.denied {
			examples = append(examples, rules.Example{Candidate: w.Candidate(m), Right: right, Fold: fold})
		}
	}
	return examples
}
