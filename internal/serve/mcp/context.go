package mcp

import (
	"context"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/read/observation"
	"espalier/internal/store"
)

const (
	// reach is how many code points away a neighbour may end or begin.
	reach = 600
	// neighbours is the most sentences that are shown on each side.
	neighbours = 2
	// widestSpace is the most code points between two sentences that are taken for white space.
	widestSpace = 4
	gap         = " […] "
)

// passage is a sentence in its document.
type passage struct {
	Document string `json:"document"`
	Title    string `json:"title,omitempty"`
	URL      string `json:"url,omitempty"`
	Page     int    `json:"page,omitempty"`
	Before   string `json:"before,omitempty" jsonschema:"the sentences before; […] marks text that the working folder does not keep"`
	Sentence string `json:"sentence"`
	After    string `json:"after,omitempty"`
}

// library finds the kept sentences of the last run's documents.
type library struct {
	store *store.Store
	// byID holds lists, as documents may share an id.
	byID map[string][]*store.Document
}

func openLibrary(st *store.Store) (*library, error) {
	documents, err := st.Finished()
	l := &library{st, map[string][]*store.Document{}}
	for _, document := range documents {
		if document.State == store.StateRead {
			l.byID[document.ID] = append(l.byID[document.ID], document)
		}
	}
	return l, err
}

// passages unpacks each document once, however often it is quoted.
func (l *library) passages(ctx context.Context, evidence []fact.Evidence) ([]passage, error) {
	found := make([]passage, len(evidence))
	var quoted []*store.Document
	for i, e := range evidence {
		found[i] = passage{Document: e.Document, URL: e.URL, Page: e.Page, Sentence: e.Sentence}
		if !slices.ContainsFunc(evidence[:i], func(earlier fact.Evidence) bool { return earlier.Document == e.Document }) {
			quoted = append(quoted, l.byID[e.Document]...)
		}
	}
	for document, err := range l.store.ObservationsOf(ctx, 1, quoted) {
		if err != nil {
			return nil, err
		}
		for i, e := range evidence {
			isQuoted := func(s observation.Sentence) bool { return s.Start == e.Start && s.Text == e.Sentence }
			if e.Document == document.ID && slices.ContainsFunc(document.Sentences, isQuoted) {
				found[i].Title = document.Title
				found[i].Before, found[i].After = before(document.Sentences, e.Start), after(document.Sentences, e.End)
			}
		}
	}
	return found, nil
}

func before(sentences []observation.Sentence, start int) (text string) {
	edge, shown := start, 0
	for _, s := range slices.Backward(sentences) {
		if s.End <= edge && start-s.End <= reach && shown < neighbours {
			text, edge, shown = s.Text+joint(edge-s.End)+text, s.Start, shown+1
		}
	}
	return text
}

func after(sentences []observation.Sentence, end int) (text string) {
	edge, shown := end, 0
	for _, s := range sentences {
		if s.Start >= edge && s.Start-end <= reach && shown < neighbours {
			text, edge, shown = text+joint(s.Start-edge)+s.Text, s.End, shown+1
		}
	}
	return text
}

func joint(distance int) string {
	if distance > widestSpace {
		return gap
	}
	return " "
}
