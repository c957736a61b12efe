// Package weigh turns the observations of a whole corpus into facts: it pools and judges is-a candidates and triples,
// and selects the most probable set that is consistent with the ontology. It knows nothing of decisions.
//
// It holds every mention of a corpus at once, so a mention is about 100 bytes with no pointer. Sentences wait in a spool,
// and names are numbers in the taxonomy. The is-a pairs are let go before relations are judged, and those before facts are made.
package weigh

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"espalier/internal/base/cache"
	"espalier/internal/base/heap"
	"espalier/internal/fact"
	"espalier/internal/fact/mint"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/definition"
	"espalier/internal/weigh/filled"
	"espalier/internal/weigh/habit"
	"espalier/internal/weigh/pathrule"
	"espalier/internal/weigh/place"
	"espalier/internal/weigh/propose"
	"espalier/internal/weigh/relation"
	"espalier/internal/weigh/rules"
)

// DefaultThreshold is the probability from which a fact is added.
const DefaultThreshold = 0.5

// Input is all that weighing depends on.
type Input struct {
	Scope  *scope.Scope
	Wishes habit.Wishes
	// Identity, if set, names the build and the ontology, so that the next run with both need not place the same names again.
	Identity string
	// Observations come in the order of their documents' ids.
	Observations iter.Seq2[observation.Document, error]
	// Quotes is empty. It takes the sentences, and the result quotes from it.
	Quotes *claim.Quotes
	// RulesFile is the user's rules.pl, or empty for the built-in rules.
	RulesFile string
	// RelationRulesFile holds Horn clauses over relations, or is empty.
	RelationRulesFile string
	Splits            []filled.Split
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
	names, err := propose.NewProposer(in.Scope, in.Wishes, in.Quotes)
	if err != nil {
		return nil, err
	}
	graph, habits := names.Graph(), names.Habits
	relations, closePool := relation.NewMentions(graph, in.Quotes)
	defer closePool()
	things := filled.NewPopulator(graph)
	linked, err := pathrule.NewMatches(graph, model)
	if err != nil {
		return nil, err
	}
	definitions := definition.NewPicker(graph)
	observations := things.Part(in.Observations, in.Splits, sureRelation)
	err = Each(ctx, observations, in.Quotes, func(sentence claim.Sentence, observed *observation.Sentence) {
		names.Add(sentence, observed)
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
	placed, err := choice.addTerms(ctx, names, model, &in)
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
	relationNotes, err := choice.addAllRelations(ctx, &in, relations, linked, things, habits)
	if err != nil {
		return nil, err
	}
	if err := choice.solve(ctx); err != nil {
		return nil, err
	}

	if err := choice.guardAxioms(ctx); err != nil {
		return nil, err
	}
	choice.explainTies()
	heap.Settle()
	result, err := conclude(ctx, choice, in.Minter, in.Quotes)
	if err != nil {
		return nil, err
	}
	result.Rules = slices.Concat(placed.rules, model.ReportRelations(linked.Coverage()))
	result.Notes = slices.Concat(placed.notes, result.Notes, relationNotes)
	return result, nil
}

// placing is what a result tells of the terms' proposals.
type placing struct {
	rules []fact.Rule
	notes []string
}

// addTerms judges the names, and adds the claims about terms and synonyms.
func (s *selection) addTerms(ctx context.Context, names *propose.Proposer, model *rules.Model, in *Input) (placing, error) {
	placer := place.New(in.Scope.Ontology, place.Options{Jobs: in.Jobs, CacheDir: cache.UserFolder(), Identity: in.Identity})
	saveNames := names.Names.KeepIn(cache.UserFolder(), in.Identity)
	proposals, err := names.Propose(ctx, propose.Options{Rules: model, Placer: placer, Threshold: in.Threshold, Jobs: in.Jobs})
	if err != nil {
		return placing{}, err
	}
	_, _ = placer.Save(), saveNames() // A cache that cannot be written costs the next run some seconds, and nothing else.
	claims, err := proposals.Claims(ctx)
	if err != nil {
		return placing{}, err
	}
	s.reserve(len(claims.List), len(claims.Clauses))
	for _, c := range claims.List {
		s.add(c)
	}
	s.tie(claims.Clauses)
	placed := placing{proposals.Stated.Rules(), proposals.Stated.Notes()}
	if claims.Unlisted > 0 {
		placed.notes = append(placed.notes, fmt.Sprintf("Names left out as unlikely: %d.", claims.Unlisted))
	}
	return placed, nil
}

// Each keeps every observed sentence in the quotes, and visits it.
// The strings of a stored document share one buffer, so visit must copy those that it keeps.
func Each(
	ctx context.Context, documents iter.Seq2[observation.Document, error], quotes *claim.Quotes,
	visit func(claim.Sentence, *observation.Sentence),
) error {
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
