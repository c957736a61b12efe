package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"espalier"
	"espalier/internal/run/grow"
	"espalier/internal/run/learn"
	"espalier/internal/store"
)

func newLearnCommand(global *options) *cobra.Command {
	var out, examples string
	command := &cobra.Command{
		Use:   "learn",
		Short: "Learn rules and weights from the ontology, your decisions and examples",
		Long: `Learn looks at the candidates of the last run. It takes as right those that the ontology holds, that you
accepted, or that the examples list, and writes rules and weights to rules.pl in the working folder.
The next grow uses that file. You may edit it: learning again keeps what you wrote.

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
			_, err = fmt.Fprintf(command.OutOrStdout(), "%sWrote %s. Run 'espalier grow' again to use it.\n", outcome.Report, outcome.Path)
			return err
		}),
	}
	addOutFlag(command, &out)
	command.Flags().StringVar(&examples, "examples", "", "a `table` of names and their classes")
	return command
}

// learnAndWeigh is what the review page's button does.
func learnAndWeigh(ctx context.Context, st *store.Store, jobs int) (string, error) {
	if _, err := learn.Folder(ctx, st, "", jobs); err != nil {
		return "", err
	}
	summary, err := grow.Reweigh(ctx, st, jobs)
	changes := summary.Changes
	return fmt.Sprintf("Learned from your decisions. Facts newly added: %d. No longer added: %d.", changes.Gained, changes.Lost), err
}
