package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"espalier"
)

func newLearnCommand(global *options) *cobra.Command {
	var out, examples string
	command := &cobra.Command{
		Use:   "learn",
		Short: "Learn rules and weights from the ontology, your decisions and examples",
		Long: `Learn looks at the candidates of the last run. It takes as right those that the ontology holds, that you
accepted, or that the examples list, and writes rules and weights to rules.pl in the working folder.
The next grow uses that file. You may edit it: learning again keeps what you wrote.
New is-a rules and weights are only used if they make fewer errors on decisions that they did not see.

The examples are a CSV or TSV table with the columns subject and object. Positives alone suffice;
an optional column label takes 1 or 0, and an optional column predicate names a property.`,
		Example: `  espalier learn
  espalier learn --examples members.csv`,
		Args: cobra.NoArgs,
		RunE: withFolder(&out, global, func(command *cobra.Command, _ []string, folder *espalier.Folder) error {
			outcome, err := folder.Learn(command.Context(), examples)
			if err != nil {
				return err
			}
			last := "Nothing has changed."
			if outcome.Copied {
				last = "Wrote the built-in rules to " + outcome.Path + ", for you to edit. Nothing was learned, so no fact will change."
			} else if outcome.Changed {
				last = "Wrote " + outcome.Path + ". Run 'espalier grow' again to use it, or 'espalier decide --undo' to take it back."
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), outcome.Report+last)
			return err
		}),
	}
	addOutFlag(command, &out)
	command.Flags().StringVar(&examples, "examples", "", "a `table` of names and their classes")
	return command
}
