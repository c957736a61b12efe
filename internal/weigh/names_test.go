package weigh_test

import (
	"strings"
	"testing"

	"espalier/internal/run/grow/growtest"
)

func TestAWordThatEndsNamesOpensNoSharedEnding(t *testing.T) {
	const text = `The insulin receptor pathway is slow. The leptin receptor pathway is fast.
The opioid receptor, the dopamine receptor and the serotonin receptor bind it.
We block the insulin receptor pathway and the leptin receptor pathway.`
	found := false
	for _, f := range growtest.Listed(t, "term,parent\npathway,\nkinase pathway,pathway\nlipid pathway,pathway\n", text) {
		if found = found || strings.HasSuffix(f.Subject, " receptor pathway"); f.Subject == "receptor pathway" {
			t.Errorf("%s %s %s is %s", f.Subject, f.Predicate, f.Object, f.Status)
		}
	}
	if !found {
		t.Error("the longer names are not listed")
	}
}

func TestWordsThatOnlyFollowOneWordAreNoName(t *testing.T) {
	const text = `Open the simple access panel. Widgets sit in the simple access panel. You can hide the simple access panel.
The simple access panel holds modules. Close the simple access panel afterwards.`
	found := false
	for _, f := range growtest.Listed(t, "term,parent\npanel,\nside panel,panel\ntop panel,panel\n", text) {
		if found = found || f.Subject == "simple access panel"; f.Subject == "access panel" {
			t.Errorf("%s %s %s is %s", f.Subject, f.Predicate, f.Object, f.Status)
		}
	}
	if !found {
		t.Error("the whole name is not listed")
	}
}
