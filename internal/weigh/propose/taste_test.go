package propose

import "testing"

func TestLoweringATermDoesNotMakeItsNameASynonym(t *testing.T) {
	for _, test := range []struct {
		term    taught
		isAdded bool
	}{
		{taught{Untaught: 0.7, shift: -1.5}, false},
		{taught{Untaught: 0.3, shift: -1.5}, true}, // The synonym had won anyway.
		{taught{Untaught: 0.7, shift: 1}, true},    // The joint choice keeps it out.
	} {
		synonym := Synonym{Twin: &Term{Options: []*Option{{judgement: judgement{taught: test.term}}}}}
		if synonym.Probability = 0.55; (synonym.asTaught() >= 0.5) != test.isAdded {
			t.Errorf("%+v: the synonym has %.2f", test.term, synonym.asTaught())
		}
	}
}
