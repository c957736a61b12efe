package main

import (
	"context"
	"fmt"

	"espalier/internal/language/encoder"
	"espalier/internal/weigh/place"
	"espalier/tools/internal/kept"
)

// keptPlacer keeps a placer's answers between runs, as they are most of the cost.
type keptPlacer struct {
	placer       *place.Placer
	folder, name string
	answers      placed
}

type placed struct {
	Places   map[string]answer
	Meanings map[string]place.Meaning
}

// answer is a place.Answer as gob can keep it.
type answer struct {
	Levels  []int8
	Scale   float32
	Nearest float64
	SameAs  []place.Match
	Parents []place.Parent
}

func openPlacer(placer *place.Placer, folder, name string) (*keptPlacer, error) {
	answers, err := kept.In(folder, name, func() (placed, error) {
		return placed{map[string]answer{}, map[string]place.Meaning{}}, nil
	})
	return &keptPlacer{placer: placer, folder: folder, name: name, answers: answers}, err
}

func (k *keptPlacer) save() error { return kept.Save(k.folder, k.name, k.answers) }

func (k *keptPlacer) Place(ctx context.Context, requests []place.Request) ([]place.Answer, error) {
	kept, err := remembered(ctx, k.answers.Places, requests, func(ctx context.Context, fresh []place.Request) (short []answer, err error) {
		answers, err := k.placer.Place(ctx, fresh)
		for _, a := range answers {
			short = append(short, answer{a.Vector.Levels, a.Vector.Scale, a.Nearest, a.SameAs, a.Parents})
		}
		return short, err
	})
	answers := make([]place.Answer, len(kept))
	for i, a := range kept {
		vector := encoder.Vector{Levels: a.Levels, Scale: a.Scale}
		answers[i] = place.Answer{Vector: vector, Nearest: a.Nearest, SameAs: a.SameAs, Parents: a.Parents}
	}
	return answers, err
}

func (k *keptPlacer) Means(ctx context.Context, uses []place.Use) ([]place.Meaning, error) {
	return remembered(ctx, k.answers.Meanings, uses, k.placer.Means)
}

func remembered[Q, A any](
	ctx context.Context, known map[string]A, questions []Q, ask func(context.Context, []Q) ([]A, error),
) ([]A, error) {
	var fresh []Q
	for _, question := range questions {
		if _, found := known[fmt.Sprint(question)]; !found {
			fresh = append(fresh, question)
		}
	}
	answers, err := ask(ctx, fresh)
	for i, answer := range answers {
		known[fmt.Sprint(fresh[i])] = answer
	}
	answers = make([]A, len(questions))
	for i, question := range questions {
		answers[i] = known[fmt.Sprint(question)]
	}
	return answers, err
}
