// Command definitions trains the models that say whether a sentence defines a name, and whether it means the ontology's term.
//
// Wording first learns from four OpenStax textbooks, where a candidate is true if it is like its term's glossary entry, and then from
// labels.tsv. Its odds are lowered until 85% of the labelled candidates above 0.5 are right, as a curator asks more of a definition
// than that it is true. Sense learns from senses.tsv. One document in four of ../shared/data/domains is never read, and is kept for
// measuring. The subcommands sample and senses print more to label.
package main

import (
	"log"
	"os"

	"github.com/spf13/cobra"
)

// folders says where the training data, the labels and the weights are.
type folders struct{ data, labels, weights string }

func main() {
	log.SetFlags(0)
	var in folders
	root := &cobra.Command{
		Use: "definitions", Short: "Train the models of definitions, and score them by cross-validation", Args: cobra.NoArgs, SilenceUsage: true,
		RunE: func(*cobra.Command, []string) error { return train(in) },
	}
	root.PersistentFlags().StringVar(&in.data, "data", "../shared/data", "the `folder` that holds domains/ and terms/")
	root.PersistentFlags().StringVar(&in.labels, "labels", "tools/definitions", "the `folder` of labels.tsv and senses.tsv")
	root.PersistentFlags().StringVar(&in.weights, "weights", "internal/weigh/definition", "the `folder` of wording.tsv and sense.tsv")
	var options sampling
	sampler := &cobra.Command{
		Use: "sample", Short: "Print candidates to label, with their probabilities", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return sample(in, options) },
	}
	sampler.Flags().Uint64Var(&options.seed, "seed", 1, "chooses the documents")
	sampler.Flags().IntVar(&options.words, "words", 25000, "how many words to read of each collection")
	sampler.Flags().BoolVar(&options.heldOut, "held-out", false, "read the documents that are kept for measuring")
	root.AddCommand(sampler, &cobra.Command{
		Use: "senses", Short: "Print the labelled definitions whose names an ontology has, to label", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return sampleSenses(in) },
	}, &cobra.Command{
		Use: "deft", Short: "Score the sentences of DEFT's test set", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return scoreDEFT(in) },
	})
	if root.Execute() != nil {
		os.Exit(1)
	}
}
