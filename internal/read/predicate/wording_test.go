package predicate

import (
	"strings"
	"testing"

	"espalier/internal/engine/prolog"
)

func TestRulesAreSaidInWords(t *testing.T) {
	for body, want := range map[string]string{
		"said(A, B), rival(A, B, none)":    "a sentence puts the name under the class; and no other noun of the sentence could be the class",
		"t_next(A, C), t_pos(C, wdt)":      "the name is followed by “which” or “that”",
		"t_prev(A, C), t_type(C, number)":  "the name comes after a number",
		"pattern(A, B, such_as)":           "the sentence reads “[class] such as [name]”",
		"t_wnsim(A, B, '06-07')":           "in WordNet the name and the class are 60 to 70% alike",
		"c_det(B, a), c_head(B, '5% {x}')": "the class has “a” before it; and the class ends in “5% {x}”",
		"t_head(A, Word), sizzles(Word)":   "t_head(",
	} {
		program := prolog.NewProgram()
		if err := program.Consult("", "is_a(A, B) :- "+body+"."); err != nil {
			t.Fatal(err)
		}
		if got := InWords(program.Clauses("is_a", 2)[0].Body); !strings.HasPrefix(got, "Applies when "+want) {
			t.Errorf("%s is said as %q", body, got)
		}
	}
}

func TestEveryAttributeHasWords(t *testing.T) {
	for _, attribute := range attributes {
		if !strings.Contains(wordingTable, "\n"+attribute.predicate+"\t") {
			t.Errorf("%s has no words", attribute.predicate)
		}
	}
}
