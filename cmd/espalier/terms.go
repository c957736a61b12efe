package main

import (
	"bufio"
	"cmp"
	"encoding/json"

	"github.com/spf13/cobra"

	"espalier"
)

func newTermsCommand(global *options) *cobra.Command {
	var out string
	command := &cobra.Command{
		Use:   "terms",
		Short: "Print the new terms as JSON Lines",
		Long: `Prints the rows of terms.tsv for a program: one JSON object a line, best first, with your decisions applied.
Synonyms and sources are lists, and iri and parent_iri are added.`,
		Example: `  espalier terms > terms.jsonl`,
		Args:    cobra.NoArgs,
		RunE: withFolder(&out, global, func(command *cobra.Command, _ []string, folder *espalier.Folder) error {
			buffered := bufio.NewWriter(command.OutOrStdout())
			lines := json.NewEncoder(buffered)
			lines.SetEscapeHTML(false)
			for term, err := range folder.Terms(command.Context()) {
				if err == nil {
					err = lines.Encode(term)
				}
				if err != nil {
					return cmp.Or(err, buffered.Flush())
				}
			}
			return buffered.Flush()
		}),
	}
	addOutFlag(command, &out)
	return command
}
