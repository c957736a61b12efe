package main

import (
	"bufio"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"espalier/internal/base/cache"
	"espalier/internal/base/table"
	"espalier/internal/ontology/load"
	"espalier/internal/weigh/place"
)

func newPlaceCommand(global *options) *cobra.Command {
	var ontologies []string
	var asJSON bool
	command := &cobra.Command{
		Use:   "place FILE",
		Short: "Say where requested terms belong",
		Long: `Says of each term in a table whether the ontology has it under another name, and where it belongs.

FILE is CSV or TSV with the column term, and optionally definition and sentence. A definition helps
most. The answers come in the same order, as TSV: the existing term if one is likely, the best parent
with its probability and reason, and the next best parents. --json gives up to ten parents.`,
		Example: `  espalier place --ontology garden.ttl requests.csv
  espalier place --json requests.csv`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			requests, err := place.ReadRequests(args[0])
			if err != nil {
				return err
			}
			ont, err := load.FilesOrWordNet(ontologies)
			if err != nil {
				return err
			}
			for _, warning := range ont.Warnings() {
				command.PrintErrln("warning:", warning)
			}
			placer := place.New(ont, place.Options{Jobs: global.jobs, CacheDir: cache.UserFolder(), Thorough: true})
			placements, err := placer.Placements(command.Context(), requests)
			if err != nil {
				return err
			}
			_ = placer.Save() // A cache that cannot be written costs the next run some seconds, and nothing else.
			if asJSON {
				return printPlacementLines(command.OutOrStdout(), placements)
			}
			return printPlacementTable(command.OutOrStdout(), placements)
		},
	}
	command.Flags().StringArrayVar(&ontologies, "ontology", nil, "an ontology `file` (default WordNet)")
	command.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each term")
	return command
}

func printPlacementLines(out io.Writer, placements []place.Placement) error {
	buffered := bufio.NewWriter(out)
	lines := json.NewEncoder(buffered)
	lines.SetEscapeHTML(false)
	for _, p := range placements {
		if err := lines.Encode(p); err != nil {
			return err
		}
	}
	return buffered.Flush()
}

func printPlacementTable(out io.Writer, placements []place.Placement) error {
	const otherParents = 2
	rows := table.NewWriter(out)
	rows.Write("term", "same_as", "same_probability", "parent", "probability", "reason", "other_parents", "same_as_iri", "parent_iri")
	odds := func(t place.Choice) string {
		if t.IRI == "" {
			return ""
		}
		return strconv.FormatFloat(t.Probability, 'f', 2, 64)
	}
	for _, p := range placements {
		var same, parent place.Choice
		var others []string
		if p.SameAs != nil {
			same = *p.SameAs
		}
		for i, next := range p.Parents[:min(len(p.Parents), 1+otherParents)] {
			if i == 0 {
				parent = next
			} else if next.Probability >= 0.01 {
				others = append(others, next.Label+" ("+odds(next)+")")
			}
		}
		rows.Write(p.Term, same.Label, odds(same), parent.Label, odds(parent), parent.Reason, strings.Join(others, "; "), same.IRI, parent.IRI)
	}
	return rows.Flush()
}
