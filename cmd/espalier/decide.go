package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"espalier/internal/base/atomicfile"
	"espalier/internal/curate"
	"espalier/internal/output/publish"
	"espalier/internal/serve/worklist"
	"espalier/internal/store"
)

func newDecideCommand(*options) *cobra.Command {
	var out, exportTo string
	var undo bool
	command := &cobra.Command{
		Use:   "decide FILE",
		Short: "Take decisions from a table, export them, or undo",
		Long: `Decide reads a CSV or TSV table with the columns id and decision, such as an edited facts.tsv
or what --export wrote. A decision is accept, reject or undecided; a row without one is left alone.
The optional columns rename, move_to, merge_with, switch_to and map_to correct an accepted fact.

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
		RunE: withStore(&out, func(command *cobra.Command, args []string, st *store.Store) error {
			switch {
			case exportTo == "-":
				return curate.Export(command.OutOrStdout(), st)
			case exportTo != "":
				return atomicfile.Write(exportTo, func(w io.Writer) error { return curate.Export(w, st) })
			case undo:
				return recordStep(command, st, (*worklist.Desk).Undo)
			}
			entries, err := curate.Read(args[0])
			if err != nil {
				return err
			}
			return recordStep(command, st, func(d *worklist.Desk, ctx context.Context) (worklist.Outcome, error) {
				return d.Import(ctx, args[0], entries)
			})
		}),
	}
	addOutFlag(command, &out)
	command.Flags().StringVar(&exportTo, "export", "", "write all decisions, sorted, to this `file` (- for standard output)")
	command.Flags().BoolVar(&undo, "undo", false, "take back the last step, of this command or of the review page")
	command.MarkFlagsMutuallyExclusive("export", "undo")
	return command
}

func recordStep(command *cobra.Command, st *store.Store, step func(*worklist.Desk, context.Context) (worklist.Outcome, error)) error {
	d, err := worklist.Open(command.Context(), st)
	if err != nil {
		return err
	}
	outcome, err := step(d, command.Context())
	if err != nil {
		return err
	}
	fmt.Fprintln(command.OutOrStdout(), outcome.Message)
	written, err := publish.FromStore(command.Context(), st)
	printKept(command, written)
	return err
}

func printKept(command *cobra.Command, written publish.Outcome) {
	for _, path := range written.Kept {
		command.PrintErrf("warning: a file that you edited was kept as %s\n", path)
	}
}
