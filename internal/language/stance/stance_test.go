package stance_test

import (
	"slices"
	"testing"

	"espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/language/stance"
)

func TestOf(t *testing.T) {
	analyzer := pipeline.New()
	for _, c := range []struct {
		text, predicate string
		want            stance.Marks
	}{
		{"Foxes eat rabbits.", "eat", 0},
		{"Studies have shown that foxes eat rabbits.", "eat", 0},
		{"Foxes not only eat rabbits.", "eat", 0},
		{"Foxes do not eat grass.", "eat", stance.Negated},
		{"No foxes eat grass.", "eat", stance.Negated},
		{"The drug failed to cure the fever.", "cure", stance.Negated},
		{"Foxes may eat berries.", "eat", stance.Modal},
		{"Some farmers believe that foxes eat lambs.", "eat", stance.Attributed},
		{"If foxes eat lambs, the farmers will complain.", "eat", stance.Supposed},
		{"Do foxes eat lambs?", "eat", stance.Supposed},
	} {
		sentence := &analyzer.Split(c.text).Sentences[0]
		analyzer.Annotate(sentence, language.Tags|language.Parse)
		var tree language.Tree
		tree.Reset(sentence.Tokens)
		if got := stance.Of(&tree, slices.Index(tree.Words, c.predicate)); got != c.want {
			t.Errorf("%s: marks %04b, want %04b", c.text, got, c.want)
		}
	}
}
