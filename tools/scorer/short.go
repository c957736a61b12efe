package main

import (
	"context"
	"maps"

	"espalier/internal/document"
	"espalier/internal/ontology/scope"
	"espalier/internal/weigh/propose"
)

// runShort judges some names of a short text that is a whole corpus. Users try such texts first, and the setups have none.
func (w *workspace) runShort(
	ctx context.Context, chosen *scope.Scope, placer propose.Placer, text string, sample func(string) bool,
) (rows []termRow, err error) {
	training := &propose.Training{
		Judges:       func(key string, _ bool) bool { return sample(key) },
		LooksClosely: func(string) bool { return draw(text)%4 != 0 },
	}
	proposals, err := w.propose(ctx, chosen, w.read(chosen, []document.Document{{ID: "short", Text: text}}), placer, training)
	if err != nil {
		return nil, err
	}
	ties := tiesOf(proposals, text)
	for _, term := range proposals.Terms {
		if row := termRowOf(proposals, term, gold{}, ties); len(row.Options) > 0 {
			row.Short = true
			rows = append(rows, row)
		}
	}
	return rows, nil
}

// rerunLabelled judges each labelled name that a sentence puts under a class once more, with only that sentence to go by.
func (w *workspace) rerunLabelled(
	ctx context.Context, labelled map[string]bool, whole *propose.Proposals, placer propose.Placer,
) (all []any, err error) {
	const largest, most = 3000, 30
	if len(whole.Scope.Ontology.Terms) > largest {
		return nil, nil
	}
	labelled = maps.Clone(labelled)
	for option := range whole.AllOptions {
		key := whole.Graph().Key(option.Term.Node)
		if len(all) == most || !labelled[key] || option.Pair == nil || whole.Stated.OnlyEndsInClass(option.Pair) {
			continue
		}
		labelled[key] = false
		sentence := whole.Quotes.Quote(option.Pair.Mentions[0].Witness()).Sentence
		rows, err := w.runShort(ctx, whole.Scope, placer, sentence, func(other string) bool { return other == key })
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			all = append(all, row)
		}
	}
	return all, nil
}
