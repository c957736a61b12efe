package horn

import (
	"context"
	"slices"
	"strings"
	"testing"

	"espalier/internal/weigh/support"
)

// families has wives 0, 3, 6, ..., their husbands 1, 4, 7, ... and their children 2, 5, 8, ...
func families(count int32) (*support.Evidence, []float64) {
	pool := &support.Pool{
		Relations: []support.Relation{{Phrase: "is the wife of"}, {Phrase: "is the father of"}, {Phrase: "is the mother of"}},
	}
	places := map[support.Triple]int32{}
	for wife := int32(0); wife < 3*count; wife += 3 {
		pool.Add(places, support.Triple{Subject: wife, Relation: 0, Object: wife + 1}, 1)
		pool.Add(places, support.Triple{Subject: wife + 1, Relation: 1, Object: wife + 2}, 1)
		pool.Add(places, support.Triple{Subject: wife, Relation: 2, Object: wife + 2}, 1)
	}
	// A mother for whom no rule speaks.
	pool.Add(places, support.Triple{Subject: 0, Relation: 2, Object: 5}, 1)
	flat := support.Taxonomy{Terms: int(3 * count), Parents: func(int32) []int32 { return nil }}
	return support.Gather(pool, flat, 1), slices.Repeat([]float64{0.9}, len(pool.Triples))
}

func TestGroundJoinsTheBody(t *testing.T) {
	rules, err := Parse("", "mother_of(M, C) :- 'is the father of'(F, C), wife_of(M, F), weight(2).")
	if err != nil {
		t.Fatal(err)
	}
	evidence, probabilities := families(2)
	got := Ground(rules, evidence, probabilities)
	if len(got) != 2 || got[1].Head != 5 || !slices.Equal(got[1].Body, []int32{4, 3}) || got[1].Rule.Weight != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestLearnFindsTheRuleBehindThePool(t *testing.T) {
	evidence, probabilities := families(20)
	text, err := Learn(context.Background(), evidence, probabilities, 1)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := Parse("", text)
	if err != nil {
		t.Fatal(err)
	}
	mothers := slices.DeleteFunc(Ground(rules, evidence, probabilities), func(g Grounding) bool { return g.Rule.head.key != "be mother of" })
	if len(mothers) != 20 {
		t.Errorf("%d mothers are derived, want 20, by:\n%s", len(mothers), text)
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"eats(otter, fish).":                  "this is not a rule",
		"a(X, Y) :- b(X, fish).":              "not a relation between two variables",
		"a(X, Y) :- b(X, Z).":                 "both variables",
		"a(X, Y) :- b(X, Y), c(P, Q).":        "shares no variable",
		"a(X, Y) :- b(X, Y), weight(strong).": "a weight is a number",
	} {
		if _, err := Parse("r.pl", "\n"+text); err == nil || !strings.HasPrefix(err.Error(), "r.pl:2:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q on line 2", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("mother_of(M, C) :- father_of(F, C), wife_of(M, F), weight(2).")
	evidence, probabilities := families(3)
	f.Fuzz(func(t *testing.T, text string) {
		rules, _ := Parse("", text)
		for _, g := range Ground(rules, evidence, probabilities) {
			if slices.Contains(g.Body, g.Head) {
				t.Errorf("triple %d supports itself", g.Head)
			}
		}
	})
}
