package pipeline

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"espalier/internal/language"
)

func analyse(a *Analyzer, text string) []language.Token {
	sentence := a.SplitLines(text).Sentences[0]
	a.Annotate(&sentence, language.AllLayers)
	return slices.Clone(sentence.Tokens)
}

func TestALineThatStatesSomethingIsNoHeading(t *testing.T) {
	analyzer := New()
	for line, want := range map[string]language.Block{
		"The kea is a parrot": language.Prose, "Keas are parrots": language.Prose, "Birds such as keas": language.Prose,
		"Kale contains iron": language.Prose, "The tui was a honeyeater": language.Prose,
		"Garden birds": language.Heading, "How Plants Grow": language.Heading, "Diseases caused by fungi": language.Heading,
		"# The kea is a parrot": language.Heading,
	} {
		if got := analyzer.Split(line).Sentences[0].Block; got != want {
			t.Errorf("%q: got %v, want %v", line, got, want)
		}
	}
}

func TestAVerbHasOneObject(t *testing.T) {
	analyzer := New()
	for _, text := range []string{"Oranges and lemons contain vitamin C.", "Quinces contain vitamin C."} {
		objects := slices.DeleteFunc(analyse(analyzer, text), func(t language.Token) bool { return t.Dep != language.DepObj })
		if len(objects) != 1 {
			t.Errorf("%s has the objects %v", text, objects)
		}
	}
}

func TestTreesOfEncyclopedicProse(t *testing.T) {
	analyzer := New()
	// Each arc is a dependent's lemma, its relation and its head's lemma.
	for text, arcs := range map[string]string{
		"Egrets, ibises and other waders feed at dusk.": "" +
			"egret nsubj feed, ibis conj egret, wader conj egret",
		"Grains such as barley and pearl millet need little rain.": "" +
			"barley nmod grain, millet conj barley, pearl compound millet, grain nsubj need",
		"The shop sells many spices, including cumin, mace, cloves and star anise.": "" +
			"cumin nmod spice, mace conj cumin, clove conj cumin, anise conj cumin",
		"The tapir, a large herbivore, swims well.": "" +
			"herbivore appos tapir, tapir nsubj swim",
		"The northern bog dwindler is a small rodent that eats sedges.": "" +
			"dwindler nsubj rodent, be cop rodent, eat acl:relcl rodent, sedge obj eat",
		"THE FLU IS A DISEASE OF THE LUNGS.": "" +
			"flu nsubj disease, lung nmod disease",
		"Lyme disease (LD) is spread by ticks.": "" +
			"LD appos disease, disease nsubj:pass spread, tick obl:agent spread",
		"We grow figs, plums, pears, limes, dates, yams, leeks, beets, peas and beans.": "" +
			"fig obj grow, yam conj fig, bean conj fig",
	} {
		tokens := analyse(analyzer, text)
		var found []string
		for _, token := range tokens {
			if token.Head != language.Root {
				found = append(found, token.Lemma+" "+token.Dep.String()+" "+tokens[token.Head].Lemma)
			}
		}
		for arc := range strings.SplitSeq(arcs, ", ") {
			if !slices.Contains(found, arc) {
				t.Errorf("%s\nlacks %q: %q", text, arc, found)
			}
		}
	}
}

func TestEntitiesAreTyped(t *testing.T) {
	var got []string
	for _, token := range analyse(New(), "Mary Kingsley left Liverpool on 23 December 1894 with two trunks for the British Museum.") {
		if token.BeginsEntity {
			got = append(got, token.Form+" "+token.Entity.String())
		}
	}
	if want := []string{"Mary PER", "Liverpool LOC", "23 DATE", "two NUM"}; len(got) != 5 || !slices.Equal(got[:4], want) {
		t.Errorf("got %q, want %q and the museum", got, want)
	}
}

func TestEarlierTextChangesNothing(t *testing.T) {
	const text = "Bears fish, and the fish leaves."
	used := New()
	analyse(used, strings.Repeat("The leaves bear fish that we fish for , ", 40))
	if fresh, again := analyse(New(), text), analyse(used, text); !reflect.DeepEqual(fresh, again) {
		t.Errorf("fresh %v\nused  %v", fresh, again)
	}
}

func TestAnOverlongSentenceIsOneTree(t *testing.T) {
	for _, piece := range []string{"oak , ", "word ", "( ", "\xff \u0301 "} {
		tokens, roots := analyse(New(), strings.Repeat(piece, 1500)), 0
		for i := range tokens {
			if tokens[i].Head == language.Root {
				roots++
			}
			for at, steps := int32(i), 0; at != language.Root; at = tokens[at].Head {
				if steps++; steps > len(tokens) {
					t.Fatalf("%q: word %d is in a cycle", piece, i)
				}
			}
		}
		if roots != 1 {
			t.Errorf("%q: %d roots", piece, roots)
		}
	}
}
