package isa

import (
	"context"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/read/predicate"
	"espalier/internal/weigh/rules"
	"espalier/internal/weigh/taxonomy"
)

// ownRules is what a run learns from the sentences that speak of the ontology's own terms, whose classes are known.
type ownRules struct {
	model *rules.Model
	// accepted holds the best rule that accepts one of a pair's first mentions.
	accepted map[*Pair]int
	// byClass counts the known terms that text puts under each class, and those of them that the ontology has there.
	byClass map[taxonomy.Node]convention
}

func (o *ownRules) ruleOf(pair *Pair) *rules.Rule {
	if rule, found := o.accepted[pair]; found {
		return &o.model.Rules[rule]
	}
	return nil
}

// learnFromOntology takes a known term under its class as right, and one under another branch as wrong.
func (w *Weighing) learnFromOntology(ctx context.Context) error {
	const fewestRight, mostExamples = 20, 1500
	w.own.byClass = map[taxonomy.Node]convention{}
	var examples []rules.Example
	right := 0
	for _, pair := range w.Pairs {
		if !w.graph.IsTerm(pair.Member) || !w.isSaid(pair) || w.graph.Entails(pair.Class, pair.Member) {
			continue
		}
		if pair.Accepted() {
			w.own.byClass[pair.Class] = w.own.byClass[pair.Class].with(pair.Known)
		}
		if len(examples) < mostExamples && pair.route == named {
			if examples = append(examples, rules.Example{Candidate: w.Candidate(pair.Mentions[0]), Right: pair.Known}); pair.Known {
				right++
			}
		}
	}
	// The built-in rules were learned on WordNet.
	if right < fewestRight || right == len(examples) || w.graph.Ontology().IsGeneral {
		return nil
	}
	text, err := rules.Induce(ctx, rules.OwnModes, rules.OntologyTag, examples, []rules.Tier{{Precision: 0.8, MinPositives: 5}}, w.jobs)
	if err != nil {
		return err
	}
	if w.own.model, err = rules.Parse("the rules learned from the ontology", text); err != nil {
		return err
	}
	return w.applyOwnRules()
}

func (w *Weighing) isSaid(pair *Pair) bool {
	return !w.OnlyEndsInClass(pair) && !pair.Mentions[0].denied
}

func (w *Weighing) applyOwnRules() error {
	const firstMentions = 3
	judge := w.own.model.NewJudge()
	w.own.accepted = map[*Pair]int{}
	for _, pair := range w.Pairs {
		for _, m := range pair.Mentions[:min(len(pair.Mentions), firstMentions)] {
			rule, err := judge.Accept(&m.description, func() predicate.Candidate { return w.Candidate(m) })
			if err != nil {
				return err
			}
			if best, found := w.own.accepted[pair]; rule != refused && !m.denied && (!found || rule < best) {
				w.own.accepted[pair] = rule
			}
		}
	}
	return nil
}

// Rules gives the rules as a result shows them, with the mentions that each accepted. It may be called once.
func (w *Weighing) Rules() []fact.Rule {
	report := w.model.Report(w.coverage())
	if w.own.model == nil {
		return report
	}
	counts := make([]int, len(w.own.model.Rules))
	for _, rule := range w.own.accepted {
		counts[rule]++
	}
	for _, rule := range w.own.model.Report(counts) {
		if !slices.ContainsFunc(report, func(other fact.Rule) bool { return other.ID == rule.ID }) {
			report = append(report, rule)
		}
	}
	return report
}
