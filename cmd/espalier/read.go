package main

import (
	"runtime"

	"github.com/spf13/cobra"

	"espalier/internal/document/source"
	"espalier/internal/run/grow"
	"espalier/internal/run/reading"
	"espalier/internal/run/shard"
	"espalier/internal/run/spark"
)

func newReadCommand(global *options) *cobra.Command {
	var ontologies, classes []string
	command := &cobra.Command{
		Use:   "read [flags] [INPUT]...",
		Short: "Read documents into a shard of observations, for a run on many machines",
		Long: `Runs the per-document stage of grow as a filter. It takes JSON Lines on standard input, or any
INPUT that grow takes, and writes a shard of observations to standard output.

'espalier grow --observations' weighs any number of shards, in any order, with the same result as
reading their documents itself. Give both commands the same --ontology and --class.

A document that cannot be read is named, here and again by grow, and the exit status is 3.`,
		Example: `  espalier read --class bird --part 1/2 < part-1.jsonl > shards/1.jsonl
  espalier read --class bird --part 2/2 notes/ | gzip > shards/2.jsonl.gz
  espalier grow --class bird --observations shards`,
	}
	addScopeFlags(command, &ontologies, &classes)
	// 'espalier spark' ships the ontology and classes in this file. Spark would retry a task that ends with status 3.
	job := command.Flags().String("spark-job", "", "")
	command.Flags().Lookup("spark-job").Hidden = true
	var parts []shard.Part
	command.Flags().Func("part", "this shard is `N/COUNT` of the job, so that grow names any that is missing", func(text string) error {
		part, err := shard.ParsePart(text)
		parts = []shard.Part{part}
		return err
	})
	command.RunE = func(command *cobra.Command, args []string) error {
		var stage *reading.Stage
		var err error
		if *job != "" {
			stage, err = spark.LoadJob(*job, global.jobs)
		} else {
			stage, err = openStage(command, &ontologies, &classes, global.jobs)
		}
		if err != nil {
			return err
		}
		files := []source.File{source.Lines()}
		if len(args) > 0 {
			if files, err = grow.FindDocuments(expandWildcards(runtime.GOOS, args), stage.Scope.Ontology.Files); err != nil {
				return err
			}
		}
		partial := false
		err = shard.Write(command.Context(), command.OutOrStdout(), stage, files, func(skipped reading.Record) {
			printSkipped(command.ErrOrStderr(), grow.NameSkipped(skipped.Source, skipped.ID), skipped.Problem)
			partial = true
		}, parts...)
		if err == nil && partial && *job == "" {
			return errPartial
		}
		return err
	}
	return command
}

// openStage loads what the scope flags, or else the project file, name.
func openStage(command *cobra.Command, ontologies, classes *[]string, jobs int) (*reading.Stage, error) {
	if _, err := applyProject(command, "ontology", "class"); err != nil {
		return nil, err
	}
	ont, err := reading.LoadOntology(*ontologies)
	if err != nil {
		return nil, err
	}
	return reading.NewStage(ont, *classes, jobs)
}
