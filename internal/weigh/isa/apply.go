package isa

import (
	"context"
	"slices"

	"espalier/internal/parallel"
	"espalier/internal/rules"
)

// applyRules finds the best rule that accepts each mention.
func (p *Pool) applyRules(ctx context.Context, model *rules.Model, jobs int) error {
	const batch = 1024
	judged := parallel.Map(jobs, slices.Chunk(p.mentions, batch), func() func([]Mention) error {
		judge := model.NewJudge()
		return func(mentions []Mention) error {
			for i := range mentions {
				rule, err := judge.Accept(p.Candidate(&mentions[i]))
				if err != nil {
					return err
				}
				mentions[i].rule = int16(rule)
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

// Coverage counts, for each rule, the mentions in scope for which it is the best.
func (w *Weighing) Coverage() []int {
	counts := make([]int, len(w.model.Rules))
	counted := map[*Mention]bool{}
	for _, pair := range w.Pairs {
		for _, m := range pair.Mentions {
			if m.rule != refused && !counted[m] {
				counted[m] = true
				counts[m.rule]++
			}
		}
	}
	return counts
}
