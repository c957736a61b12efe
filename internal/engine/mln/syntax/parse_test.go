package syntax

import (
	"strings"
	"testing"
)

const declarations = "t = {A, B,\n 1,...,3} /* a\ncomment */\n*P(t)\nQ(t, u!) // another\n"

func TestFormulas(t *testing.T) {
	for text, want := range map[string]string{
		"P(x)":                                 "P(x)",
		"P(x).":                                "P(x).",
		"-1.5e-1P(x)":                          "-0.15 P(x)",
		"@5 P(-3)":                             "@5 P(-3)",
		"2EXIST y,z P(y) v Q(x,z)":             "2 EXIST y,z P(y) v Q(x,z)",
		"(exist y P(y)) => P(x)":               "(EXIST y P(y)) => P(x)",
		"!P(v) v P(v') ^ P(v) => P(A)":         "!P(v) v P(v') ^ P(v) => P(A)",
		"(!P(x) v P(y)) ^ !(P(x) ^ P(y))":      "(!P(x) v P(y)) ^ !(P(x) ^ P(y))",
		"P(x) => P(y) => P(z) <=> P(x)":        "((P(x) => P(y)) => P(z)) <=> P(x)",
		"0 x != y ^ y = z => P(z)":             "0 !(x = y) ^ y = z => P(z)",
		`1 Q("http://a/b, \"c\")", +u) // end`: `1 Q("http://a/b, \"c\")",u)`,
		"1\u00a0P(Émile)\r":                    "1 P(Émile)",
	} {
		model, err := ParseModel("m", declarations+text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := model.Formulas[0].Format(nil); got != want || model.Formulas[0].Line != 6 {
			t.Errorf("%s: got %s on line %d", text, got, model.Formulas[0].Line)
		}
	}
}

func TestModelFaults(t *testing.T) {
	for text, want := range map[string]string{
		"1 p(x)":                 `m:6:3: the predicate p is not declared; did you mean "P"?`,
		"1 P(x,y)":               "P has 2 arguments here; it is declared as *P(t)",
		"1 Q(x,x)":               "the variable x is both a t and a u",
		"1 P(x) v":               "the line ends where an atom should be",
		"1 P(x)\n ^ P(y)":        "m:7:2: a formula cannot continue on another line",
		"1 P(x).":                "both a weight and a full stop",
		"0,5 P(x)":               "this is not a weight",
		"1e999 P(x)":             "this is not a weight",
		"P(i+1)":                 "arithmetic",
		"-2:20 P(x)":             "utilities",
		":-1 P(x)":               "utilities",
		"P(x) * (P(x) = 0.02)":   "real-valued",
		"1 P(motherOf(x))":       "functions",
		"1 x = y":                "nothing gives a type to x = y",
		`1 P("A)`:                "this quotation never ends",
		"/* P(x)":                "this comment never ends",
		"#include \"other.mln\"": "#include is not supported",
		"u = {5,...,1}":          "a range needs two whole numbers in order",
		"u = {1,...,99999999}":   "the ranges hold more than",
		"u = {red}":              "red starts in lower case",
		strings.Repeat("(", 500): "nested more than 200 deep",
		"1 " + strings.Repeat("x = A v ", 10_001): "more than 10000 atoms",
	} {
		if _, err := ParseModel("m", declarations+text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestEvidence(t *testing.T) {
	model, _ := ParseModel("m", declarations)
	evidence, err := ParseEvidence(model, "e", "P(A)\r\n\r\n! P( \"b c\" ) // no\r\n?Q(1, X)")
	if facts := evidence.Facts; err != nil || len(facts) != 3 || facts[1].Truth != False || facts[1].Constants[0] != `"b c"` ||
		facts[2].Truth != Unknown || facts[2].Line != 4 {
		t.Errorf("got %+v, %v", facts, err)
	}
	for text, want := range map[string]string{
		"P(A) 0.3": "real-valued", "0.3 P(A)": "probability", "P(anna)": "lower case",
		"\nR(A)": "e:2:1: the predicate R", "P(A) P(B)": "end of the line",
	} {
		if _, err := ParseEvidence(model, "e", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

// FuzzModel checks that what is written reads back the same.
func FuzzModel(f *testing.F) {
	f.Add(`1 EXIST y !P(x) v (Q(y,"a") <=> x != y)`)
	f.Add("R(t!)\nR(+x) => P(x').\nu = {1,...,4}")
	f.Fuzz(func(t *testing.T, text string) {
		model, err := ParseModel("m", declarations+text)
		if err != nil {
			return
		}
		var header strings.Builder
		for _, predicate := range model.Predicates {
			header.WriteString(predicate.String() + "\n")
		}
		for _, formula := range model.Formulas {
			formula.Strength = Weighted
			line := formula.Format(nil)
			again, err := ParseModel("m", header.String()+line)
			if err != nil && !strings.Contains(err.Error(), "nested") || err == nil && again.Formulas[0].Format(nil) != line {
				t.Errorf("%s: %v", line, err)
			}
		}
	})
}

func FuzzEvidence(f *testing.F) {
	f.Add("!P(A)\n?Q(\"a\",1)")
	model, _ := ParseModel("m", declarations)
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = ParseQuery(model, "q", text)
		evidence, err := ParseEvidence(model, "e", text)
		for _, fact := range evidence.Facts {
			if err == nil && len(fact.Constants) != len(fact.Predicate.Types) {
				t.Errorf("got %+v", fact)
			}
		}
	})
}
