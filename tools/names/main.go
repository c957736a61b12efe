// Command names trains the models that say where a name starts and ends, and whether it is plural.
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
