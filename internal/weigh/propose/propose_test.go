package propose_test

import (
	"testing"

	"espalier/internal/fact"
	"espalier/internal/run/grow/growtest"
)

func TestAVariantOfANameIsNoSynonym(t *testing.T) {
	const ontology = "term,parent,synonyms\nroot,,\nprimary_root,root,\nmultiple sclerosis,,\nlong terminal repeat,,LTR\n"
	const text = "Primary roots grow down. The primary root is thick. Long terminal repeats (LTRs) flank it.\n\n" +
		"Multiple sclerosis (MS) is rare. It took 40 ms. MS has no cure. The ms is short."
	ids, synonyms := map[string]bool{}, map[string]bool{}
	for _, f := range growtest.Listed(t, ontology, text) {
		if ids[f.ID] {
			t.Errorf("two facts have the id %s", f.ID)
		}
		if ids[f.ID] = true; f.Kind == "synonym" {
			synonyms[f.Subject+" = "+f.Object] = true
		}
	}
	if len(synonyms) != 1 || !synonyms["multiple sclerosis = MS"] {
		t.Errorf("synonyms: %v", synonyms)
	}
}

func TestTwoNewNamesOfOneThingAreOneTerm(t *testing.T) {
	const ontology = "term,parent\ninfection,\nbacterial infection,infection\nfilter,\n"
	const text = "A viral infection is an infection that a virus causes. Viral infections spread fast. " +
		"A virus infection is an infection that antibiotics cannot cure. A fungal infection is an infection that a fungus causes. " +
		"A bandpass filter is a filter. A band-pass filter is a filter with two edges. A lowpass filter is a filter."
	terms, synonyms := map[string]bool{}, map[string]bool{}
	for _, f := range growtest.Listed(t, ontology, text) {
		if f.Status == fact.Added && f.Kind == fact.Synonym {
			synonyms[f.Object] = true
		} else if f.Status == fact.Added && f.Kind == fact.Subclass {
			terms[f.Subject] = true
		}
	}
	for _, names := range [][2]string{{"viral infection", "virus infection"}, {"bandpass filter", "band-pass filter"}} {
		if one, other := names[0], names[1]; terms[one] == terms[other] || terms[one] == synonyms[one] || terms[other] == synonyms[other] {
			t.Errorf("%q: terms %v, synonyms %v", names, terms, synonyms)
		}
	}
	if !terms["lowpass filter"] || len(synonyms) != 2 {
		t.Errorf("a sibling is taken for a synonym: terms %v, synonyms %v", terms, synonyms)
	}
}
