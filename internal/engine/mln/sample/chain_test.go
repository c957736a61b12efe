package sample

import (
	"math"
	"math/rand/v2"
	"testing"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/cnftest"
	"espalier/internal/engine/mln/hard"
)

func checkChain(t *testing.T, name any, p *cnf.Problem, steps int) {
	t.Helper()
	want := cnftest.Marginals(p)
	if want == nil {
		return
	}
	settled, _ := hard.Settle(t.Context(), p)
	chain := New(p, settled.World, nil, 1)
	got := make([]float64, len(want))
	for range steps {
		chain.Step()
		for variable, chance := range chain.Chances {
			got[variable] += chance / float64(steps)
		}
	}
	for variable := range want {
		if math.Abs(got[variable]-want[variable]) > 0.025 {
			t.Fatalf("%v: got %.3f, want %.3f", name, got, want)
		}
	}
}

func TestChainEqualsBruteForce(t *testing.T) {
	for seed := range uint64(40) {
		shape := cnftest.Shape{Variables: 7, Clauses: 16, Longest: 3, Hard: 0.15 * float64(seed%3), Negative: 0.2}
		checkChain(t, seed, cnftest.Random(rand.New(rand.NewPCG(seed, 0)), shape), 15_000)
	}
}

// No single flip leads anywhere in these.
func TestChainCrossesWalls(t *testing.T) {
	var oneOf, tied, parity cnf.Problem
	var all []cnf.Literal
	for a := range int32(8) {
		all = append(all, cnf.Pos(a))
		oneOf.Add(0.3*float64(a), cnf.Pos(a))
		tied.Add(0.1, cnf.Pos(a))
		for b := range a {
			oneOf.AddHard(cnf.Neg(a), cnf.Neg(b))
			tied.Add(3, cnf.Neg(a), cnf.Pos(b))
			tied.Add(3, cnf.Pos(a), cnf.Neg(b))
		}
	}
	oneOf.AddHard(all...)
	for _, signs := range [][3]bool{{true, true, true}, {true, false, false}, {false, true, false}, {false, false, true}} {
		parity.AddHard(cnf.Is(0, signs[0]), cnf.Is(1, signs[1]), cnf.Is(2, signs[2]))
	}
	parity.Add(1, cnf.Pos(0))
	for name, p := range map[string]*cnf.Problem{"exactly one": &oneOf, "equivalences": &tied, "parity": &parity} {
		checkChain(t, name, p, 30_000)
	}
}
