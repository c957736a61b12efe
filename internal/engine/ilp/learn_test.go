package ilp

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"espalier/internal/engine/prolog"
)

// newTask makes a task of Prolog text whose examples are facts of example/2.
func newTask(t testing.TB, text string, settings ...string) *Task {
	t.Helper()
	task := NewTask(prolog.NewProgram())
	err := task.Program.Consult("task.pl", text)
	if err == nil {
		task.Examples, err = weightedExamples(task.Program, "task.pl")
	}
	if err != nil {
		t.Fatal(err)
	}
	set(t, task, settings...)
	return task
}

func set(t testing.TB, task *Task, settings ...string) {
	t.Helper()
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		if err := task.Settings.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
}

func mustLearn(t testing.TB, task *Task, jobs int) *Theory {
	t.Helper()
	theory, err := Learn(t.Context(), task, jobs)
	if err != nil {
		t.Fatal(err)
	}
	return theory
}

func clauses(theory *Theory) string {
	var lines []string
	for _, rule := range theory.Rules {
		lines = append(lines, rule.String())
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

const grandmothers = `
:- modeh(1, gran(+person, +person)). :- modeb(*, parent(+person, -person)). :- modeb(1, female(+person)).
parent(ann, bob). parent(ann, cat). parent(bob, dan). parent(bob, eve). parent(cat, fay). parent(eve, gus).
parent(hal, bob). parent(ida, jon). parent(jon, kim). parent(fay, lou).
female(ann). female(cat). female(eve). female(fay). female(ida). female(kim).
example(gran(ann, dan), 1). example(gran(ann, eve), 1). example(gran(ann, fay), 1). example(gran(ida, kim), 1). example(gran(cat, lou), 1).
example(gran(hal, dan), -1). example(gran(hal, eve), -1). example(gran(bob, gus), -1).
example(gran(ann, bob), -1). example(gran(ann, gus), -1). example(gran(ida, dan), -1). example(gran(cat, eve), -1).
`

func TestEveryEngineFindsTheRule(t *testing.T) {
	for _, engine := range []string{"topdown", "progolem"} {
		for _, construction := range []string{"incremental", "global"} {
			for _, evalfn := range []string{"compression", "coverage", "accuracy", "precision", "laplace"} {
				task := newTask(t, grandmothers, "engine="+engine, "theory_construction="+construction, "evalfn="+evalfn, "noise=0")
				theory := mustLearn(t, task, 1)
				if len(theory.Rules) != 1 || theory.Rules[0].Length() != 4 || theory.Train != (Confusion{TP: 5, TN: 7}) {
					t.Errorf("%s, %s, %s gives\n%v%v", engine, construction, evalfn, theory, theory.Train)
				}
			}
		}
	}
}

func TestSettingsLimitTheRules(t *testing.T) {
	for settings, want := range map[string]Confusion{
		"noise=0":                 {TP: 5, TN: 7},
		"noise=0 clause_length=3": {FN: 5, TN: 7},
		"noise=0 minpos=6":        {FN: 5, TN: 7},
		"noise=0 i=1":             {FN: 5, TN: 7},
		"noise=0 nodes=1":         {FN: 5, TN: 7},
		"noise=3 clauselength=3 evalfn=coverage minpos=5":    {TP: 5, FP: 3, TN: 4},
		"noise=0.3 clauselength=3 evalfn=coverage minpos=5":  {FN: 5, TN: 7},
		"minacc=0.6 clauselength=3 evalfn=coverage minpos=5": {TP: 5, FP: 3, TN: 4},
	} {
		if got := mustLearn(t, newTask(t, grandmothers, strings.Fields(settings)...), 1); got.Train != want {
			t.Errorf("%s gives\n%v%v", settings, got, got.Train)
		}
	}
}

func TestDeterminationsLimitTheBody(t *testing.T) {
	theory := mustLearn(t, newTask(t, grandmothers+":- determination(gran/2, parent/2).", "minacc=0.5", "evalfn=coverage"), 1)
	if got := clauses(theory); got == "" || strings.Contains(got, "female") {
		t.Errorf("got %q", got)
	}
}

func TestRecursion(t *testing.T) {
	text := ":- mode(*, reach(+node, +node)). :- modeb(*, edge(+node, -node)).\n"
	for i := range 7 {
		text += fmt.Sprintf("edge(%d, %d).\n", i, i+1)
		for j := range 8 {
			text += fmt.Sprintf("example(reach(%d, %d), %d).\n", i, j, map[bool]int{true: 1, false: -1}[i < j])
		}
	}
	theory := mustLearn(t, newTask(t, text, "noise=0", "clauselength=3"), 1)
	if theory.Train.Accuracy() != 1 || !strings.Contains(clauses(theory), "reach(A, B) :- edge(A, C), reach(C, B).") {
		t.Errorf("got\n%v%v", theory, theory.Train)
	}
}

func TestLoopingBackgroundGivesAMessage(t *testing.T) {
	_, err := Learn(t.Context(), newTask(t, grandmothers+"female(X) :- female(X)."), 1)
	if !errors.Is(err, prolog.ErrLimit) || !strings.HasPrefix(err.Error(), "task.pl:9:1: the proof of female/1") {
		t.Errorf("got %v", err)
	}
}

func TestCancellingStopsLearning(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := CrossValidate(ctx, newTask(t, grandmothers), 3, 2); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// tokenTask makes candidates with about 30 facts each. Three rules decide their labels, of which 5% are then flipped.
func tokenTask(t testing.TB, candidates int) *Task {
	t.Helper()
	const attributes = 14
	text := ":- modeh(1, ok(+token)). :- modeb(1, next(+token, -token)).\n"
	var names [attributes]string
	for a := range names {
		names[a] = fmt.Sprint("a", a)
		text += fmt.Sprintf(":- modeb(1, %s(+token, #value)).\n", names[a])
	}
	task := newTask(t, text)
	draw := rand.New(rand.NewPCG(1, 2))
	for n := range candidates {
		var values [2][attributes]int
		for token := range values {
			for a, name := range names {
				values[token][a] = draw.IntN(2 + a*a/4)
				task.Program.AddFact(name, prolog.Int(2*n+token), prolog.Int(values[token][a]))
			}
		}
		task.Program.AddFact("next", prolog.Int(2*n), prolog.Int(2*n+1))
		own, next := values[0], values[1]
		right := own[0] == 0 && own[2] == 1 || own[3] == 2 && next[1] == 0 || own[7] == 3
		task.Examples = append(task.Examples, Example{Atom: prolog.Compound("ok", prolog.Int(2*n)), Negative: right == (draw.IntN(20) == 0)})
	}
	return task
}

func TestThreadsAndOrderNeverChangeTheTheory(t *testing.T) {
	task := tokenTask(t, 3*minParallel)
	set(t, task, "minpos=50", "nodes=300")
	one := mustLearn(t, task, 1)
	if len(one.Rules) != 3 || one.Train.Accuracy() < 0.94 {
		t.Errorf("got\n%v%v", one, one.Train)
	}
	slices.Reverse(task.Examples)
	if many := mustLearn(t, task, 3); many.String() != one.String() {
		t.Errorf("one thread gives\n%vthree give\n%v", one, many)
	}
}

func TestCrossValidationHoldsEachExampleOutOnce(t *testing.T) {
	task := tokenTask(t, 400)
	var texts []string
	for _, jobs := range []int{1, 3} {
		validation, err := CrossValidate(t.Context(), task, 5, jobs)
		if err != nil {
			t.Fatal(err)
		}
		right := 0
		for i, example := range task.Examples {
			if validation.Theories[validation.Folds[i]].Covers(i) != example.Negative {
				right++
			}
		}
		if test := validation.Test; test.TP+test.TN != right || test.FP+test.FN != 400-right || test.Accuracy() < 0.85 {
			t.Errorf("%d are right, but the counts are %v", right, test)
		}
		texts = append(texts, fmt.Sprint(validation.Theories))
	}
	if texts[0] != texts[1] {
		t.Errorf("one thread gives\n%s\nthree give\n%s", texts[0], texts[1])
	}
}

// BenchmarkCandidates builds 100,000 candidates over 2.9 million facts and learns from them with the defaults.
func BenchmarkCandidates(b *testing.B) {
	for b.Loop() {
		theory := mustLearn(b, tokenTask(b, 100_000), 1)
		b.ReportMetric(theory.Train.Accuracy(), "accuracy")
		b.ReportMetric(float64(len(theory.Rules)), "rules")
	}
}
