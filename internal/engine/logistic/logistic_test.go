package logistic

import (
	"maps"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.4f, want %.4f", what, got, want)
	}
}

func TestTrainRecoversTheWeightsThatMadeTheLabels(t *testing.T) {
	truth := Model{Bias: -0.5, "size": 1.5, "colour=red": -2}
	random := rand.New(rand.NewPCG(1, 2))
	examples := make([]Example, 8000)
	for i := range examples {
		features := &examples[i].Features
		features.Add(random.NormFloat64(), "size")
		features.FlagIf(random.IntN(2) == 0, "colour=", "red")
		examples[i].Label = random.Float64() < truth.Probability(features)
	}
	model := Train(examples, Options{})
	for name, weight := range truth {
		near(t, name, model[name], weight, 0.15)
	}
	if !maps.Equal(model, Train(examples, Options{})) {
		t.Error("a second training gave other weights")
	}
}

func TestPriorServesWhereExamplesAreSilent(t *testing.T) {
	prior := Model{"unseen": 2}
	near(t, "no examples", Train(nil, Options{Prior: prior})["unseen"], 2, 0)
	model := Train([]Example{{Label: true}, {Label: true}}, Options{Prior: prior})
	near(t, "unseen", model["unseen"], 2, 0)
	if model[Bias] <= 0 || model[Bias] > 5 {
		t.Errorf("bias = %v, want it positive and finite", model[Bias])
	}
}

func TestMeasures(t *testing.T) {
	scores, labels := []float64{0.9, 0.8, 0.8, 0.1}, []bool{true, false, true, false}
	near(t, "AUC", AUC(scores, labels), 0.875, 1e-9)
	_, gap := Calibration(scores, labels, 2)
	near(t, "calibration gap", gap, 0.15, 1e-9)
}

func TestParseNamesTheBadLine(t *testing.T) {
	if _, err := Parse("w.tsv", "# note\n1\ta\nb\n"); err == nil || !strings.HasPrefix(err.Error(), "w.tsv:3:") {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("# note\n0.5\tbias\r\n-2\tword=is rich in\n")
	f.Fuzz(func(t *testing.T, text string) {
		model, err := Parse("", text)
		if err != nil {
			return
		}
		var written strings.Builder
		if err := model.Write(&written); err != nil {
			t.Fatal(err)
		}
		again, err := Parse("", written.String())
		for name, weight := range model {
			if math.Abs(weight) < 1e9 && err == nil {
				near(t, name, again[name], weight, 1e-4)
			}
		}
	})
}

func TestDenseFeaturesWeighWhatNamedOnesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	named, dense := make([]Example, 500), make([]Example, 500)
	for i := range named {
		size, age := random.NormFloat64(), random.NormFloat64()
		named[i].Label = random.Float64() < Sigmoid(size-2*age)
		named[i].Features.Add(size, "size")
		dense[i] = Example{Features: named[i].Features.Clone(), Dense: []float64{age}, Label: named[i].Label}
		named[i].Features.Add(age, "age")
	}
	want := Train(named, Options{})
	model, weights := TrainDense(dense, Options{})
	near(t, "size", model["size"], want["size"], 1e-6)
	near(t, "age", weights[0], want["age"], 1e-6)
}
