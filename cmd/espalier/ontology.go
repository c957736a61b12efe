package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
)

func newOntologyCommand(*options) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "ontology FILE...",
		Short: "Show what is understood of an ontology",
		Long: `Reads an ontology and its imports as grow would, and says what it holds.

It takes Turtle, N-Triples, RDF/XML, JSON-LD, OWL/XML, OWL functional and Manchester syntax, OBO,
and a CSV or TSV table of terms and parents. The content decides the syntax, and a file may be
gzipped. Imports come from catalog-v001.xml and neighbouring files, never from the network.`,
		Example: `  espalier ontology garden.ttl
  espalier ontology garden.ttl --json`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			ont, err := load.Files(paths...)
			if err != nil {
				return err
			}
			for _, warning := range ont.Warnings() {
				command.PrintErrln("warning:", warning)
			}
			if asJSON {
				encoder := json.NewEncoder(command.OutOrStdout())
				encoder.SetIndent("", "  ")
				return encoder.Encode(ont.Summarise())
			}
			return printOntology(command.OutOrStdout(), ont.Summarise())
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func printOntology(out io.Writer, summary ontology.Summary) error {
	var text strings.Builder
	line := func(name string, value any) { fmt.Fprintf(&text, "%-16s%v\n", name, value) }
	for _, file := range summary.Files {
		line("file", fmt.Sprintf("%s (%s)", file.Path, file.Syntax))
	}
	for _, iri := range summary.IRIs {
		line("ontology", iri)
	}
	line("classes", summary.Classes)
	line("individuals", summary.Individuals)
	line("properties", summary.Properties)
	line("obsolete", summary.Obsolete)
	line("foreign", summary.Foreign)
	line("synonyms", summary.Synonyms)
	line("definitions", summary.Definitions)
	if len(summary.Imported) > 0 {
		var sources []string
		for _, source := range slices.Sorted(maps.Keys(summary.Imported)) {
			sources = append(sources, fmt.Sprintf("%s %d", source, summary.Imported[source]))
		}
		line("imported", strings.Join(sources, ", "))
	}
	line("is-a links", summary.IsA)
	line("disjoint pairs", summary.Disjoint)
	line("relations", summary.Relations)
	line("other axioms", summary.Axioms)
	if len(summary.Top) > 0 {
		line("top classes", strings.Join(summary.Top, ", "))
	}
	_, err := io.WriteString(out, text.String())
	return err
}
