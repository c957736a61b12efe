package marginal

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/cnftest"
	"espalier/internal/engine/mln/hard"
	"espalier/internal/engine/mln/maxsat"
)

func TestSmallNetworksEqualBruteForce(t *testing.T) {
	for seed := range uint64(500) {
		shape := cnftest.Shape{Variables: 9, Clauses: int(seed % 30), Longest: 3, Hard: 0.1, Negative: 0.2}
		p := cnftest.Random(rand.New(rand.NewPCG(seed, 0)), shape)
		got, err := Compute(t.Context(), settled(t, p), Options{})
		want := cnftest.Marginals(p)
		if err != nil || (want == nil) != (len(got.Clashes) > 0) ||
			want != nil && !(got.Exact && floats.EqualApprox(got.Probabilities, want, 1e-9)) {
			t.Fatalf("seed %d: got %+v, %v; want %v", seed, got, err, want)
		}
	}
}

func TestOneOfManyIsExact(t *testing.T) {
	const values = 100
	p := &cnf.Problem{}
	for a := range int32(values) {
		for b := range a {
			p.AddHard(cnf.Neg(a), cnf.Neg(b))
		}
	}
	got, _ := Compute(t.Context(), settled(t, p), Options{})
	if want := slices.Repeat([]float64{1.0 / (values + 1)}, values); !got.Exact || !floats.EqualApprox(got.Probabilities, want, 1e-9) {
		t.Errorf("got %+v", got)
	}
}

func TestJobsNeverChangeSamples(t *testing.T) {
	p := cnftest.Selection(5000, 1)
	one, _ := Compute(t.Context(), settled(t, p), Options{Samples: 20, Options: maxsat.Options{Jobs: 1, Effort: 0.01}})
	four, _ := Compute(t.Context(), settled(t, p), Options{Samples: 20, Options: maxsat.Options{Jobs: 4, Effort: 0.01}})
	if one.Exact || !slices.Equal(one.Probabilities, four.Probabilities) {
		t.Errorf("exact: %v, or the marginals differ", one.Exact)
	}
}

func settled(t *testing.T, p *cnf.Problem) hard.Result {
	result, err := hard.Settle(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
