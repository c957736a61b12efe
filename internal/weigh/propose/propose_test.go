package propose_test

import (
	"testing"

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
