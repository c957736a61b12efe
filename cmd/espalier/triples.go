package main

import (
	"github.com/spf13/cobra"

	"espalier/internal/language/annotate"
	"espalier/internal/language/openie/listing"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/filling"
)

func newTriplesCommand(global *options) *cobra.Command {
	chosen := listing.Options{Input: annotate.Text, Format: listing.TSV}
	var ontologies []string
	command := &cobra.Command{
		Use:   "triples FILE",
		Short: "List the relations that a text states",
		Long: `Writes what each sentence says as subject, relation and object, with a confidence.

  tsv     short triples, one for each member of a list, under a header: line (the sentence's
          number), subject, relation, object, confidence and marks. The marks are negated, modal,
          attributed and supposed; a triple that has one is not asserted.
  jsonl   the same, with the sentence
  tabbed  one whole tuple for each clause, with no header: sentence, confidence, relation, arguments

With --input lines, each line is one sentence. FILE may be compressed; - is standard input.

With --ontology, it lists what the text says in the ontology's own properties, with full names
and with values in XML Schema's forms. Each line of --input lines is then a text of its own.`,
		Example: `  echo "Lentils contain iron, folate and zinc." | espalier triples -
  espalier triples notes/visitors.txt | espalier score -`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			chosen.Jobs = global.jobs
			if len(ontologies) > 0 {
				ont, err := load.Files(ontologies...)
				if err != nil {
					return err
				}
				whole, err := scope.Resolve(ont, nil)
				if err != nil {
					return err
				}
				chosen.NewReader = filling.ForListing(whole).NewLister
			}
			return listing.File(command.Context(), command.OutOrStdout(), args[0], chosen)
		},
	}
	command.Flags().StringArrayVar(&ontologies, "ontology", nil, "an ontology `file`, in whose properties to list")
	addChoiceFlag(command, &chosen.Input, "input", "the file's `form`", annotate.Text, annotate.Lines)
	addChoiceFlag(command, &chosen.Format, "format", "the output's `form`", listing.TSV, listing.Tabbed, listing.JSONL)
	return command
}
