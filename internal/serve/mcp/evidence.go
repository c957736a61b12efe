package mcp

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/fact"
	"espalier/internal/ontology/lexicon"
)

const aboutEvidence = `Gives the facts about a term, or one fact, best first: why each has its status, and the sentences
that bear it out, each between its neighbours in the document.`

// mostFacts is how many a call gives.
const mostFacts = 10

type evidenceQuery struct {
	About  string `json:"about" jsonschema:"a term's label, or a fact's id"`
	Offset uint32 `json:"offset,omitempty" jsonschema:"how many facts to pass over"`
}

type evidenceAnswer struct {
	Facts []evidenced `json:"facts"`
	Total int         `json:"total" jsonschema:"the number of facts, of which a call gives ten"`
	Note  string      `json:"note,omitempty"`
}

type evidenced struct {
	ID          string       `json:"id"`
	Kind        fact.Kind    `json:"kind"`
	Statement   string       `json:"statement"`
	Ancestors   []string     `json:"ancestors,omitempty" jsonschema:"the classes above the parent, nearest first"`
	Probability float64      `json:"probability"`
	Status      fact.Status  `json:"status"`
	Decision    fact.Verdict `json:"decision,omitempty" jsonschema:"the curator's own"`
	Reason      string       `json:"reason"`
	Obstacles   []string     `json:"obstacles,omitempty" jsonschema:"what keeps it out of the ontology"`
	Inferred    bool         `json:"inferred,omitempty" jsonschema:"the sentences only use the term, and do not state the fact"`
	Mentions    int          `json:"mentions"`
	Passages    []passage    `json:"passages"`
}

func (f *folder) evidence(ctx context.Context, _ string, query evidenceQuery) (answer evidenceAnswer, err error) {
	facts, err := f.find(strings.TrimSpace(query.About))
	if err != nil {
		return answer, err
	}
	if f.library == nil {
		if f.library, err = openLibrary(f.store); err != nil {
			answer.Note = "The sentences lack their neighbours: " + err.Error()
			defer func() { f.library = nil }()
		}
	}
	answer.Total, answer.Facts = len(facts), []evidenced{}
	for _, one := range page(facts, query.Offset, mostFacts) {
		passages, err := f.library.passages(ctx, f.result.Evidence(one))
		if err != nil {
			return answer, err
		}
		answer.Facts = append(answer.Facts, evidenced{
			ID: one.ID, Kind: one.Kind, Statement: fact.Statement(one.Subject, one.Predicate, one.Object), Ancestors: one.Ancestors,
			Probability: one.Probability, Status: one.Status, Decision: one.Decision, Reason: one.Reason.Summary,
			Obstacles: one.Reason.Constraints, Inferred: one.Inferred, Mentions: one.Mentions, Passages: passages,
		})
	}
	return answer, f.result.Err()
}

func (f *folder) find(about string) ([]*fact.Fact, error) {
	if one := f.byID[about]; one != nil {
		return []*fact.Fact{one}, nil
	}
	for _, key := range []string{lexicon.Key(about), lexicon.SingularKey(about)} {
		if facts := f.bySubject[key]; facts != nil {
			return facts, nil
		}
	}
	nearest := fault.DidYouMean(about, slices.Values(slices.Sorted(maps.Keys(f.bySubject))))
	return nil, &fault.Error{Message: fmt.Sprintf("no fact is about %.80q", about), Remedy: cmp.Or(nearest, "take an id from missing_terms")}
}

func page[T any](items []T, offset, limit uint32) []T {
	items = items[min(int(offset), len(items)):]
	return items[:min(int(limit), len(items))]
}
