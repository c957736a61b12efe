package statement

import (
	"strings"
	"testing"

	"espalier/internal/language/pipeline"
	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/phrase"
)

// A marked triple ends in "!".
func TestOnlyGeneralStatementsAreKept(t *testing.T) {
	whole, err := scope.Resolve(&ontology.Ontology{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	analyzer, document, finder := pipeline.New(), phrase.NewDocument(whole), NewFinder()
	for text, want := range map[string]string{
		"Owls can also be found in forests.":                           "owl|is found in|forest",
		"Carrots are an excellent source of fibre.":                    "carrot|is a source of|fibre",
		"Oranges contain large amounts of sugar.":                      "orange|contains|sugar",
		"Mice are eaten by owls.":                                      "owl|eats|mouse",
		"Ticks are known to carry viruses.":                            "tick|carries|virus",
		"Otters eat animals such as crabs and frogs.":                  "otter|eats|animal; otter|eats|crab; otter|eats|frog",
		"Cholera is an infection that is caused by microbes.":          "microbe|causes|cholera",
		"Cats do not eat grass.":                                       "cat|eats|grass!",
		"The loaf is made from rice rather than wheat.":                "loaf|is made from|rice",
		"Mars is the fourth planet from the Sun.":                      "Mars|is the fourth planet from|Sun",
		"Heat causes metals to expand.":                                "",
		"The disorder causes acids and other compounds to accumulate.": "",
		"The bird ranges from Nepal to Java.":                          "",
		"Some birds eat fish.":                                         "",
		"These species eat fish.":                                      "",
		"Birds that eat fish live near lakes.":                         "",
		"The leaves of the plant contain oil.":                         "",
		"The patient developed a fever.":                               "",
		"Farmers are growing rice.":                                    "",
		"Celery contains little fat.":                                  "",
		"The kea is a species of parrot.":                              "",
		"Eagles are larger than hawks.":                                "",
		"Aspirin and caffeine relieve pain only in combination.":       "",
		"Eggplants are also known as aubergines in other regions.":     "",
	} {
		doc := analyzer.Split(text)
		document.Reset(doc, "")
		analyzer.Annotate(&doc.Sentences[0], phrase.Layers)
		var sentence phrase.Sentence
		sentence.Reset(document, &doc.Sentences[0])
		var got []string
		for _, triple := range finder.Triples(&sentence) {
			if got = append(got, triple.Subject.Name+"|"+triple.Relation+"|"+triple.Object.Name); triple.Marks != 0 {
				got[len(got)-1] += "!"
			}
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s\n got: %s\nwant: %s", text, strings.Join(got, "; "), want)
		}
	}
}
