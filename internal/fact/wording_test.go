package fact_test

import (
	"testing"

	"espalier/internal/fact"
)

func TestLink(t *testing.T) {
	for object, want := range map[string]string{
		"bird": "is a", "owl": "is an", "Airport": "is an", "university": "is a", "eukaryote": "is a", "urinary disease": "is a",
		"ulcer":  "is an",
		"Comets": "is among", "Natural satellites (Solar system)": "is among", "Virus": "is a", "measles": "is a", "": "is a",
	} {
		if got := fact.Link(fact.IsA, object); got != want {
			t.Errorf("%q %s, want %q", got, object, want)
		}
	}
	if got := fact.Link("eats", "aphid"); got != "eats" {
		t.Errorf("a relation became %q", got)
	}
}
