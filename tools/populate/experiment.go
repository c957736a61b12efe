package main

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"espalier/internal/engine/ilp"
	"espalier/internal/run/learn"
	"espalier/internal/weigh/rules"
)

const paperModes = `
:- set(theory_construction, incremental).
:- set(evalfn, compression).
:- set(clause_length, 8).
:- set(nodes, 1000).
:- modeh(1, is_a(+token, +class)).
:- modeb(1, t_next(+token, -token)).
:- modeb(1, t_pos(+token, #value)).
:- modeb(1, t_ner(+token, #value)).
:- modeb(1, t_orth(+token, #value)).
:- modeb(1, t_type(+token, #value)).
:- modeb(1, t_length(+token, #value)).
:- modeb(1, t_wnsim(+token, +class, #value)).
`

// usesWordNet lists the predicates whose values WordNet decides.
var usesWordNet = []string{
	"t_wnsim", "wordnet", "similar", "siblings", "rival", "unrivalled", "t_known", "t_breadth", "t_modifier", "whole_name",
}

func withoutWordNet(modes string) string {
	var kept strings.Builder
	for line := range strings.Lines(modes) {
		if !slices.ContainsFunc(usesWordNet, func(name string) bool { return strings.Contains(line, " "+name+"(") }) {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

// compare prints a class's rows: the paper's predicates and settings, then ours.
func compare(ctx context.Context, class string, sentences int, examples []rules.Example, showRules bool) error {
	var all ilp.Confusion
	for _, example := range examples {
		if example.Right {
			all.TP++
		} else {
			all.FP++
		}
	}
	fmt.Printf("%s: %d sentences, %d true and %d false candidates; accepting all gives F1 %.3f\n", class, sentences, all.TP, all.FP, all.F1())
	for _, setup := range [][2]string{{"paper", paperModes}, {"ours", rules.Modes}} {
		var folds [2][]float64
		fmt.Printf("  %-6s", setup[0])
		for i, modes := range []string{withoutWordNet(setup[1]), setup[1]} {
			task, err := rules.NewTask(modes, examples)
			if err != nil {
				return err
			}
			validation, err := ilp.CrossValidate(ctx, task, learn.Folds, runtime.GOMAXPROCS(0))
			if err != nil {
				return err
			}
			for _, theory := range validation.Theories {
				folds[i] = append(folds[i], theory.Test.F1())
			}
			test := validation.Test
			fmt.Printf("  %s WordNet P %.3f R %.3f F1 %.3f", []string{"without", "with"}[i], test.Precision(), test.Recall(), test.F1())
		}
		fmt.Printf("  paired t-test p = %.3f\n", pairedT(folds[0], folds[1]))
		if showRules {
			if err := printRules(ctx, setup[1], examples); err != nil {
				return err
			}
		}
	}
	return nil
}

func printRules(ctx context.Context, modes string, examples []rules.Example) error {
	task, err := rules.NewTask(modes, examples)
	if err != nil {
		return err
	}
	theory, err := ilp.Learn(ctx, task, runtime.GOMAXPROCS(0))
	if err == nil {
		fmt.Print(theory)
	}
	return err
}

// pairedT gives the two-sided p-value of the folds' differences.
func pairedT(a, b []float64) float64 {
	differences := make([]float64, len(a))
	for i := range a {
		differences[i] = b[i] - a[i]
	}
	mean, deviation := stat.MeanStdDev(differences, nil)
	if mean == 0 {
		return 1
	}
	n := float64(len(a))
	return 2 * distuv.StudentsT{Sigma: 1, Nu: n - 1}.Survival(math.Abs(mean)/(deviation/math.Sqrt(n)))
}
