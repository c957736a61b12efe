// Command names trains the models that say where a name starts and ends, and whether it is plural.
//
// Four logistic models answer one question each. The figures are those that training prints, from five folds split by document.
// Over half of the labels were chosen because a model was unsure, so ordinary text is easier.
//
//	question                                                       yes, no                             labels  accuracy  ROC AUC
//	modifier: is this word part of the name after it?              local search, several tools         5,669   .86       .94
//	link: does the name go on over "of", "for", "and" or a number? caspase 8, weight of apples         1,041   .90       .94
//	plural: is this word in -s a plural?                           GPCRs, herpes                       1,093   .87       .94
//	whole: is the result a whole, clean name?                      cell line, cell lines show          5,081   .87       .83
//
// The first three start from examples that nobody labelled: the names of 40 ontologies, WordNet and four textbooks' key terms,
// against the other phrases of ../shared/data/domains. All then learn from labels.tsv, which is model-labelled.
// One document in four is kept for measuring. The subcommand sample prints more questions to label.
package main

import (
	"log"
	"os"

	"github.com/spf13/cobra"
)

func main() {
	log.SetFlags(0)
	var data, labels, weights string
	root := &cobra.Command{
		Use: "names", Short: "Train the models of names, and score them by cross-validation", Args: cobra.NoArgs, SilenceUsage: true,
		RunE: func(*cobra.Command, []string) error { return train(data, labels, weights) },
	}
	root.PersistentFlags().StringVar(&data, "data", "../shared/data", "the `folder` that holds domains/, terms/ and corpus/")
	root.PersistentFlags().StringVar(&labels, "labels", "tools/names/labels.tsv", "the `file` of labelled words")
	root.Flags().StringVar(&weights, "out", "internal/read/phrase/choice/weights.bin", "the `file` to write")
	var options sampling
	sampler := &cobra.Command{
		Use: "sample", Short: "Print unlabelled questions with their sentences", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return sample(data, labels, options) },
	}
	sampler.Flags().Uint64Var(&options.seed, "seed", 1, "chooses the documents")
	sampler.Flags().IntVar(&options.words, "words", 10000, "how many words to read of each source")
	root.AddCommand(sampler)
	if root.Execute() != nil {
		os.Exit(1)
	}
}
