package pattern_test

import (
	"slices"
	"strings"
	"testing"

	"espalier/internal/language/pipeline"
	"espalier/internal/language/stance"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/pattern"
	"espalier/internal/read/phrase"
	"espalier/internal/read/predicate"
)

func analysed(t *testing.T, text string) *phrase.Sentence {
	t.Helper()
	whole, err := scope.Resolve(load.WordNet(), nil)
	if err != nil {
		t.Fatal(err)
	}
	analyzer, document, sentence := pipeline.New(), phrase.NewDocument(whole), new(phrase.Sentence)
	doc := analyzer.Split(text)
	document.Reset(doc, "")
	analyzer.Annotate(&doc.Sentences[0], phrase.Layers)
	sentence.Reset(document, &doc.Sentences[0])
	return sentence
}

// heads shows a match by its heads, as written, with the nearest class: "wrens robins < birds".
func heads(s *phrase.Sentence, match pattern.Match) string {
	var words []string
	for _, member := range match.Members {
		words = append(words, s.Word(member.Head))
	}
	return strings.Join(words, " ") + " < " + s.Word(match.Classes[0].Head)
}

func TestEachPatternFindsItsMembersAndClass(t *testing.T) {
	for _, c := range [][3]string{
		{predicate.IsA, "The wren is a small bird.", "wren < bird"},
		{predicate.IsA, "The boobook is a kind of owl.", "boobook < owl"},
		{predicate.SuchAs, "Birds such as wrens, robins and tits nest here.", "wrens robins tits < birds"},
		{predicate.SuchCAs, "We grow such fruits as plums and figs.", "plums figs < fruits"},
		{predicate.Especially, "Many insects, especially wasps, like the plums.", "wasps < insects"},
		{predicate.Including, "Several diseases, including canker and mildew, were found.", "canker mildew < diseases"},
		{predicate.AndOther, "Leeks, onions or other vegetables will do.", "leeks onions < vegetables"},
		{predicate.ClassedAs, "The tomato is classified as a fruit.", "tomato < fruit"},
		{predicate.Reversed, "The largest bird is the ostrich.", "ostrich < bird"},
		{predicate.Include, "Harmful insects include aphids and weevils.", "aphids weevils < insects"},
		{predicate.Like, "We grow fruits like plums and figs.", "plums figs < fruits"},
		{predicate.ForExample, "We grow some herbs, e.g. sage and thyme.", "sage thyme < herbs"},
		{predicate.Except, "All birds except the robin leave in winter.", "robin < birds"},
		{predicate.Colon, "We sow three vegetables: kale, chard and sorrel.", "kale chard sorrel < vegetables"},
		{predicate.Brackets, "We sow some vegetables (kale, chard and sorrel) in May.", "kale chard sorrel < vegetables"},
		{predicate.Called, "A disease called canker spoils the crop.", "canker < disease"},
		{predicate.Apposition, "Belmira, a country in the south, exports figs.", "belmira < country"},
		{predicate.NameOf, "They live in the city of Lyon.", "lyon < city"},
		{predicate.LikeOther, "Like other owls, the boobook hunts at night.", "boobook < owls"},
	} {
		sentence := analysed(t, c[1])
		matches, _ := pattern.Find(sentence)
		var found []string
		for _, match := range matches {
			found = append(found, match.Pattern+": "+heads(sentence, match))
		}
		if !slices.Contains(found, c[0]+": "+c[2]) {
			t.Errorf("%q gives %q, want %s: %s", c[1], found, c[0], c[2])
		}
	}
}

func TestAListGoesToNoClassThatHasItsMember(t *testing.T) {
	for text, want := range map[string]int{
		"A silo is a building that stores fodder such as hay or maize.": 1,
		"They are buildings that store fodder, such as silos.":          2,
	} {
		matches, _ := pattern.Find(analysed(t, text))
		at := slices.IndexFunc(matches, func(match pattern.Match) bool { return match.Pattern == predicate.SuchAs })
		if at < 0 || len(matches[at].Classes) != want {
			t.Errorf("%q: want %d classes for its list, got %v", text, want, matches)
		}
	}
}

func TestAMatchCarriesItsStance(t *testing.T) {
	for text, want := range map[string]stance.Marks{
		"The bat is a mammal.": 0, "The bat is not a bird.": stance.Negated, "The bat may be a pest.": stance.Modal,
	} {
		if matches, _ := pattern.Find(analysed(t, text)); len(matches) == 0 || matches[0].Marks != want {
			t.Errorf("%q gives %+v, want the marks %v", text, matches, want)
		}
	}
}

func TestOtherUsesOfTheCueWordsMatchNothing(t *testing.T) {
	for _, text := range []string{"Wasps like plums.", "The wren is small.", "It is raining.", "They called the vet."} {
		if matches, _ := pattern.Find(analysed(t, text)); len(matches) > 0 {
			t.Errorf("%q gives %+v", text, matches)
		}
	}
}

func TestAnAliasIsFound(t *testing.T) {
	sentence := analysed(t, "The dunnock, also known as the shufflewing, is a bird.")
	_, aliases := pattern.Find(sentence)
	if len(aliases) != 1 || sentence.Word(aliases[0].Of.Head) != "dunnock" || sentence.Word(aliases[0].Other.Head) != "shufflewing" {
		t.Errorf("got %+v", aliases)
	}
}
