package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"espalier/internal/engine/ilp"
)

type ilpOptions struct {
	settings                     []string
	positives, negatives         string
	testPositives, testNegatives string
	folds                        int
	asJSON                       bool
}

// ilpReport is what the command prints. With folds, the theory is that of all examples and the counts are summed.
type ilpReport struct {
	Theory []string      `json:"theory"`
	Rules  []ilpRule     `json:"rules"`
	Folds  int           `json:"folds,omitempty"`
	Train  ilp.Confusion `json:"train"`
	Test   ilp.Confusion `json:"test"`
}

type ilpRule struct {
	Length    int     `json:"length"`
	Positives int     `json:"positives"`
	Negatives int     `json:"negatives"`
	Precision float64 `json:"precision"`
}

func newILPCommand(global *options) *cobra.Command {
	var chosen ilpOptions
	command := &cobra.Command{
		Use:   "ilp FILE",
		Short: "Learn Prolog rules from an Aleph or GILPS task",
		Long: `Learn Horn clauses from examples, background knowledge and mode declarations, and print them as Prolog.

FILE is an Aleph .b file, with its .f and .n files beside it or given by --pos and --neg,
or a GILPS .pl file with example/2 or example/3 facts.

--set overrides the file's settings and takes either tool's names: engine, theory_construction,
evalfn, clauselength, nodes, i, noise, minpos, minacc, samplesize and more (see docs/ilp.md).`,
		Example: `  espalier ilp flies.b
  espalier ilp flies.b --set evalfn=coverage --set clauselength=4 --folds 4
  espalier ilp flies.b --test-pos test.f --test-neg test.n --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return runILP(command, args[0], chosen, global.jobs)
		},
	}
	flags := command.Flags()
	flags.StringArrayVar(&chosen.settings, "set", nil, "a setting, as `NAME=VALUE`; may be repeated")
	flags.StringVar(&chosen.positives, "pos", "", "`file` of positive examples")
	flags.StringVar(&chosen.negatives, "neg", "", "`file` of negative examples")
	flags.StringVar(&chosen.testPositives, "test-pos", "", "`file` of positive examples to test on")
	flags.StringVar(&chosen.testNegatives, "test-neg", "", "`file` of negative examples to test on")
	flags.IntVar(&chosen.folds, "folds", 0, "cross-validate on `N` folds; 1 turns off what the file asks for")
	flags.BoolVar(&chosen.asJSON, "json", false, "print JSON")
	command.MarkFlagsMutuallyExclusive("folds", "test-pos")
	command.MarkFlagsMutuallyExclusive("folds", "test-neg")
	return command
}

func runILP(command *cobra.Command, path string, chosen ilpOptions, jobs int) error {
	task, err := ilp.Load(path, chosen.positives, chosen.negatives)
	if err != nil {
		return err
	}
	if err := chosen.apply(task, command.Flags().Changed("folds")); err != nil {
		return usageError{err}
	}
	for _, warning := range task.Warnings() {
		fmt.Fprintln(command.ErrOrStderr(), "warning:", warning)
	}
	heldOut, err := ilp.ReadExamples(chosen.testPositives, chosen.testNegatives)
	if err != nil {
		return err
	}
	theory, err := ilp.Learn(command.Context(), task, jobs, heldOut...)
	if err != nil {
		return err
	}
	report := ilpReport{Theory: []string{}, Rules: []ilpRule{}, Train: theory.Train, Test: theory.Test}
	if task.Settings.Folds > 1 && len(heldOut) == 0 {
		validation, err := ilp.CrossValidate(command.Context(), task, task.Settings.Folds, jobs)
		if err != nil {
			return err
		}
		report.Folds, report.Train, report.Test = task.Settings.Folds, validation.Train, validation.Test
	}
	return report.write(command.OutOrStdout(), theory, chosen.asJSON)
}

// apply lays the command line's settings over the file's.
func (o ilpOptions) apply(task *ilp.Task, hasFolds bool) error {
	for _, setting := range o.settings {
		name, value, found := strings.Cut(setting, "=")
		if !found {
			return fmt.Errorf("--set %s: write NAME=VALUE", setting)
		}
		if err := task.Settings.Set(strings.TrimSpace(name), strings.TrimSpace(value)); err != nil {
			return err
		}
	}
	if hasFolds {
		if o.folds < 1 {
			return errors.New("--folds must be at least 1")
		}
		task.Settings.Folds = o.folds
	}
	return nil
}

func (r ilpReport) write(out io.Writer, theory *ilp.Theory, asJSON bool) error {
	if asJSON {
		for _, rule := range theory.Rules {
			r.Theory = append(r.Theory, rule.String())
			r.Rules = append(r.Rules, ilpRule{rule.Length(), rule.Positives, rule.Negatives, rule.Precision()})
		}
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(r)
	}
	text := theory.String()
	if len(theory.Rules) == 0 {
		text = "% No rule is good enough. Try a lower minacc or minpos, or a higher noise, clauselength or i.\n"
	}
	text += fmt.Sprintf("%% Training: %v\n", theory.Train)
	if r.Folds > 0 {
		text += fmt.Sprintf("%% Test, summed over %d folds: %v\n", r.Folds, r.Test)
	} else if r.Test != (ilp.Confusion{}) {
		text += fmt.Sprintf("%% Test: %v\n", r.Test)
	}
	_, err := io.WriteString(out, text)
	return err
}
