// Package weigh turns the observations of a whole corpus into facts: it pools and judges both halves,
// and selects the most probable set that is consistent with the ontology and the curator's decisions.
package weigh

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/mint"
	"espalier/internal/observation"
	"espalier/internal/ontology"
	"espalier/internal/rules"
	"espalier/internal/scope"
	"espalier/internal/taxonomy"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/pathrule"
	"espalier/internal/weigh/relation"
)

// DefaultThreshold is the probability from which a fact is added.
const DefaultThreshold = 0.8

// floor is the probability below which a claim is not even listed.
const floor = 0.25

// Input is all that weighing depends on.
type Input struct {
	Ontology *ontology.Ontology
	Scope    *scope.Scope
	// Observations come in the order of their documents' ids.
	Observations iter.Seq2[observation.Document, error]
	Decisions    []fact.Decision
	// RulesFile is the user's rules.pl, or empty for the built-in rules.
	RulesFile string
	// RelationRulesFile holds Horn clauses over relations, or is empty.
	RelationRulesFile string
	Minter            *mint.Minter
	Threshold         float64
	Jobs              int
	// InspectRelations, if set, is shown the pooled triples, for training and experiments.
	InspectRelations func(*relation.Study)
}

// Weigh draws the conclusions of a run.
func Weigh(ctx context.Context, in Input) (*fact.Result, error) {
	model, err := rules.Load(in.RulesFile)
	if err != nil {
		return nil, err
	}
	graph := taxonomy.New(in.Scope)
	members := isa.NewPool(graph, in.Scope)
	members.Respect(in.Decisions)
	relations := relation.NewPool(graph)
	linked, err := pathrule.NewPool(graph, model)
	if err != nil {
		return nil, err
	}
	err = Each(ctx, in.Observations, func(sentence *claim.Sentence, observed *observation.Sentence) {
		members.Add(sentence, observed)
		relations.Add(sentence, observed.Triples)
		linked.Add(sentence, observed.Paths)
	})
	if err != nil {
		return nil, err
	}

	weighing, err := members.Weigh(ctx, model, in.Threshold, in.Jobs)
	if err != nil {
		return nil, err
	}
	choice := newSelection(graph, in.Decisions, in.Jobs)
	choice.takeCorrections(in.Decisions, in.Minter.Given())
	weak := 0
	for _, pair := range weighing.Pairs {
		if pair.Probability >= min(floor, in.Threshold) || pair.Known && pair.Accepted() || choice.isDecided(pair.Member, fact.IsA, pair.Class) && !pair.Mentions[0].Denied() {
			choice.add(weighing.Claim(pair, in.Threshold))
		} else {
			weak++
		}
	}
	if err := choice.solve(ctx); err != nil {
		return nil, err
	}

	// The graph now holds the chosen is-a facts, from which relations draw support. Both are then selected together.
	judged, err := relations.Judge(ctx, relation.Options{Jobs: in.Jobs, Threshold: in.Threshold, Decisions: in.Decisions, RulesFile: in.RelationRulesFile, Inspect: in.InspectRelations})
	if err != nil {
		return nil, err
	}
	if judged.Claims, err = linked.Claim(judged.Claims, in.Threshold); err != nil {
		return nil, err
	}
	choice.addRelations(judged)
	if err := choice.solve(ctx); err != nil {
		return nil, err
	}

	if err := choice.guardAxioms(ctx); err != nil {
		return nil, err
	}
	result := conclude(choice, in.Minter)
	result.Rules = append(model.Report(weighing.Coverage()), model.ReportRelations(linked.Coverage())...)
	result.Notes = slices.Concat(members.Notes(), result.Notes, judged.Notes)
	if weak > 0 {
		result.Notes = append(result.Notes, fmt.Sprintf("%d is-a candidates with a probability under %.2f are not listed.", weak, min(floor, in.Threshold)))
	}
	return result, nil
}

// Each visits every observed sentence, with the part of it that claims keep.
func Each(ctx context.Context, documents iter.Seq2[observation.Document, error], visit func(*claim.Sentence, *observation.Sentence)) error {
	var number int32
	for document, err := range documents {
		if err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		// The strings of a stored document share one buffer, which clones let go.
		source := &claim.Source{ID: strings.Clone(document.ID), URL: strings.Clone(document.URL), Title: strings.Clone(document.Title), Number: number}
		number++
		for i := range document.Sentences {
			sentence := claim.NewSentence(source, &document.Sentences[i])
			sentence.Text = strings.Clone(sentence.Text)
			visit(sentence, &document.Sentences[i])
		}
	}
	return nil
}
