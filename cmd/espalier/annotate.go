package main

import (
	"github.com/spf13/cobra"

	"espalier/internal/language/annotate"
)

func newAnnotateCommand(global *options) *cobra.Command {
	chosen := annotate.Options{Input: annotate.Text}
	var layers []string
	command := &cobra.Command{
		Use:   "annotate FILE",
		Short: "Show how English text is read, as CoNLL-U",
		Long: `Cuts a text into sentences and words, and writes their lemmas, Penn tags and dependency trees as CoNLL-U.
The last column holds named entities (NER=B-LOC), WordNet senses (Sense=02084071-n) and SpaceAfter=No.

With --input lines, each line is one sentence. With --input conllu, the file's sentences and words
are kept and its other columns are ignored. FILE may be compressed; - is standard input.
--layers tag, alone, uses a smaller tagger that is much faster and a little less right.`,
		Example: `  espalier annotate notes/visitors.txt > visitors.conllu
  echo "Herons and other birds eat fish." | espalier annotate --layers tag,parse -`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) (err error) {
			chosen.Jobs = global.jobs
			if chosen.Layers, err = annotate.ParseLayers(layers); err != nil {
				return usageError{err}
			}
			return annotate.File(command.Context(), command.OutOrStdout(), args[0], chosen)
		},
	}
	addChoiceFlag(command, &chosen.Input, "input", "the file's `form`", annotate.Text, annotate.Lines, annotate.CoNLLU)
	command.Flags().StringSliceVar(&layers, "layers", []string{"tag", "parse", "ner", "sense"},
		"the `layers` to write: tag, parse, ner or sense")
	offer(command, "layers", "tag", "parse", "ner", "sense")
	return command
}
