package wcnf

import (
	"fmt"
	"strings"
	"testing"
)

func TestFormats(t *testing.T) {
	const want = "hard[0 3] 2[1] 9[2] "
	for _, text := range []string{
		"c new\nh 1 -2 0\n2 -1 0\n9 2 0\n",
		"p wcnf 2 3 10\r\n10 1 -2 0\r\n\r\n2 -1 0\r\n9 2 0",
		"p  wcnf 2 3 18446744073709551615\n18446744073709551615 -2\n1 0 2 -1 0\n9\t2 2 0\n%\n0\n",
	} {
		file, err := Parse("f", text)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for index := range file.Problem.Clauses() {
			weight := fmt.Sprint(file.Problem.Weight(index))
			if file.Problem.IsHard(index) {
				weight = "hard"
			}
			got += fmt.Sprintf("%s%v ", weight, file.Problem.Clause(index))
		}
		if got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestLargeWeightsAreSummedExactly(t *testing.T) {
	file, err := Parse("f", "9223372036854775001 1 0\n3 1 0\n")
	if err != nil || !file.Rounds() || file.ExactCost([]bool{false}).String() != "9223372036854775004" {
		t.Errorf("got %v, %v", file, err)
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"h 1 2":                 "f:1: the last clause does not end",
		"\nx 1 0":               `f:2: "x" is not a weight`,
		"-1 1 0":                "is not a weight",
		"NaN 1 0":               "is not a weight",
		"1 a 0":                 "is not a literal",
		"1 2000000000 0":        "more than 1000014 variables",
		"p cnf 49999999 0":      "the most for a file of this size",
		"p wcnf 1 2 5\n1 1 0":   "promises 2 clauses",
		"p wcnf 1 1 5\n1 1 2 0": "f:2: variable 2 is beyond",
		"p dnf 1 1":             "not a header",
	} {
		if _, err := Parse("f", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("p wcnf 2 2 10\n10 1 -2 0\n2 -1 0\n")
	f.Add("h 1 0\n0.5 -1 0")
	f.Fuzz(func(t *testing.T, text string) {
		if file, err := Parse("f", text); err == nil && len(file.Lines) != file.Problem.Clauses() {
			t.Errorf("%d lines for %d clauses", len(file.Lines), file.Problem.Clauses())
		}
	})
}
