package mln

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"espalier/internal/engine/mln/syntax"
)

func writeFile(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func mustInfer(t testing.TB, task Inference) *Answer {
	t.Helper()
	answer, err := Infer(t.Context(), task)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

// mustLearn gives the path of the learned model.
func mustLearn(t testing.TB, training Training) string {
	t.Helper()
	learned, err := Learn(t.Context(), training)
	if err != nil {
		t.Fatal(err)
	}
	var text bytes.Buffer
	if err := learned.Write(&text); err != nil {
		t.Fatal(err)
	}
	return writeFile(t, "learned.mln", text.String())
}

// Each expected probability is worked out by hand from Alchemy's rules.
func TestMeaningOfFormulas(t *testing.T) {
	const declarations = "t = {A, B}\nP(t)\nQ(t)\nE(t, t)\nOne(t!)\n"
	e := math.E
	for _, test := range []struct {
		formulas, evidence, atom string
		want                     float64
	}{
		{"", "", "P(A)", 0.5},
		{"-1 P(x)", "", "P(A)", 1 / (1 + e)},
		{"1 P(+x)", "", "P(A)", e / (1 + e)},
		{"1 P(x) ^ Q(x)", "", "P(A)", (e + 1) / (e + 3)},
		{"2 P(x) <=> Q(x)", "Q(A)", "P(A)", e / (1 + e)},
		{"-1 P(x) v Q(x)", "", "P(A)", 2 / (e + 3)},
		{"1 E(x, y) => P(x)", "E(A, A)\nE(A, B)", "P(A)", e * e / (1 + e*e)},
		{"1 E(x, x) => P(x)", "E(A, B)\nE(B, B)", "P(A)", 0.5},
		{"1 E(x, y) ^ x != y => P(x)", "E(A, A)\nE(A, B)", "P(A)", e / (1 + e)},
		{"1 x = y => P(x)", "", "P(A)", e / (1 + e)},
		{"1 EXIST y E(x, y) => P(x)", "E(A, A)\nE(A, B)", "P(A)", e / (1 + e)},
		{"1 Q(x) => P(x)", "?Q(A)", "P(A)", 2 * e / (3*e + 1)},
		{"EXIST x P(x).", "", "P(A)", 2.0 / 3},
		{"EXIST x P(x) ^ Q(x).", "", "P(A)", 5.0 / 7},
		{"1 One(A)", "", "One(A)", e / (1 + e)},
		{"", "One(B)", "One(A)", 0},
	} {
		answer := mustInfer(t, Inference{
			Source:   Source{Model: writeFile(t, "m.mln", declarations+test.formulas), Query: []string{test.atom}},
			Evidence: []string{writeFile(t, "e.db", test.evidence)}, Marginals: true,
		})
		if len(answer.Atoms) != 1 || math.Abs(answer.Atoms[0].Value-test.want) > 1e-9 {
			t.Errorf("%q given %q: got %v, want %v", test.formulas, test.evidence, answer.Atoms, test.want)
		}
	}
}

func TestLearnRecoversPlantedWeights(t *testing.T) {
	const people, model = 6000, "Drinks(person)\nSmokes(person)\nCancer(person)\nDrinks(x) => Smokes(x)\nSmokes(x) => Cancer(x)\n"
	want := []float64{1.2, 1.5, 0.3, -1}
	// With a share of labels left out, false atoms are listed and the others are unknown.
	for _, share := range []float64{1, 0.6} {
		random := rand.New(rand.NewPCG(3, 4))
		var data strings.Builder
		for person := range people {
			drinks := random.IntN(2)
			var masses [4]float64
			total := 0.0
			for state := range masses {
				smokes, cancer := state&1, state>>1
				total += math.Exp(want[0]*float64(1-drinks&^smokes) + want[1]*float64(1-smokes&^cancer) +
					want[2]*float64(smokes) + want[3]*float64(cancer))
				masses[state] = total
			}
			state := 0
			for draw := random.Float64() * total; masses[state] < draw; {
				state++
			}
			fmt.Fprintf(&data, "%sDrinks(P%d)\n", "!"[drinks:], person)
			for bit, name := range []string{"Smokes", "Cancer"} {
				if value := state >> bit & 1; share == 1 && value == 1 || share < 1 && random.Float64() < share {
					fmt.Fprintf(&data, "%s%s(P%d)\n", "!"[value:], name, person)
				}
			}
		}
		learned, err := syntax.ReadModel(mustLearn(t, Training{
			Source: Source{Model: writeFile(t, "m.mln", model), Query: []string{"Smokes,Cancer"}},
			Worlds: [][]string{{writeFile(t, "train.db", data.String())}},
		}))
		if err != nil || len(learned.Formulas) != len(want) {
			t.Fatal(learned, err)
		}
		for i, formula := range learned.Formulas {
			if math.Abs(formula.Weight-want[i]) > 0.2 {
				t.Errorf("share %v: got %s, want %v", share, formula.Format(nil), want[i])
			}
		}
	}
}
