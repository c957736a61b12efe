package mcp

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/fact"
)

const aboutMissingTerms = `Lists the terms that the documents use and the ontology lacks, best first, each with its parent
and a sentence. Your own suggestions do not shift the pages.`

const usualTerms, mostTerms = 25, 200

type termsQuery struct {
	Under   string `json:"under,omitempty" jsonschema:"only terms below the class of this label"`
	Decided bool   `json:"decided,omitempty" jsonschema:"also list those that the curator has decided"`
	Offset  uint32 `json:"offset,omitempty" jsonschema:"how many terms to pass over"`
	Limit   uint32 `json:"limit,omitempty" jsonschema:"how many to give: 25 unless you say, and at most 200"`
}

type termsAnswer struct {
	Terms []missingTerm `json:"terms"`
	Total int           `json:"total" jsonschema:"the number of terms on all pages"`
}

type missingTerm struct {
	ID           string        `json:"id" jsonschema:"the id of the fact that puts it under its parent"`
	Term         string        `json:"term"`
	Kind         fact.Kind     `json:"kind"`
	Parent       string        `json:"parent"`
	OtherParents []fact.Choice `json:"other_parents,omitempty"`
	Similar      []fact.Choice `json:"similar,omitempty" jsonschema:"the ontology's terms that it may be another name of"`
	Synonyms     []string      `json:"synonyms,omitempty"`
	Definition   string        `json:"definition,omitempty"`
	Sentence     string        `json:"sentence,omitempty"`
	Mentions     int           `json:"mentions"`
	Probability  float64       `json:"probability" jsonschema:"that the curator would merge it as it is"`
	Status       fact.Status   `json:"status" jsonschema:"added (sure enough), candidate or rejected"`
	Decision     fact.Verdict  `json:"decision,omitempty" jsonschema:"the curator's own"`
	Suggested    fact.Verdict  `json:"suggested,omitempty" jsonschema:"what you have suggested"`
}

func (f *folder) missingTerms(_ context.Context, author string, query termsQuery) (termsAnswer, error) {
	isClass := func(label string) bool { return strings.EqualFold(label, strings.TrimSpace(query.Under)) }
	if query.Under != "" && !slices.ContainsFunc(f.result.Terms, func(t fact.Term) bool { return isClass(t.Label) }) {
		return termsAnswer{}, fmt.Errorf("nothing was proposed under %.80q; give a label as 'parent' shows it", query.Under)
	}
	chosen := slices.DeleteFunc(slices.Clone(f.terms), func(t fact.NewTerm) bool {
		isUnder := query.Under == "" || isClass(t.Place.Object) || slices.ContainsFunc(t.Place.Ancestors, isClass)
		return !isUnder || t.Place.Decision != "" && !query.Decided
	})
	suggestions, err := f.store.Suggestions()
	suggested := map[string]fact.Verdict{}
	for _, s := range suggestions {
		if s.Author == author {
			suggested[s.Fact] = s.Verdict
		}
	}
	answer := termsAnswer{Terms: []missingTerm{}, Total: len(chosen)}
	for _, t := range page(chosen, query.Offset, min(cmp.Or(query.Limit, usualTerms), mostTerms)) {
		place := t.Place
		term := missingTerm{
			ID: place.ID, Term: place.Subject, Kind: place.Kind, Parent: place.Object, Synonyms: t.Synonyms, Definition: t.Definition,
			Mentions: place.Mentions, Probability: place.Probability, Status: place.Status, Decision: place.Decision,
			Suggested: suggested[place.ID],
		}
		if place.Placing != nil {
			const few = 3
			term.OtherParents, term.Similar = page(place.Placing.Parents, 0, few), page(place.Placing.Similar, 0, few)
		}
		for _, best := range f.result.BestEvidence(place, 1) {
			term.Sentence = best.Sentence
		}
		answer.Terms = append(answer.Terms, term)
	}
	return answer, cmp.Or(err, f.result.Err())
}
