package main

import (
	"github.com/spf13/cobra"

	"espalier/tools/internal/wndb"
	"espalier/tools/language/senses"
)

func (f *folders) sensesCommand() *cobra.Command {
	var options senses.Options
	c := command("senses", "Train the model of noun senses, on text tagged by the embedded models", func() error {
		options.Data = f.data
		senses.Train(options)
		return nil
	})
	c.Flags().StringVar(&options.WordNet, "wordnet", wndb.DebianFolder, "the `folder` with WordNet 3.0's database files")
	c.Flags().StringVar(&options.Work, "work", "", "keep the results of slow steps in this `folder`, and use those found there")
	c.Flags().StringVar(&options.Model, "model", "internal/language/sense/senses.bin", "the `file` to write")
	return c
}
