package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"espalier/internal/base/atomicfile"
	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/output/export"
	"espalier/internal/store"
)

type exportFlags struct {
	out, format, to   string
	statuses, classes []string
	filter            export.Filter
}

func newExportCommand(global *options) *cobra.Command {
	var flags exportFlags
	command := &cobra.Command{
		Use:   "export",
		Short: "Write the facts in another tool's format",
		Long: `Export writes the last run's facts, with your decisions, to standard output or to a file.

  turtle, rdfxml  an OWL module, with evidence on each axiom
  obo             OBO 1.4
  skos            a SKOS thesaurus in Turtle
  robot           a ROBOT template in CSV
  kgcl            changes in the Knowledge Graph Change Language
  sssom           mappings to parents and to WordNet senses
  neo4j           nodes.csv and relationships.csv, by default in the working folder's neo4j/
  jsonl, tsv      one fact a line, best first

Unless --status says otherwise, jsonl and tsv hold all facts, and the others the added ones.`,
		Example: `  espalier export --format obo --to additions.obo
  espalier export --format tsv --status candidate --class bird --min-probability 0.6`,
		Args: cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) (err error) {
			if p := flags.filter.MinProbability; !(p >= 0 && p <= 1) {
				return errors.New("--min-probability must be from 0 to 1")
			}
			flags.format = strings.ToLower(flags.format)
			if flags.filter.Statuses, err = export.ParseStatuses(flags.statuses); err != nil {
				return err
			}
			return export.CheckFormat(flags.format)
		},
		RunE: withStore(&flags.out, func(command *cobra.Command, _ []string, st *store.Store) error {
			result, run, err := curate.Load(command.Context(), st)
			if err != nil {
				return err
			}
			if flags.filter.Classes, err = export.FindClasses(result, run.Header, flags.classes); err != nil {
				return err
			}
			return flags.write(command, result, export.Options{Header: run.Header, Filter: flags.filter, Jobs: global.jobs}, run.Ontologies)
		}),
	}
	addOutFlag(command, &flags.out)
	command.Flags().StringVar(&flags.format, "format", "turtle", "the format's `name`: "+strings.Join(export.Formats(), ", "))
	command.Flags().StringVar(&flags.to, "to", "", "write to this `path`, a folder for neo4j")
	command.Flags().StringSliceVar(&flags.statuses, "status", nil, "only facts of these `statuses`: added, known, candidate, rejected or all")
	command.Flags().StringArrayVar(&flags.classes, "class", nil, "only facts under this class: a `label`, CURIE or IRI; may be repeated")
	command.Flags().Float64Var(&flags.filter.MinProbability, "min-probability", 0, "only facts of at least this `probability`")
	offer(command, "format", export.Formats()...)
	offer(command, "status", "added", "known", "candidate", "rejected", "all")
	return command
}

func (f exportFlags) write(command *cobra.Command, result *fact.Result, options export.Options, ontologies []string) error {
	write := func(w io.Writer) error { return export.Write(w, f.format, result, options) }
	switch {
	case f.format == export.Neo4j && f.to == "-":
		return usageError{errors.New("neo4j takes two files; give --to a folder")}
	case f.format == export.Neo4j:
		nodes, relationships, err := export.WriteNeo4j(cmp.Or(f.to, filepath.Join(f.out, export.Neo4j)), result, options)
		if err == nil {
			fmt.Fprintf(command.OutOrStdout(), "%s\n%s\n", nodes, relationships)
		}
		return err
	case f.to == "" || f.to == "-":
		return write(command.OutOrStdout())
	}
	if err := export.CheckTarget(f.to, append(ontologies, filepath.Join(f.out, store.FileName))); err != nil {
		return err
	}
	return atomicfile.Write(f.to, write)
}
