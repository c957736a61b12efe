package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"espalier/internal/run/spark"
)

func newSparkCommand(*options) *cobra.Command {
	var ontologies, classes []string
	var job spark.Submission
	command := &cobra.Command{
		Use:   "spark --master URL [flags] CORPUS SHARDS [-- SPARK_OPTION...]",
		Short: "Run 'espalier read' on an Apache Spark cluster",
		Long: `Submits the per-document stage to Spark, through spark-sql on PATH or in SPARK_HOME, and waits for it.
The program and the ontology are shipped with the job, so the workers need nothing installed.

CORPUS is a file, folder or glob of JSON Lines, and SHARDS a new folder. Both may be on any file system
that Spark reads. Then weigh the shards with 'espalier grow --observations'.`,
		Example: `  espalier spark --master spark://head:7077 --class bird '/data/corpus/*.jsonl.gz' /data/shards
  espalier spark --master yarn --ontology doid.obo hdfs:///pubmed hdfs:///shards -- --num-executors 50`,
	}
	addScopeFlags(command, &ontologies, &classes)
	command.Flags().StringVar(&job.Master, "master", "", "Spark's master `URL`, such as spark://head:7077, yarn or local[*]")
	command.Flags().IntVar(&job.Partitions, "partitions", 200, "the `number` of tasks and of shards; several for each core of the cluster")
	command.Flags().StringVar(&job.Program, "program", "",
		"ship this `file`: the same release, built for the workers' system (default this program)")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if dash := command.ArgsLenAtDash(); dash >= 0 {
			args, job.Arguments = args[:dash], args[dash:]
		}
		switch {
		case len(args) != 2:
			return usageError{errors.New("name the corpus and the folder for the shards")}
		case job.Master == "":
			return usageError{errors.New("name Spark's master with --master")}
		case job.Partitions < 1:
			return usageError{errors.New("--partitions must be at least 1")}
		case job.Program == "":
			if job.Program, err = os.Executable(); err != nil {
				return err
			}
		}
		job.Corpus, job.Shards, job.Log = args[0], args[1], command.ErrOrStderr()
		if job.Stage, err = openStage(command, &ontologies, &classes, 1); err != nil {
			return err
		}
		if err := spark.Submit(command.Context(), job); err != nil {
			return err
		}
		command.PrintErrf("Next, with the same --ontology and --class: espalier grow --observations %s\n", job.Shards)
		return nil
	}
	return command
}
