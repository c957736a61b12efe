package exact

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"espalier/internal/engine/mln/cnftest"
	"espalier/internal/engine/mln/hard"
)

func TestEqualsBruteForce(t *testing.T) {
	var e Eliminator
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		variables := 1 + random.IntN(9)
		shape := cnftest.Shape{Variables: variables, Clauses: random.IntN(4 * variables), Longest: 4, Hard: 0.1, Negative: 0.2}
		p := cnftest.Random(random, shape)
		optimum, want := cnftest.Optimum(p), cnftest.Marginals(p)
		if want == nil {
			continue
		}
		checkWorld := func(method string, done bool, world []bool) {
			if cost, broken := p.Cost(world); !done || cost != optimum || broken > 0 {
				t.Fatalf("%s, seed %d: cost %v with %d broken, want %v", method, seed, cost, broken, optimum)
			}
		}
		checkMarginals := func(method string, done bool, got []float64) {
			if !done || !floats.EqualApprox(got, want, 1e-9) {
				t.Fatalf("%s, seed %d: got %v, want %v", method, seed, got, want)
			}
		}
		settled, _ := hard.Settle(t.Context(), p)
		world, marginals := slices.Clone(settled.World), make([]float64, variables)
		checkWorld("branching", Branch(t.Context(), p, world, math.MaxInt32), world)
		checkMarginals("enumeration", Enumerate(t.Context(), p, optimum, marginals, math.MaxInt32), marginals)

		planned := e.Plan(p, math.MaxInt32)
		e.Best(settled.World)
		checkWorld("elimination", planned, settled.World)
		e.Sum(marginals, nil)
		checkMarginals("elimination", planned, marginals)
	}
}
