package main

import (
	"errors"

	"github.com/spf13/cobra"

	"espalier/internal/engine/mln"
)

func newMLNInferCommand(global *options) *cobra.Command {
	var task mln.Inference
	var asJSON bool
	command := &cobra.Command{
		Use:   "infer MODEL --evidence DB... --query PREDICATE,...",
		Short: "Find the most probable world, or each atom's probability",
		Long: `Prints the query atoms that the evidence leaves unknown and that are true in the most probable
world, or, with --marginals, each of them with its probability.

A predicate that has evidence and is not queried is closed: its unlisted atoms are false.
All others are open. If hard formulas clash, the command names them and fails.`,
		Example: `  espalier mln infer smoking.mln --evidence test.db --query Smokes,Cancer
  espalier mln infer smoking.mln --evidence test.db --query 'Cancer(Ida)' --marginals --json`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if err := checkEffort(task.Effort); err != nil {
				return err
			}
			if task.Samples < 0 {
				return usageError{errors.New("--samples cannot be negative")}
			}
			if len(args) > 1 && len(task.Evidence) == 0 {
				return usageError{errors.New("name one model, and the evidence with --evidence")}
			}
			task.Evidence = append(task.Evidence, args[1:]...)
			task.Model, task.Jobs, task.WithFalse = args[0], global.jobs, asJSON
			answer, err := mln.Infer(command.Context(), task)
			if err != nil {
				return err
			}
			return printAnswer(command, answer, asJSON, answer.WriteAtoms)
		},
	}
	addSourceFlags(command, &task.Source)
	addSearchFlags(command, &task.Options.Options)
	flags := command.Flags()
	flags.StringSliceVar(&task.Evidence, "evidence", nil, "the .db `files`")
	flags.BoolVar(&task.Marginals, "marginals", false, "print probabilities")
	flags.IntVar(&task.Samples, "samples", 0, "the `number` of worlds to draw where marginals are not exact (default: by size)")
	flags.BoolVar(&asJSON, "json", false, "print atoms, cost and optimal as JSON")
	return command
}
