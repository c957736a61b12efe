package meaning_test

import (
	"slices"
	"testing"

	"espalier/internal/language/encoder"
	"espalier/internal/read/meaning"
)

func TestModelWasTrainedOnTheBuiltInEncoder(t *testing.T) {
	if got, want := meaning.BuiltIn().Encoder, meaning.VectorsID(); got != want {
		t.Errorf("trained on encoder %s, not %s: train it again with tools/properties", got, want)
	}
	if got, want := meaning.BuiltIn().Reader.Encoder, encoder.Default().ID(); got != want {
		t.Errorf("the reader holds changes to encoder %s, not %s: train it again with tools/properties", got, want)
	}
}

func TestGlossEndsWithTheFirstSentence(t *testing.T) {
	for definition, want := range map[string]string{
		"its hue. Not for shades.": "its hue", "its hue, e.g. red": "its hue, e.g. red", "its hue (i.e. tint). See red.": "its hue (i.e. tint)",
	} {
		if got := meaning.Gloss("colour", definition).Pieces; !slices.Equal(got, encoder.Default().Pieces(nil, "colour: "+want)) {
			t.Errorf("%q is not cut to %q", definition, want)
		}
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
