package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"espalier/internal/engine/mln"
	"espalier/internal/engine/mln/ground"
	"espalier/internal/engine/mln/maxsat"
)

func newMLNCommand(global *options) *cobra.Command {
	command := &cobra.Command{
		Use:   "mln",
		Short: "Infer and learn with Markov logic",
		Long: `Runs the Markov logic engine that selects Espalier's facts on models of your own:
Alchemy's .mln and .db files, and weighted CNF.`,
		Example: `  espalier mln learn smoking.mln --train train.db --query Smokes,Cancer > learned.mln
  espalier mln infer learned.mln --evidence test.db --query Smokes,Cancer --marginals`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return usageError{errors.New("name a command: infer, learn or solve")}
		},
	}
	command.AddCommand(newMLNInferCommand(global), newMLNLearnCommand(), newMLNSolveCommand(global))
	return command
}

// addSourceFlags gives a command the query and what goes with it.
func addSourceFlags(command *cobra.Command, source *mln.Source) {
	flags := command.Flags()
	flags.StringArrayVar(&source.Query, "query", nil, "the `predicates` asked for, separated by commas")
	flags.StringVar(&source.QueryFile, "query-file", "", "a `file` with one predicate or atom of the query a line")
	flags.StringSliceVar(&source.Open, "open", nil, "`predicates` whose unlisted atoms are unknown")
	flags.StringSliceVar(&source.Closed, "closed", nil, "`predicates` whose unlisted atoms are false")
	gigabytes := flags.Float64("max-memory", ground.DefaultMaxMemory/1e9, "refuse a ground network that needs more `GB` than this")
	command.MarkFlagsOneRequired("query", "query-file")
	command.PreRunE = func(*cobra.Command, []string) error {
		if !(*gigabytes > 0 && *gigabytes <= 64) {
			return errors.New("--max-memory must be above 0 and at most 64")
		}
		source.MaxMemory = max(int64(*gigabytes*1e9), 1)
		return nil
	}
}

// addSearchFlags gives a command the settings of the search for the best world.
func addSearchFlags(command *cobra.Command, search *maxsat.Options) {
	command.Flags().Uint64Var(&search.Seed, "seed", 0, "the `number` from which random choices follow")
	command.Flags().Float64Var(&search.Effort, "effort", 1, "search this many `times` as long where no exact method applies")
}

func checkEffort(effort float64) error {
	if !(effort > 0 && effort <= 1e6) {
		return usageError{errors.New("--effort must be above 0 and at most 1000000")}
	}
	return nil
}

// printAnswer writes an answer, and fails if its hard clauses clash.
func printAnswer(command *cobra.Command, answer *mln.Answer, asJSON bool, asText func(io.Writer) error) error {
	if asJSON {
		return errors.Join(answer.WriteJSON(command.OutOrStdout()), answer.Err())
	}
	if err := errors.Join(asText(command.OutOrStdout()), answer.Err()); err != nil {
		return err
	}
	_, err := fmt.Fprintln(command.ErrOrStderr(), answer.Summary())
	return err
}
