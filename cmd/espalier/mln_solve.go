package main

import (
	"github.com/spf13/cobra"

	"espalier/internal/engine/mln"
	"espalier/internal/engine/mln/maxsat"
)

func newMLNSolveCommand(global *options) *cobra.Command {
	var search maxsat.Options
	var asJSON bool
	command := &cobra.Command{
		Use:   "solve FILE.wcnf",
		Short: "Solve a weighted MaxSAT problem",
		Long: `Reads weighted CNF in the old or the new format of the MaxSAT Evaluations, or plain DIMACS CNF.
Prints the cost ("o"), whether it is proven optimal ("s") and a digit for each variable ("v").
If hard clauses clash, the command names them and fails.`,
		Example: `  espalier mln solve problem.wcnf
  espalier mln solve problem.wcnf --effort 10 --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if err := checkEffort(search.Effort); err != nil {
				return err
			}
			search.Jobs = global.jobs
			answer, err := mln.Solve(command.Context(), args[0], search)
			if err != nil {
				return err
			}
			return printAnswer(command, answer, asJSON, answer.WriteSolution)
		},
	}
	addSearchFlags(command, &search)
	command.Flags().BoolVar(&asJSON, "json", false, "print atoms, cost and optimal as JSON")
	return command
}
