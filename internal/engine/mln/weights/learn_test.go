package weights

import (
	"math"
	"math/rand/v2"
	"testing"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/sample"
)

// planted makes a network with known weights for a feature, a bias and an implication, and labels some of one of its worlds.
// Links stay within blocks of variables.
func planted(variables, block, labels int, theta []float64) Task {
	random := rand.New(rand.NewPCG(1, 2))
	task := Task{Problem: &cnf.Problem{}, Start: make([]float64, len(theta))}
	add := func(template int32, scale float64, literals ...cnf.Literal) {
		task.Problem.Add(scale, literals...)
		task.Templates = append(task.Templates, template)
	}
	for variable := range int32(variables) {
		add(0, random.NormFloat64(), cnf.Pos(variable))
		add(1, 1, cnf.Pos(variable))
		for range random.IntN(4) {
			other := variable - variable%int32(block) + random.Int32N(int32(block))
			add(2, 1, cnf.Neg(other), cnf.Pos(variable))
		}
		if variable%20 == 1 {
			add(Fixed, cnf.Hard, cnf.Neg(variable-1), cnf.Neg(variable))
		}
	}
	truth := task.Problem.Clone()
	for index, template := range task.Templates {
		if template != Fixed {
			truth.SetWeight(index, truth.Weight(index)*theta[template])
		}
	}
	chain := sample.New(truth, make([]bool, variables), nil, 7)
	for range 40 {
		chain.Step()
	}
	for _, variable := range random.Perm(variables)[:labels] {
		task.Labels = append(task.Labels, cnf.Is(int32(variable), chain.World[variable]))
	}
	return task
}

func TestRecoversPlantedWeights(t *testing.T) {
	want := []float64{1.5, -0.5, 1}
	for _, test := range []struct {
		name                     string
		variables, block, labels int
		within                   float64
	}{
		{"small components, all labelled", 8000, 4, 8000, 0.12},
		{"small components, some labelled", 12000, 4, 4000, 0.2},
		{"one component, all labelled", 5000, 5000, 5000, 0.15},
		{"one component, some labelled", 5000, 5000, 2500, 0.2},
	} {
		got, err := Learn(t.Context(), planted(test.variables, test.block, test.labels, want), Options{Samples: 240})
		t.Logf("%s: %.2f", test.name, got)
		for template := range want {
			if err != nil || math.Abs(got[template]-want[template]) > test.within {
				t.Errorf("%s: got %.2f, %v; want %v", test.name, got, err, want)
			}
		}
	}
}

func TestWithoutLabelsThePriorStands(t *testing.T) {
	task := planted(100, 4, 0, []float64{1, 1, 1})
	task.Start[2] = 0.7
	if got, err := Learn(t.Context(), task, Options{}); err != nil || got[0] != 0 || got[2] != 0.7 {
		t.Errorf("got %v, %v", got, err)
	}
}

func BenchmarkFewLabels(b *testing.B) {
	task := planted(270_000, 270_000, 400, []float64{1.5, -0.5, 1})
	for b.Loop() {
		theta, _ := Learn(b.Context(), task, Options{})
		b.Logf("%.2f", theta)
	}
}
