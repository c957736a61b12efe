package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/tools/internal/made"
)

// plainTemplates hold no trap. {M} is a name that nobody knows, or that only ends in a known word.
var plainTemplates = []string{
	"The {M} is {C}.", "The {M} is {C}.", "{M} is {C}.", "{M} is {C} of the north.", "The {M} is a small {S}.",
	"There are these {P}:\n\n- {M}\n",
}

// plainRun gives a text that clearly states a new kind, and its fact.
func (k kind) plainRun(random *rand.Rand) [2]string {
	class, name := k.sense.Word(), made.New(random.Uint64()).Thing()
	if len(k.instances) > len(k.kinds) {
		name = made.New(random.Uint64()).Place()
		return [2]string{name + " is " + language.Article(class) + " " + class + ".", name + " ∈ " + class}
	}
	text := strings.NewReplacer("{M}", name, "{S}", class, "{P}", lexicon.Plural(class), "{C}", language.Article(class)+" "+class).
		Replace(plainTemplates[random.IntN(len(plainTemplates))])
	return [2]string{strings.ToUpper(text[:1]) + text[1:], name + " < " + class}
}

// indirectRun states a new kind by way of a narrower class, which only WordNet has.
func (k kind) indirectRun(random *rand.Rand) [2]string {
	class, between, name := k.sense.Word(), k.kinds[random.IntN(len(k.kinds))], made.New(random.Uint64()).Thing()
	text := fmt.Sprintf("The %s is a %s %s.", name, [...]string{"small", "rare", "common"}[random.IntN(3)], between)
	return [2]string{text, fmt.Sprintf("%s < %s; %s < %s; %s < %s", name, class, name, between, between, class)}
}

// besideRuns say that a new name is something that the ontology lacks: a kind of the class, and a class beside it.
// A province is no country, however like one it sounds.
func (k kind) besideRuns(random *rand.Rand) (runs [][2]string) {
	class, parent := k.sense.Word(), k.sense.Parents()[0]
	isBeside := func(sense wordnet.Synset) bool {
		senses := lexicon.WordNetSenses(sense.Word())
		isOther := !wordnet.AnyIsA(senses, lexicon.WordNetSenses(class)) && !strings.Contains(sense.Word(), class)
		return isUsual(sense) && !sense.IsInstance() && isOther
	}
	beside := slices.DeleteFunc(slices.Clone(parent.Children()), func(sense wordnet.Synset) bool { return !isBeside(sense) })
	name, sign := made.New(random.Uint64()).Thing(), " < "
	if len(k.instances) > len(k.kinds) || k.sense.Lexname() == "noun.communication" {
		name, sign = made.New(random.Uint64()).Place(), " ∈ "
	}
	state := func(genus string) string {
		text := name + " is " + language.Article(genus) + " " + genus + "."
		if sign == " < " {
			return "The " + text
		}
		return text
	}
	if len(beside) > 0 {
		genus, above := beside[random.IntN(len(beside))].Word(), parent.Word()
		facts := []string{name + " ! " + class, name + sign + above, name + sign + genus, genus + " < " + above}
		runs = append(runs, [2]string{state(genus), strings.Join(facts, "; ")})
	}
	if len(k.kinds) > 0 && sign == " ∈ " {
		genus := k.kinds[random.IntN(len(k.kinds))]
		facts := []string{name + sign + class, name + sign + genus, genus + " < " + class}
		runs = append(runs, [2]string{state(genus), strings.Join(facts, "; ")})
	}
	return runs
}
