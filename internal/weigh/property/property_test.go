package property

import (
	"testing"

	"espalier/internal/ontology"
)

func TestPhrasesFindTheirProperty(t *testing.T) {
	ont := &ontology.Ontology{}
	for _, label := range []string{"contains", "causes", "treats", "located in", "has part", "capital", "transmitted_by", "feeds on", "buys"} {
		ont.Properties = append(ont.Properties, ontology.Property{Label: label})
	}
	ont.Properties = append(ont.Properties,
		ontology.Property{Label: "P17", Synonyms: []string{"pollinates"}},
		ontology.Property{Label: "weighs", Kind: ontology.DataProperty},
		ontology.Property{Label: "guards", Obsolete: true})
	index := New(ont)
	// A tilde marks a property whose arguments are the other way round.
	for phrase, want := range map[string]string{
		"contain": "contains", "is caused by": "~causes", "is used to treat": "treats", "are located in": "located in",
		"is part of": "~has part", "is the capital of": "~capital", "has capital": "capital",
		"transmits": "~transmitted_by", "is transmitted by": "transmitted_by",
		"purchases": "buys", "pollinates": "P17",
		"does not contain": "", "isn't rich in": "", "weighs": "", "guards": "", "avoids": "", "": "",
	} {
		got := ""
		if matches := index.Matches(phrase); len(matches) > 0 {
			if got = ont.Properties[matches[0].Property].Label; matches[0].Turned {
				got = "~" + got
			}
		}
		if got != want {
			t.Errorf("%q maps to %q, want %q", phrase, got, want)
		}
	}
}
