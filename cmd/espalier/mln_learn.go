package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"espalier/internal/engine/mln"
)

func newMLNLearnCommand() *cobra.Command {
	var training mln.Training
	var train []string
	var separate bool
	command := &cobra.Command{
		Use:   "learn MODEL --train DB... --query PREDICATE,...",
		Short: "Learn a model's weights",
		Long: `Prints the model with the weights that make the query's atoms in the training data most probable.
A weight in the model is the starting point and the prior's mean.

If the data lists only true atoms of a query predicate, its other atoms are false. If it lists
false ones too, the others are unknown, so a few labels are enough. "?" marks one atom as unknown.`,
		Example: `  espalier mln learn smoking.mln --train train.db --query Smokes,Cancer > learned.mln
  espalier mln learn smoking.mln --train train.db --query Cancer --prior-deviation 0.5`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if len(train) == 0 {
				return usageError{errors.New("name the training data with --train")}
			}
			if !(training.Deviation >= 1e-3 && training.Deviation <= 1e6) || training.Samples < 0 {
				return usageError{errors.New("--prior-deviation must be from 0.001 to 1000000, and --samples cannot be negative")}
			}
			training.Model = args[0]
			for _, files := range slices.Concat(train, args[1:]) {
				training.Worlds = append(training.Worlds, strings.Split(files, ","))
			}
			if !separate {
				training.Worlds = [][]string{slices.Concat(training.Worlds...)}
			}
			learned, err := mln.Learn(command.Context(), training)
			if err != nil {
				return err
			}
			for _, note := range learned.Notes {
				fmt.Fprintln(command.ErrOrStderr(), note)
			}
			return learned.Write(command.OutOrStdout())
		},
	}
	addSourceFlags(command, &training.Source)
	flags := command.Flags()
	flags.StringArrayVar(&train, "train", nil, "the .db `files`, which together describe one world")
	flags.BoolVar(&separate, "separate", false, "take each training file, or group joined by commas, as a world of its own")
	flags.BoolVar(&training.NoUnitFormulas, "no-unit-formulas", false, "add no unit formula for a query predicate that lacks one")
	flags.Float64Var(&training.Deviation, "prior-deviation", 2, "the standard `deviation` of the Gaussian prior on each weight")
	flags.IntVar(&training.Samples, "samples", 0, "the `number` of worlds to draw where sums are not exact (default: by size)")
	flags.Uint64Var(&training.Seed, "seed", 0, "the `number` from which random choices follow")
	return command
}
