package meaning_test

import (
	"testing"

	"espalier/internal/read/meaning"
)

func TestModelWasTrainedOnTheBuiltInEncoder(t *testing.T) {
	if got, want := meaning.BuiltIn().Encoder, meaning.VectorsID(); got != want {
		t.Errorf("trained on encoder %s, not %s: train it again with tools/properties", got, want)
	}
}

func TestShapes(t *testing.T) {
	for label, want := range map[string]meaning.Shape{
		"capital": meaning.Noun, "hasPart": meaning.Noun, "owning company": meaning.Noun, "height (cm)": meaning.Noun,
		"number of employees": meaning.Noun, "isPartOf": meaning.NounOf, "adjacent_to": meaning.NounOf,
		"causes": meaning.Verb, "negatively regulates": meaning.Verb, "foundedBy": meaning.Passive,
		"located in": meaning.Participle, "works for": meaning.VerbWith,
	} {
		if got := meaning.ShapeOf(meaning.Words(label)); got != want {
			t.Errorf("%q has shape %d, want %d", label, got, want)
		}
	}
}
