package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/phrase"
	"espalier/internal/read/phrase/choice"
	"espalier/tools/internal/made"
)

// ownerTemplates say whether the owners in them are part of a name. A and B are owners, X and Y kinds, and C and P their class.
var ownerTemplates = []struct {
	text    string
	belongs bool
}{
	{"{P} such as {A}'s {X} and {B}'s {Y} are rare.", true}, {"We studied {P}, including {A}'s {X} and {B}'s {Y}.", true},
	{"{A}'s {X} is {C}.", true}, {"{A}'s {X}, {B}'s {Y} and other {P} are described.", true},
	{"We borrowed {A}'s {X} for a week.", false}, {"Nobody has seen {A}'s {X} since Monday.", false},
	{"{A} said that {B}'s {X} had been sold.", false}, {"A picture of {A}'s {X} hangs in the hall.", false},
}

// ownerExamples makes sentences in which only the wording tells an eponym from an owner, as real text has few.
func ownerExamples(r *reader) (examples []example) {
	const count = 160
	random := rand.New(rand.NewPCG(2, 2))
	var people []string
	var classes []wordnet.Synset
	for sense := wordnet.Synset(1); int(sense) <= wordnet.Count(); sense++ {
		isThing := slices.Contains([]string{"noun.animal", "noun.plant", "noun.artifact"}, sense.Lexname())
		switch words := sense.Words(); {
		case sense.IsInstance() && sense.Lexname() == "noun.person":
			people = append(people, strings.Fields(words[len(words)-1])[0])
		case isThing && len(sense.Children()) > 3 && !made.IsUntouched(sense):
			classes = append(classes, sense)
		}
	}
	for n := range count {
		template, class := ownerTemplates[n%len(ownerTemplates)], classes[random.IntN(len(classes))]
		person := func() string { return people[random.IntN(len(people))] }
		kind := func() string { return lexicon.LastWord(class.Children()[random.IntN(len(class.Children()))].Word()) }
		text := strings.NewReplacer(
			"{A}", person(), "{B}", person(), "{X}", kind(), "{Y}", kind(),
			"{P}", lexicon.Plural(class.Word()), "{C}", language.Article(class.Word())+" "+class.Word(),
		).Replace(template.text)
		asked := map[int]bool{}
		r.Teacher = func(q phrase.Question) float64 {
			if q.Kind == choice.Modifier && phrase.IsPossessive(r.Word(q.Token+1)) && !asked[q.Token] {
				examples, asked[q.Token] = append(examples, newExample(q.Case, template.belongs, 0)), true
			}
			return logOdds(q.Kind != choice.Link)
		}
		r.read(strings.ToUpper(text[:1])+text[1:], func([]language.Token) bool { return true }, nil)
	}
	return examples
}
