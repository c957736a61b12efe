package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"espalier"
	"espalier/internal/output/export"
)

type exportFlags struct {
	out, format, to string
	statuses        []string
	filter          espalier.Filter
}

func newExportCommand(global *options) *cobra.Command {
	var flags exportFlags
	command := &cobra.Command{
		Use:   "export",
		Short: "Write the facts in another tool's format",
		Long: `Export writes the last run's facts, with your decisions, to standard output or to a file.

  turtle, rdfxml  an OWL module, with evidence on each axiom
  obo             OBO 1.4
  obographs       OBO Graphs JSON
  skos            a SKOS thesaurus in Turtle
  robot           a ROBOT template in CSV
  kgcl            changes in the Knowledge Graph Change Language
  sssom           mappings to parents and to WordNet senses
  neo4j           nodes.csv and relationships.csv, by default in the working folder's neo4j/
  requests        a table of the new terms that belong in an imported ontology
  jsonl, tsv      one fact a line, best first

Unless --status says otherwise, the last three draw on all facts, and the others on the added ones.`,
		Example: `  espalier export --format obo --to additions.obo
  espalier export --format tsv --status candidate --class bird --min-probability 0.6`,
		Args: cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error {
			if p := flags.filter.MinProbability; !(p >= 0 && p <= 1) {
				return errors.New("--min-probability must be from 0 to 1")
			}
			flags.format = strings.ToLower(flags.format)
			statuses, err := export.ParseStatuses(flags.statuses)
			if err != nil {
				return err
			}
			for _, status := range statuses {
				flags.filter.Statuses = append(flags.filter.Statuses, espalier.Status(status))
			}
			return export.CheckFormat(flags.format)
		},
		RunE: withFolder(&flags.out, global, flags.write),
	}
	addOutFlag(command, &flags.out)
	command.Flags().StringVar(&flags.format, "format", "turtle", "the format's `name`: "+strings.Join(export.Formats(), ", "))
	command.Flags().StringVar(&flags.to, "to", "", "write to this `path`, a folder for neo4j")
	command.Flags().StringSliceVar(&flags.statuses, "status", nil,
		"only facts of these `statuses`: added, known, candidate, rejected or all")
	command.Flags().StringArrayVar(&flags.filter.Classes, "class", nil,
		"only facts under this class: a `label`, CURIE or IRI; may be repeated")
	command.Flags().Float64Var(&flags.filter.MinProbability, "min-probability", 0, "only facts of at least this `probability`")
	command.Flags().BoolVar(&flags.filter.Accepted, "accepted", false, "only what you accepted, with the parents that its new terms need")
	offer(command, "format", export.Formats()...)
	offer(command, "status", "added", "known", "candidate", "rejected", "all")
	return command
}

func (f *exportFlags) write(command *cobra.Command, _ []string, folder *espalier.Folder) error {
	folder.Warn = func(warning string) { fmt.Fprintln(command.ErrOrStderr(), "warning:", warning) }
	switch {
	case f.format == export.Neo4j && f.to == "-":
		return usageError{errors.New("neo4j takes two files; give --to a folder")}
	case f.format != export.Neo4j && (f.to == "" || f.to == "-"):
		return folder.Export(command.Context(), command.OutOrStdout(), f.format, f.filter)
	}
	files, err := folder.ExportTo(command.Context(), f.to, f.format, f.filter)
	if len(files) > 1 {
		fmt.Fprintln(command.OutOrStdout(), strings.Join(files, "\n"))
	}
	return err
}
