package weigh_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/run/grow"
	"espalier/internal/run/grow/growtest"
	"espalier/internal/weigh"
)

func TestAnOntologyOfKindsTakesNoNamedThing(t *testing.T) {
	const text = "Islands such as Tobago, Jersey and Malta have their own birds.\n\nMalta is an island."
	kinds := "term,parent\nlandform,\nisland,landform\nbarrier island,island\n"
	growtest.Expect(t, kinds, text, "Malta ∈ island")
	for i := range 200 {
		kinds += fmt.Sprintf("zone %d,landform\n", i)
	}
	growtest.Expect(t, kinds, text, "!Malta ∈ island")
}

func TestAnEndingThatIsNoPhraseMakesNoClass(t *testing.T) {
	const text = `High redshift quasars are rare. Low redshift quasars are common. Both are found at high redshift and at low redshift.
We count high redshift quasars and low redshift quasars. Flat-spectrum quasars and steep-spectrum quasars shine in the radio.`
	for _, f := range growtest.Listed(t, "term,parent\ngalaxy,\nquasar,galaxy\nradio quasar,quasar\n", text) {
		if f.Subject == "spectrum quasar" || f.Object == "redshift quasar" {
			t.Errorf("%s %s %s is %s", f.Subject, f.Predicate, f.Object, f.Status)
		}
	}
}

func TestOneLongFileGivesTheFactsOfItsParagraphs(t *testing.T) {
	saved := sharedtest.Path(t, "cases/saved")
	added := func(file string) (facts []string) {
		for _, f := range growtest.Added(t, grow.Options{
			Ontologies: []string{filepath.Join(sharedtest.Root(t), "examples", "garden", "garden.ttl")},
			Inputs:     []string{filepath.Join(saved, file)}, Out: t.TempDir(), Threshold: weigh.DefaultThreshold, Jobs: 1,
		}) {
			facts = append(facts, strings.Join([]string{f.Subject, f.Predicate, f.Object}, " "))
		}
		return facts
	}
	whole, apart := added("foods.txt"), added("foods.ris")
	lost := slices.DeleteFunc(slices.Clone(whole), func(f string) bool { return slices.Contains(apart, f) })
	if len(whole) < 100 || 100*len(lost) > 3*len(whole) || 100*len(apart) > 103*len(whole) {
		t.Errorf("one file gives %d facts, and 300 documents %d without %q", len(whole), len(apart), lost)
	}
}
