// Package weigh turns the observations of a whole corpus into facts: it pools and judges is-a candidates and triples,
// and selects the most probable set that is consistent with the ontology. It knows nothing of decisions.
package weigh

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"espalier/internal/base/heap"
	"espalier/internal/base/parallel"
	"espalier/internal/fact"
	"espalier/internal/fact/mint"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/definition"
	"espalier/internal/weigh/filled"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/pathrule"
	"espalier/internal/weigh/relation"
	"espalier/internal/weigh/rules"
	"espalier/internal/weigh/taxonomy"
)

// DefaultThreshold is the probability from which a fact is added.
const DefaultThreshold = 0.8

// floor is the probability below which a claim is not even listed.
const floor = 0.25

// Input is all that weighing depends on.
type Input struct {
	Scope *scope.Scope
	// Observations come in the order of their documents' ids.
	Observations iter.Seq2[observation.Document, error]
	// Quotes is empty. It takes the sentences, and the result quotes from it.
	Quotes *claim.Quotes
	// RulesFile is the user's rules.pl, or empty for the built-in rules.
	RulesFile string
	// RelationRulesFile holds Horn clauses over relations, or is empty.
	RelationRulesFile string
	Minter            *mint.Minter
	Threshold         float64
	Jobs              int
	// InspectRelations, if set, is shown the pooled triples, for training and experiments.
	InspectRelations func(*relation.Merged)
}

// Weigh draws the conclusions of a run.
func Weigh(ctx context.Context, in Input) (*fact.Result, error) {
	model, err := rules.Load(in.RulesFile)
	if err != nil {
		return nil, err
	}
	graph := taxonomy.New(in.Scope)
	members := isa.NewCandidates(graph, in.Scope)
	relations, closePool := relation.NewMentions(graph, in.Quotes)
	defer closePool()
	things := filled.NewPool(graph)
	linked, err := pathrule.NewMatches(graph, model)
	if err != nil {
		return nil, err
	}
	definitions := definition.NewPool(graph)
	observations := filled.PartNamesakes(in.Scope.Ontology, in.Observations, sureRelation)
	err = Each(ctx, observations, in.Quotes, func(sentence claim.Sentence, observed *observation.Sentence) {
		members.Add(sentence, observed)
		relations.Add(sentence, observed.Triples)
		things.Add(sentence, observed.Fillings)
		linked.Add(sentence, observed.Paths)
		definitions.Add(sentence, observed.Definitions)
	})
	if err != nil {
		return nil, err
	}

	things.Unify()

	// Each step lets go of what the one before needed, so that their memory does not add up.
	choice := newSelection(graph, in.Jobs)
	placed, err := choice.addMembers(ctx, members, model, &in)
	if err != nil {
		return nil, err
	}
	heap.Settle()
	if err := choice.solve(ctx); err != nil {
		return nil, err
	}
	for _, c := range definitions.Claims(choice.claims, in.Threshold) {
		choice.add(c)
	}

	// The graph now holds the chosen is-a facts, from which relations draw support. Both are then selected together.
	relationNotes, err := choice.addAllRelations(ctx, &in, relations, linked, things)
	if err != nil {
		return nil, err
	}
	if err := choice.solve(ctx); err != nil {
		return nil, err
	}

	if err := choice.guardAxioms(ctx); err != nil {
		return nil, err
	}
	heap.Settle()
	result, err := conclude(ctx, choice, in.Minter, in.Quotes)
	if err != nil {
		return nil, err
	}
	result.Rules = append(model.Report(placed.coverage), model.ReportRelations(linked.Coverage())...)
	result.Notes = slices.Concat(placed.notes, result.Notes, relationNotes)
	if placed.weak > 0 {
		result.Notes = append(result.Notes, fmt.Sprintf("%d is-a candidates with a probability under %.2f are not listed.", placed.weak, min(floor, in.Threshold)))
	}
	return result, nil
}

// placing is what a result tells of the is-a candidates.
type placing struct {
	coverage []int
	notes    []string
	weak     int
}

// addMembers weighs the is-a candidates, and adds their claims.
func (s *selection) addMembers(ctx context.Context, members *isa.Candidates, model *rules.Model, in *Input) (placing, error) {
	weighing, err := members.Weigh(ctx, model, in.Threshold, in.Jobs)
	if err != nil {
		return placing{}, err
	}
	placed := placing{coverage: weighing.Coverage(), notes: members.Notes()}
	var listed []*isa.Pair
	for _, pair := range weighing.Pairs {
		if pair.Probability >= min(floor, in.Threshold) || pair.Known && pair.Accepted() {
			listed = append(listed, pair)
		} else {
			placed.weak++
		}
	}
	s.reserve(len(listed), 0)
	const batch = 512
	made := parallel.Map(in.Jobs, slices.Chunk(listed, batch), func() func([]*isa.Pair) []claim.Claim {
		reasons := claim.Reasons{}
		return func(pairs []*isa.Pair) []claim.Claim {
			claims := make([]claim.Claim, len(pairs))
			for i, pair := range pairs {
				claims[i] = weighing.Claim(pair, in.Threshold, reasons)
			}
			return claims
		}
	})
	for claims := range made {
		if err := ctx.Err(); err != nil {
			return placing{}, err
		}
		for _, c := range claims {
			s.add(c)
		}
	}
	return placed, nil
}

// Each keeps every observed sentence in the quotes, and visits it.
// The strings of a stored document share one buffer, so visit must copy those that it keeps.
func Each(ctx context.Context, documents iter.Seq2[observation.Document, error], quotes *claim.Quotes, visit func(claim.Sentence, *observation.Sentence)) error {
	for document, err := range documents {
		if err = cmp.Or(err, ctx.Err(), quotes.Err()); err != nil {
			return err
		}
		quotes.Begin(&document)
		for i := range document.Sentences {
			visit(quotes.Keep(&document.Sentences[i]), &document.Sentences[i])
		}
	}
	return quotes.Err()
}
