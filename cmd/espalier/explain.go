package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"espalier/internal/serve/worklist"
	"espalier/internal/store"
)

func newExplainCommand(*options) *cobra.Command {
	var out string
	var limit int
	command := &cobra.Command{
		Use:   "explain ID|TERM",
		Short: "Say why a fact was added or not",
		Long: `Explain prints a fact's status, its sentences, the rules that accepted it, the facts that
support it and the constraints that bar it, with the decisions applied.

Given a term (a label, synonym, CURIE or IRI), it explains the facts that name it:
first its parents, then the other facts about it, then those that point to it.`,
		Example: `  espalier explain "tawny owl"
  espalier explain --limit 0 bird`,
		Args: cobra.MinimumNArgs(1),
		RunE: withStore(&out, func(command *cobra.Command, args []string, st *store.Store) error {
			d, err := worklist.Open(command.Context(), st)
			if err != nil {
				return err
			}
			ids, err := d.Find(strings.Join(args, " "))
			if err != nil {
				return err
			}
			return printExplanations(command, d, ids, limit)
		}),
	}
	addOutFlag(command, &out)
	command.Flags().IntVar(&limit, "limit", 20, "explain at most this `number` of facts; 0 means all")
	return command
}

func printExplanations(command *cobra.Command, d *worklist.Display, ids []string, limit int) error {
	out, style := styled(command.OutOrStdout())
	separator := ""
	for i, id := range ids {
		if i == limit && limit > 0 {
			command.PrintErrf("\n%d more facts name it; --limit 0 explains all.\n", len(ids)-limit)
			break
		}
		explanation, err := d.Explain(id)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprint(out, separator, explanation.Text(style)); err != nil {
			return err
		}
		separator = "\n"
	}
	return nil
}
