package score

import (
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/tools/language/data"
)

func TestWordsAreMatchedByTheirOffsets(t *testing.T) {
	word := func(start, end, head int32, dep language.Dep) language.Token {
		return language.Token{Form: ",", Start: start, End: end, Head: head, Dep: dep}
	}
	gold := &data.Treebank{Doc: language.Doc{Sentences: []language.Sentence{{Tokens: []language.Token{
		word(0, 2, 1, language.DepNsubjPass), word(3, 5, -1, language.DepRoot), word(6, 8, 1, language.DepObj), word(8, 9, 1, language.DepPunct),
	}}}}}
	got := compare([]language.Sentence{{Tokens: []language.Token{
		word(0, 2, 1, language.DepNsubj), word(3, 5, -1, language.DepRoot), word(6, 8, 1, language.DepObl),
	}}, {Tokens: []language.Token{word(8, 9, -1, language.DepRoot)}}}, gold)
	if want := (Syntax{Tokens: 100, Words: 100, Sentences: 0, Tags: 100, Lemmas: 100, UAS: 75, LAS: 50}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheEmbeddedModelsKeepTheirAccuracy(t *testing.T) {
	gold, err := data.Folder(sharedtest.Path(t, "data")).Treebank("gum-open-dev")
	if err != nil {
		t.Fatal(err)
	}
	got := FromText(pipeline.New(), gold)
	if got.Words < 99.8 || got.Sentences < 95 || got.Tags < 97 || got.Lemmas < 98 || got.LAS < 87 {
		t.Errorf("%+v", got)
	}
}
