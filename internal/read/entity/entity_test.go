package entity_test

import (
	"strings"
	"testing"

	"espalier/internal/language/pipeline"
	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/entity"
	"espalier/internal/read/phrase"
)

// Each case gives the named things that the last sentence mentions.
func TestThingsAreFollowed(t *testing.T) {
	empty, err := scope.Resolve(&ontology.Ontology{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	analyzer := pipeline.New()
	for text, want := range map[string]string{
		"Marta Okonkwo is an engineer. Ms Okonkwo met Daniel Reyes.":                     "Marta Okonkwo; Daniel Reyes",
		"Marta Okonkwo is an engineer. Okonkwo retired, and her firm closed.":            "Marta Okonkwo; Marta Okonkwo",
		"Mr Tom Hale married Mrs Ann Hale. Mrs Hale paints.":                             "Ann Hale",
		"Tom Hale met Ann Hale. Ann Hale paints.":                                        "Ann Hale",
		"Brightwell Optics Ltd is a company. Brightwell Optics makes lenses.":            "Brightwell Optics Ltd",
		"Brightwell Optics is a company. The firm is in Lund.":                           "Brightwell Optics; Lund",
		"Brightwell Optics is a company. Steve Marsh is a painter. It makes lenses.":     "Brightwell Optics",
		"Brightwell Optics makes a drug. The drug is cheap. It treats fever.":            "",
		"The World Water Council met in Paris. The WWC has a budget.":                    "World Water Council",
		"Northern Data Systems (NDS) is a company. NDS is based in Oslo.":                "Northern Data Systems; Oslo",
		`"That was the problem with Harriet," he said.`:                                  "Harriet",
		"Tom Hale asked about Joe Marsh and his son.":                                    "Tom Hale; Joe Marsh; Joe Marsh",
		"Oslo is cold. Tom Hale sings. Hale has a daughter, Ann Hale. Hale left.":        "Tom Hale",
		"The Royal Academy of Arts gave a prize. He is a professor.":                     "",
		"Oslo is cold. Ann Hale left. It rains. It snows. It thaws. It froze. She pays.": "",
		"Joe Marsh flew. A man named Tom Hale had a call from his son.":                  "Tom Hale; Tom Hale",
		"On Saturday Tom Hale was freed.":                                                "Tom Hale",
		"Lund University is old. Lund is a city.":                                        "Lund",
		"Paul Dane Jr. is a banker. He lives in Washington, D.C.":                        "Paul Dane Jr.; Washington, D.C.",
		"Peter Lind is a Swedish engineer.":                                              "Peter Lind; Sweden",
		"Apollo 12 carried 3 men to the Akita Museum of Art in 1969.":                    "Apollo 12; Akita Museum of Art",
	} {
		finder, document, doc := entity.NewFinder(empty), phrase.NewDocument(empty), analyzer.Split(text)
		document.Reset(doc, "")
		var names []string
		for i := range doc.Sentences {
			var sentence phrase.Sentence
			analyzer.Annotate(&doc.Sentences[i], phrase.Layers)
			sentence.Reset(document, &doc.Sentences[i])
			names = nil
			for _, m := range finder.Mentions(&sentence) {
				if m.Entity != nil && m.Entity.Proper {
					names = append(names, m.Entity.Name)
				}
			}
		}
		if got := strings.Join(names, "; "); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}
