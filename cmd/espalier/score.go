package main

import (
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"espalier/internal/ontology/load"
	"espalier/internal/output/publish"
	"espalier/internal/run/scoretriples"
	"espalier/internal/weigh/support"
)

func newScoreCommand(global *options) *cobra.Command {
	settings := scoretriples.Options{Prior: scoretriples.BuiltInModel, Level: support.Everything}
	var ontologies []string
	command := &cobra.Command{
		Use:   "score FILE",
		Short: "Judge triples from any source",
		Long: `Says how probable each triple of a table is, given the other triples and the taxonomy.

FILE is CSV or TSV with a header: subject, relation, object, and optionally count, sentence and
label (1, 0 or empty). Labelled rows train the model; with none, the built-in weights serve.
The same rows are written as TSV with two more columns: probability, and selected, which is 1 if
the triple is in the most probable set that the ontology's constraints allow.

--evidence says what is used:
  local       the relation's tags and the count
  entailment  and triples whose relation entails this one
  patterns    and inheritance, hyponymy and siblinghood
  all         and one-sided patterns, counts over the pool, the words and the sentence`,
		Example: `  espalier score triples.tsv
  espalier score --ontology garden.ttl --evidence patterns triples.tsv`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) (err error) {
			settings.File, settings.Jobs = args[0], global.jobs
			inputs := slices.Concat(args, ontologies, settings.Pools, []string{settings.Rules})
			// A working folder's rules over relations are meant to be written in this way.
			isFoldersRules := filepath.Base(settings.LearnRules) == publish.RelationRules
			if err := guardTarget(settings.LearnRules, defaultOut, inputs...); err != nil && !isFoldersRules {
				return err
			}
			if settings.Ontology, err = load.FilesOrWordNet(ontologies); err != nil {
				return err
			}
			_, err = scoretriples.Run(command.Context(), command.OutOrStdout(), settings)
			return err
		},
	}
	flags := command.Flags()
	flags.StringArrayVar(&ontologies, "ontology", nil, "an ontology `file`, whose hierarchy and constraints count (default WordNet)")
	flags.StringArrayVar(&settings.Pools, "pool", nil, "a `table` of triples that give support and are not scored")
	addChoiceFlag(command, &settings.Level, "evidence", "the `level` of evidence",
		support.Local, support.Entailing, support.Patterns, support.Everything)
	flags.StringVar(&settings.Rules, "rules", "", "a `file` of Horn clauses over relations, as soft constraints")
	flags.StringVar(&settings.LearnRules, "learn-rules", "", "learn such clauses from the triples, use them, and write them to this `file`")
	return command
}
