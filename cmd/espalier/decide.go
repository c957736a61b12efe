package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"espalier"
)

func newDecideCommand(global *options) *cobra.Command {
	var out, exportTo string
	var undo bool
	command := &cobra.Command{
		Use:   "decide FILE",
		Short: "Take decisions from a table, export them, or undo",
		Long: `Decide reads a CSV or TSV table with the columns id and decision, such as an edited terms.tsv or
facts.tsv, or what --export wrote. A decision is accept, reject, reject term (the fact's subject, in every
fact) or undecided; a row without one is left alone. The optional columns rename, move_to, merge_with,
switch_to, map_to and reword correct an accepted fact. In terms.tsv, edit the term, its parent, its
synonyms or its definition in place, and accept the row.

It records the whole table or, if a row is at fault, none of it. Then it writes additions.ttl and the
folder's other files again. Decisions outlive every later run.`,
		Example: `  espalier decide reviewed.csv
  espalier decide --export decisions.tsv
  espalier decide --undo`,
		Args: func(_ *cobra.Command, args []string) error {
			if byFlag := undo || exportTo != ""; len(args) > 1 || byFlag == (len(args) == 1) {
				return errors.New("give one table of decisions, or --export FILE, or --undo")
			}
			return nil
		},
		RunE: withFolder(&out, global, func(command *cobra.Command, args []string, folder *espalier.Folder) (err error) {
			var outcome espalier.Outcome
			switch {
			case exportTo == "-":
				return folder.WriteDecisions(command.Context(), command.OutOrStdout())
			case exportTo != "":
				return folder.WriteDecisionsTo(command.Context(), exportTo)
			case undo:
				outcome, err = folder.Undo(command.Context())
			default:
				outcome, err = folder.DecideFrom(command.Context(), args[0])
			}
			printOutcome(command, outcome)
			return err
		}),
	}
	addOutFlag(command, &out)
	command.Flags().StringVar(&exportTo, "export", "", "write all decisions, sorted, to this `file` (- for standard output)")
	command.Flags().BoolVar(&undo, "undo", false, "take back the last step, of this command, of learn or of the review page")
	command.MarkFlagsMutuallyExclusive("export", "undo")
	return command
}

func printOutcome(command *cobra.Command, outcome espalier.Outcome) {
	if outcome.Message != "" {
		fmt.Fprintln(command.OutOrStdout(), outcome.Message)
	}
	printKept(command, outcome.Kept)
}

func printKept(command *cobra.Command, paths []string) {
	for _, path := range paths {
		command.PrintErrf("warning: a file that you edited was kept as %s\n", path)
	}
}
