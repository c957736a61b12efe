package main

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/weigh/place"
	"espalier/tools/internal/made"
)

const madeName = "made"

// runMade makes many runs on sentences about invented names, most on one or two. Half grow a flat list of classes, and half a small schema.
func (w *workspace) runMade(ctx context.Context) error {
	schema, err := w.ontologyOf(setup{ontology: "tables/made.ttl"})
	if err != nil {
		return err
	}
	return w.write(madeName, func(out *json.Encoder) error {
		return cmp.Or(w.runMadeOn(ctx, made.Ontology(), made.New(2), out), w.runMadeOn(ctx, schema, made.New(3), out))
	})
}

func (w *workspace) runMadeOn(ctx context.Context, ont *ontology.Ontology, maker *made.Maker, out *json.Encoder) error {
	const runs, longest, oneLongIn = 240, 3, 40
	chosen, err := scope.Resolve(ont, nil)
	if err != nil {
		return err
	}
	placer := place.New(ont, place.Options{Jobs: w.jobs})
	for run := range runs {
		text, sentences := "", 1+run%longest
		if run%oneLongIn == 0 {
			sentences += run / 2
		}
		for range sentences {
			text += maker.Sentence() + "\n\n"
		}
		rows, err := w.runShort(ctx, chosen, placer, text, func(string) bool { return true })
		if err != nil {
			return err
		}
		for _, row := range rows {
			for i := range row.Options {
				row.Options[i].Grade = gradeMade(maker.Right[row.Key], &row.Options[i])
			}
			if err := out.Encode(row); err != nil {
				return err
			}
		}
	}
	return nil
}

// gradeMade gives the verdict on the name and the grade of the parent, as in labels/.
func gradeMade(right string, option *optionRow) string {
	verdict := "G"
	if made.NamesIndividuals(right) {
		verdict = "I"
	}
	switch {
	case right == "":
		return "NF"
	case right == option.Label:
		return verdict + "D"
	case slices.Contains(option.Below, right):
		return verdict + "U"
	}
	return verdict + "F"
}
