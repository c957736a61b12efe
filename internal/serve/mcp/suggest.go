package mcp

import (
	"context"
	"fmt"

	"espalier/internal/curate/suggestion"
	"espalier/internal/fact"
	"espalier/internal/store"
)

const aboutSuggest = `Suggests decisions, corrections and definitions to the curator: all of them or, if one is at fault, none.
They count only once she confirms them. Each replaces your earlier suggestion on that fact, so give all its parts together.
Where she has accepted a term already, you may still suggest its definition.`

// mostSuggestions is how many a call takes.
const mostSuggestions = 500

type suggestQuery struct {
	Suggestions []suggested `json:"suggestions" jsonschema:"up to 500"`
}

type suggested struct {
	ID         string       `json:"id" jsonschema:"the fact's id, from missing_terms or evidence"`
	Decision   fact.Verdict `json:"decision" jsonschema:"'accept', 'reject' (this fact) or 'reject term' (its subject, in every fact)"`
	Reason     string       `json:"reason" jsonschema:"one sentence for the curator"`
	Rename     string       `json:"rename,omitempty" jsonschema:"with accept: a better label for the term"`
	MoveTo     string       `json:"move_to,omitempty" jsonschema:"with accept: the label or IRI of a better parent"`
	MergeWith  string       `json:"merge_with,omitempty" jsonschema:"with accept: the label or IRI of the term that this is another name of"`
	Definition string       `json:"definition,omitempty" jsonschema:"with accept: a definition of the term, true to the evidence"`
}

type suggestAnswer struct {
	Recorded int    `json:"recorded"`
	Author   string `json:"author"`
	Next     string `json:"next"`
}

func (f *folder) suggest(ctx context.Context, author string, query suggestQuery) (suggestAnswer, error) {
	if len(query.Suggestions) > mostSuggestions {
		return suggestAnswer{}, fmt.Errorf("a call takes %d suggestions; send the rest in another", mostSuggestions)
	}
	var made []store.Suggestion
	for _, s := range query.Suggestions {
		made = append(made, store.Suggestion{
			Author: author, Fact: s.ID, Verdict: s.Decision, Reason: s.Reason,
			Rename: s.Rename, MoveTo: s.MoveTo, MergeWith: s.MergeWith, Definition: s.Definition,
		})
	}
	if err := suggestion.Record(ctx, f.store, made); err != nil {
		return suggestAnswer{}, err
	}
	return suggestAnswer{len(made), author, "The curator reads and confirms them with 'espalier suggestions'."}, nil
}
