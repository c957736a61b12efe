package mln

import (
	"bytes"
	"errors"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"espalier/internal/base/fault"
	"espalier/internal/base/sharedtest"
	"espalier/internal/engine/mln/syntax"
)

func unpack(t testing.TB, set string) string {
	return filepath.Join(sharedtest.Unpack(t, "data/logic/mln-"+set+".tar.gz"), "mln-"+set)
}

// A reference task comes with what its data's README measured: the cost of the world in which every unknown atom is
// false, which pins down the meaning of a cost, and the most that ours may be.
type referenceTask struct {
	set, model, evidence, query string
	allFalse, most              float64
}

func referenceTasks() []referenceTask {
	return []referenceTask{
		{"rc", "prog.mln", "evidence.db", "category", 9173.00, 5141.245},
		{"uwcse", "prog-alchemy.mln", "evidence.db", "advisedBy", 18141.08, 17483},
		{"cora", "cora.mln", "fold1-evidence.db", "SameBib,SameAuthor,SameTitle,SameVenue", 12644.00, 12383.6},
	}
}

func (r referenceTask) inference(t testing.TB) Inference {
	folder := unpack(t, r.set)
	return Inference{
		Source:   Source{Model: filepath.Join(folder, r.model), Query: []string{r.query}},
		Evidence: []string{filepath.Join(folder, r.evidence)},
	}
}

func TestReferenceTasks(t *testing.T) {
	for _, reference := range referenceTasks() {
		task := reference.inference(t)
		network, _, err := task.Ground(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if cost, _ := network.Problem.Cost(make([]bool, network.Problem.Variables())); math.Abs(cost-reference.allFalse) > 0.005 {
			t.Errorf("%s: all false costs %v, want %v", reference.set, cost, reference.allFalse)
		}
		answer := mustInfer(t, task)
		if cost, _ := answer.Cost.Float64(); cost > reference.most || reference.set == "rc" && !answer.Optimal {
			t.Errorf("%s: %s; want at most %v", reference.set, answer.Summary(), reference.most)
		}
	}
}

func BenchmarkReferenceTasks(b *testing.B) {
	for _, reference := range referenceTasks() {
		b.Run(reference.set, func(b *testing.B) {
			task := reference.inference(b)
			for b.Loop() {
				cost, _ := mustInfer(b, task).Cost.Float64()
				b.ReportMetric(cost, "cost")
			}
		})
	}
}

func TestSmokingMarginals(t *testing.T) {
	t.Chdir(unpack(t, "tutorial"))
	answer := mustInfer(t, Inference{
		Source:   Source{Model: "learned/smoking-out.mln", Query: []string{"Smokes,Cancer"}},
		Evidence: []string{"tutorial-data/smoking/smoking-test.db"}, Marginals: true,
	})
	exact, err := os.ReadFile("learned/smoking-test.exact")
	fields := strings.Fields(string(exact))
	if err != nil || len(fields) != 2*len(answer.Atoms) {
		t.Fatalf("got %v, %v", answer.Atoms, err)
	}
	for i, got := range answer.Atoms {
		if want, _ := strconv.ParseFloat(fields[2*i+1], 64); got.Atom != fields[2*i] || math.Abs(got.Value-want) > 1e-6 {
			t.Errorf("got %v, want %s %v", got, fields[2*i], want)
		}
	}
}

func TestEveryModelIsReadOrRefused(t *testing.T) {
	refusals := map[string]string{
		"robotmap.mln": "real-valued", "marketing.mln": "utilities", "seg.mln": "i+1", "test-constants.mln": "no predicate",
	}
	for _, set := range []string{"tutorial", "tuffy-small", "webkb"} {
		err := filepath.WalkDir(unpack(t, set), func(path string, _ os.DirEntry, err error) error {
			if filepath.Ext(path) == ".mln" {
				_, got := syntax.ReadModel(path)
				want, refused := refusals[filepath.Base(path)]
				f, isFault := errors.AsType[*fault.Error](got)
				saysWhy := isFault && strings.Contains(f.Message, want)
				if refused != (got != nil) || refused && !saysWhy {
					t.Errorf("%s: got %v, want %q", path, got, want)
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// The hidden Markov model of the tutorial has "!" and "+", and its learned weights must read the lights.
func TestTrafficLights(t *testing.T) {
	t.Chdir(unpack(t, "tutorial"))
	source := Source{Model: "tutorial-mlns/hmm/traffic.mln", Query: []string{"State"}}
	source.Model = mustLearn(t, Training{Source: source, Worlds: [][]string{{"tutorial-data/traffic/traffic-train.db"}}})
	var got bytes.Buffer
	err := mustInfer(t, Inference{Source: source, Evidence: []string{"tutorial-data/traffic/traffic-test.db"}}).WriteAtoms(&got)
	if want := "State(Drive,0)\nState(Slow,1)\nState(Stop,2)\n"; err != nil || got.String() != want {
		t.Errorf("got %q, %v", got.String(), err)
	}
}

// This model has a far-off mode in which students have every advisor. A learner that never visits it expects over a
// thousand true atoms, where the data has 35.
func TestLearnedWeightsExpectWhatTheDataHolds(t *testing.T) {
	t.Chdir(unpack(t, "uwcse"))
	model, err := os.ReadFile("prog.mln")
	if err != nil {
		t.Fatal(err)
	}
	unweighted := regexp.MustCompile(`(?m)^-?[0-9.]+ +`).ReplaceAllString(string(model), "")
	source := Source{Model: writeFile(t, "m.mln", unweighted), Query: []string{"advisedBy"}}
	source.Model = mustLearn(t, Training{Source: source, Worlds: [][]string{{"areas/ai-evidence.db", "areas/ai-truth.db"}}})
	task := Inference{Source: source, Evidence: []string{"areas/ai-evidence.db"}, Marginals: true}
	task.Samples, task.Effort = 100, 0.2
	expected := 0.0
	for _, atom := range mustInfer(t, task).Atoms {
		expected += atom.Value
	}
	if expected < 25 || expected > 50 {
		t.Errorf("%.0f atoms are expected to be true", expected)
	}
}
