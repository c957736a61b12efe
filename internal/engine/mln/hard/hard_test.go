package hard

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/cnftest"
)

func TestClashesAreRealAndTheRestHolds(t *testing.T) {
	clashes := 0
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := cnftest.Random(random, cnftest.Shape{Variables: 7, Clauses: 5 + random.IntN(50), Longest: 3, Hard: 0.9})
		// Without unit clauses, only search finds a clash.
		for index := range p.Clauses() {
			if seed%2 == 0 && !p.Links(index) {
				p.SetWeight(index, 1)
			}
		}
		result, err := Settle(t.Context(), p)
		if _, broken := result.Problem.Cost(result.World); err != nil || broken > 0 {
			t.Fatalf("seed %d: %d broken, %v", seed, broken, err)
		}
		for _, clash := range result.Clashes {
			var alone cnf.Problem
			for _, index := range clash.Clauses {
				alone.Add(p.Weight(index), p.Clause(index)...)
			}
			if clashes++; !math.IsInf(cnftest.Optimum(&alone), 1) || !slices.Contains(clash.Clauses, clash.Dropped) {
				t.Fatalf("seed %d: %+v is no clash", seed, clash)
			}
		}
	}
	if clashes < 100 {
		t.Errorf("only %d clashes were checked", clashes)
	}
}

func TestUnitClausesWin(t *testing.T) {
	var p cnf.Problem
	notBoth := p.AddHard(cnf.Neg(0), cnf.Neg(1))
	p.AddHard(cnf.Pos(0))
	p.AddHard(cnf.Pos(1))
	result, _ := Settle(t.Context(), &p)
	if len(result.Clashes) != 1 || result.Clashes[0].Dropped != notBoth || !result.World[0] || !result.World[1] || !p.IsHard(notBoth) {
		t.Errorf("got %+v", result)
	}
}
