package filled

import (
	"strings"
	"testing"

	"espalier/internal/ontology"
	"espalier/internal/read/observation"
	"espalier/internal/read/value"
)

func TestNamesakesStayApart(t *testing.T) {
	date := []string{value.Schema + "date"}
	ont := &ontology.Ontology{Properties: []ontology.Property{
		{Label: "founded", Kind: ontology.DataProperty, Functional: true, Datatypes: date},
		{Label: "birthDate", Kind: ontology.DataProperty, Datatypes: date},
		{Label: "visited on", Kind: ontology.DataProperty, Datatypes: date},
		{Label: "birth place", Functional: true},
		{Label: "mother", Functional: true},
	}}
	// Each document is a row of values, one for each property.
	for rows, want := range map[string]string{
		"1951-03-04; 1820-01-01; 1951-03-05; 1820-01-01": "Smith; Smith (1820); Smith; Smith (1820)",
		",1951-03-04; ,1820-01-01":                       "Smith; Smith (1820)",
		",,1951-03-04; ,,1820-01-01":                     "Smith; Smith",
		",,,Graz,Ida; ,,,Leeds,Ida":                      "Smith; Smith",
		",,,Graz; ,,,,Ida; ,,,Leeds,Ann":                 "Smith; Smith; Smith (Leeds)",
	} {
		documents := func(yield func(observation.Document, error) bool) {
			for row := range strings.SplitSeq(rows, "; ") {
				name := observation.Mention{Name: "Smith", Proper: true}
				sentence := observation.Sentence{IsA: []observation.IsA{{Member: name}}}
				for i, cell := range strings.Split(row, ",") {
					if reading := (observation.Reading{Property: int32(i) + 1, Probability: 1}); cell != "" {
						filling := observation.Filling{Reading: reading, Subject: name, Object: observation.Mention{Name: cell}}
						sentence.Fillings = append(sentence.Fillings, filling)
					}
				}
				yield(observation.Document{Sentences: []observation.Sentence{sentence}}, nil)
			}
		}
		var names []string
		for document := range partNamesakes(ont, documents, 0.8) {
			names = append(names, document.Sentences[0].IsA[0].Member.Name)
		}
		if got := strings.Join(names, "; "); got != want {
			t.Errorf("%s: got %s, want %s", rows, got, want)
		}
	}
}
