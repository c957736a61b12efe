package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"espalier"
)

func newSplitCommand(global *options) *cobra.Command {
	var out string
	var split espalier.Split
	var undo bool
	command := &cobra.Command{
		Use:   "split NAME",
		Short: "Part two things that a run took for one",
		Long: `Split gives some mentions of a named thing to another, with all that their sentences say, and weighs again.
Choose the mentions by their document, their sentence or how they are written, or by several of these.
Splits are kept in splits.tsv in the working folder, and hold for later runs.`,
		Example: `  espalier split Belgium --into "Belgium (kingdom)" --document orchard.md`,
		Args:    cobra.ExactArgs(1),
		RunE: withFolder(&out, global, func(command *cobra.Command, args []string, folder *espalier.Folder) (err error) {
			done := fmt.Sprintf("Split “%s” from “%s”. See it with 'espalier explain'.", split.Into, args[0])
			if split.Name = args[0]; undo {
				done, err = fmt.Sprintf("Took back the split of “%s”.", args[0]), folder.Rejoin(command.Context(), args[0])
			} else {
				err = folder.Split(command.Context(), split)
			}
			if err == nil {
				_, err = fmt.Fprintln(command.OutOrStdout(), done)
			}
			return err
		}),
	}
	addOutFlag(command, &out)
	flags := command.Flags()
	flags.StringVar(&split.Into, "into", "", "the `name` of the other thing, which may be one that exists")
	flags.StringVar(&split.Document, "document", "", "take the mentions in the document with this `id` or file name")
	flags.StringVar(&split.Sentence, "sentence", "", "take the mentions in sentences that have these `words`")
	flags.StringVar(&split.Written, "written", "", "take the mentions that are written as this `text`")
	flags.BoolVar(&undo, "undo", false, "take back the splits that made NAME")
	command.MarkFlagsOneRequired("into", "undo")
	command.MarkFlagsMutuallyExclusive("into", "undo")
	return command
}
