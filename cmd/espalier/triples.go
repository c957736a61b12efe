package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"espalier/internal/language/annotate"
	"espalier/internal/openie/listing"
)

func newTriplesCommand(global *options) *cobra.Command {
	var input, format string
	command := &cobra.Command{
		Use:   "triples FILE",
		Short: "List the open relations that a text states",
		Long: `Writes what each sentence says as subject, relation and object, with a confidence.

  tsv     short triples, one for each member of a list, under a header: line (the sentence's
          number), subject, relation, object, confidence and marks. The marks are negated, modal,
          attributed and supposed; a triple that has one is not asserted.
  jsonl   the same, with the sentence
  tabbed  one whole tuple for each clause, with no header: sentence, confidence, relation, arguments

With --input lines, each line is one sentence. FILE may be compressed; - is standard input.`,
		Example: `  echo "Lentils contain iron, folate and zinc." | espalier triples -
  espalier triples chapter.txt | espalier score -`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			chosen := listing.Options{Input: annotate.Input(input), Format: listing.Format(format), Jobs: global.jobs}
			if chosen.Input != annotate.Text && chosen.Input != annotate.Lines {
				return usageError{errors.New("--input must be text or lines")}
			}
			if !slices.Contains([]listing.Format{listing.TSV, listing.Tabbed, listing.JSONL}, chosen.Format) {
				return usageError{errors.New("--format must be tsv, tabbed or jsonl")}
			}
			return listing.File(command.Context(), command.OutOrStdout(), args[0], chosen)
		},
	}
	command.Flags().StringVar(&input, "input", "text", "the file's `form`: text or lines")
	command.Flags().StringVar(&format, "format", "tsv", "the output's `form`: tsv, tabbed or jsonl")
	return command
}
