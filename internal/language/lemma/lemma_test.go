package lemma_test

import (
	"strings"
	"testing"

	"espalier/internal/language"
	"espalier/internal/language/lemma"
	"espalier/internal/language/model"
	"espalier/internal/language/vocab"
)

func TestLemmas(t *testing.T) {
	files := model.Embedded()
	lemmas := lemma.Open(files.Lemmas, vocab.Open(files.Vocabulary))
	for tag, pairs := range map[language.Tag]string{
		language.NNS: `viruses:virus anchovies:anchovy olives:olive peaches:peach wolves:wolf leaves:leaf geese:goose oxen:ox mice:mouse
			fungi:fungus bacteria:bacterium larvae:larva algae:alga genera:genus lenses:lens bases:base diagnoses:diagnosis cookies:cookie
			tomatoes:tomato sloes:sloe grasses:grass horses:horse cheeses:cheese gases:gas octopuses:octopus magpies:magpie
			oats:oat eggs:egg waters:water legumes:legume primates:primate reptiles:reptile carnivores:carnivore
			measles:measles mumps:mumps rabies:rabies diabetes:diabetes herpes:herpes scabies:scabies rickets:rickets shingles:shingles
			species:species series:series sheep:sheep fish:fish cattle:cattle asparagus:asparagus bass:bass
			Herons:heron Tarlings:tarling zorvoviruses:zorvovirus quillberries:quillberry snowfinches:snowfinch
			marshwolves:marshwolf dormice:dormouse non-humans:non-human β-blockers:β-blocker ollets:ollet vantles:vantle plimases:plimase`,
		language.NN:   "wether:wether Liver:liver DNA:DNA",
		language.NNP:  "United:United Łódź:Łódź california:California",
		language.NNPS: "Americans:American",
		language.VBD:  "fled:flee fined:fine was:be ate:eat stopped:stop hoped:hope zorbled:zorble",
		language.VBG:  "singing:sing mimicking:mimic lying:lie",
		language.VBZ:  "contains:contain carries:carry ’s:be",
		language.JJR:  "larger:large better:good",
		language.RB:   "n’t:not",
	} {
		for pair := range strings.FieldsSeq(pairs) {
			if form, want, _ := strings.Cut(pair, ":"); lemmas.Of(form, tag) != want {
				t.Errorf("%s/%s gives %s, want %s", form, tag, lemmas.Of(form, tag), want)
			}
		}
	}
}
