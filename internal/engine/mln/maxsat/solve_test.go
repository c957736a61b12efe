package maxsat

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/cnftest"
	"espalier/internal/engine/mln/hard"
)

func smallProblem(seed uint64) *cnf.Problem {
	random := rand.New(rand.NewPCG(seed, 1))
	variables := 1 + random.IntN(10)
	return cnftest.Random(random, cnftest.Shape{
		Variables: variables, Clauses: random.IntN(6 * variables), Longest: 2 + random.IntN(6),
		Hard: 0.3 * float64(random.IntN(2)) * random.Float64(), Negative: 0.3 * float64(random.IntN(2)),
	})
}

func mustSolve(t testing.TB, p *cnf.Problem, options Options) Result {
	t.Helper()
	result, err := Solve(t.Context(), p, options)
	if err != nil {
		t.Fatal(err)
	}
	if _, broken := p.Cost(result.World); broken > len(result.Clashes) {
		t.Fatalf("%d hard clauses are broken, with %d clashes", broken, len(result.Clashes))
	}
	return result
}

func TestSolveEqualsBruteForce(t *testing.T) {
	for seed := range uint64(2000) {
		p := smallProblem(seed)
		result, want := mustSolve(t, p, Options{}), cnftest.Optimum(p)
		if clash := math.IsInf(want, 1); clash != (len(result.Clashes) > 0) || !clash && (result.Cost != want || !result.Optimal) {
			t.Fatalf("seed %d: got %+v, want cost %v", seed, result, want)
		}
	}
}

// Elimination would hide a fault in the other steps, so each is checked alone.
func TestEachStepKeepsTheOptimum(t *testing.T) {
	steps := map[string]func(p *cnf.Problem, world []bool) cnf.Assignment{
		"dominance": func(p *cnf.Problem, _ []bool) cnf.Assignment {
			known := cnf.NewAssignment(p)
			fixDominant(p, known)
			return known
		},
		"roof duality": func(p *cnf.Problem, world []bool) cnf.Assignment {
			known, _ := fixByRoofDuality(t.Context(), p, world)
			return known
		},
		"search": func(p *cnf.Problem, world []bool) cnf.Assignment {
			improve(t.Context(), p, world, 0, 400*p.Size())
			known := cnf.NewAssignment(p)
			for variable, value := range world {
				known[cnf.Is(int32(variable), value)] = true
			}
			return known
		},
	}
	for name, step := range steps {
		// Search promises no optimum, only to keep the hard clauses. It may miss a few.
		misses := 0
		if name == "search" {
			misses = 4
		}
		for seed := range uint64(1500) {
			settled, _ := hard.Settle(t.Context(), smallProblem(seed))
			settled.Forced.Apply(settled.World)
			cnf.Split(settled.Problem, settled.Forced, settled.Problem.Matters).Each(t.Context(), 1, func() func(*cnf.Part) bool {
				return func(part *cnf.Part) bool {
					fixed := part.Clone()
					for literal, holds := range step(&part.Problem, cnf.Gather(part, settled.World, nil)) {
						if holds {
							fixed.AddHard(cnf.Literal(literal))
						}
					}
					got, want := cnftest.Optimum(fixed), cnftest.Optimum(&part.Problem)
					if got != want && misses > 0 && !math.IsInf(got, 1) {
						misses--
					} else if got != want {
						t.Errorf("%s, seed %d: the optimum went from %v to %v", name, seed, want, got)
					}
					return true
				}
			})
		}
	}
}

func TestImplicationsAreSolvedExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	p := &cnf.Problem{}
	const variables = 5000
	for variable := range int32(variables) {
		p.Add(float64(random.IntN(9)-4), cnf.Pos(variable))
		for range 4 {
			p.Add(0.75, cnf.Neg(variable), cnf.Pos(random.Int32N(variables)))
		}
	}
	if !mustSolve(t, p, Options{}).Optimal {
		t.Error("the answer is not proven")
	}
}

func TestJobsNeverChangeTheWorld(t *testing.T) {
	// Several components that need search.
	random, p := rand.New(rand.NewPCG(1, 1)), &cnf.Problem{}
	for block := range int32(8) {
		pick := func() cnf.Literal { return cnf.Is(300*block+random.Int32N(300), random.IntN(2) == 0) }
		for range 3000 {
			p.Add(random.Float64(), pick(), pick(), pick())
		}
	}
	one, four := mustSolve(t, p, Options{Jobs: 1, Effort: 0.1}), mustSolve(t, p, Options{Jobs: 4, Effort: 0.1})
	if one.Optimal || !slices.Equal(one.World, four.World) {
		t.Errorf("optimal: %v, or the worlds differ", one.Optimal)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, cnftest.Selection(1000, 1), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkSelection(b *testing.B) {
	for _, facts := range []int{27_000, 270_000, 2_700_000} {
		b.Run(fmt.Sprint(facts), func(b *testing.B) {
			p := cnftest.Selection(facts, 1)
			for b.Loop() {
				result := mustSolve(b, p, Options{Jobs: 1})
				b.ReportMetric(result.Cost, "cost")
				b.Log(p.Variables(), "variables,", p.Clauses(), "clauses, optimal:", result.Optimal)
			}
		})
	}
}

// No exact rule applies to an assignment problem, and no single flip keeps its hard clauses.
func TestSearchFindsAPlantedAssignment(t *testing.T) {
	const side = 14
	random := rand.New(rand.NewPCG(5, 6))
	planted := random.Perm(side)
	p := &cnf.Problem{}
	for line := range int32(side) {
		var row, column []cnf.Literal
		for i := range int32(side) {
			for j := range i {
				p.AddHard(cnf.Neg(line*side+i), cnf.Neg(line*side+j))
				p.AddHard(cnf.Neg(i*side+line), cnf.Neg(j*side+line))
			}
			row, column = append(row, cnf.Pos(line*side+i)), append(column, cnf.Pos(i*side+line))
			price := 2 + random.IntN(30)
			if int(i) == planted[line] {
				price = 1
			}
			p.Add(float64(price), cnf.Neg(line*side+i))
		}
		p.AddHard(row...)
		p.AddHard(column...)
	}
	if got := mustSolve(t, p, Options{}).Cost; got != side {
		t.Errorf("got cost %v, want %v", got, side)
	}
}

func TestSelectionIsProvenOptimal(t *testing.T) {
	if !mustSolve(t, cnftest.Selection(30_000, 2), Options{}).Optimal {
		t.Error("the answer is not proven")
	}
}
