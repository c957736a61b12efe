package main

import (
	"math/rand/v2"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"espalier/internal/language/network"
	"espalier/internal/language/pipeline"
	"espalier/internal/language/vocab"
	"espalier/tools/language/lesson"
	"espalier/tools/language/neural"
)

func addSettings(c *cobra.Command, s *neural.Settings) {
	c.Flags().IntVar(&s.Hidden, "hidden", s.Hidden, "cells in each direction of a layer; a multiple of 16")
	c.Flags().IntVar(&s.Epochs, "epochs", s.Epochs, "passes over the labelled data")
	c.Flags().IntVar(&s.BatchWords, "batch", s.BatchWords, "words in a step")
	c.Flags().Float64Var(&s.Rate, "rate", s.Rate, "greatest learning rate")
	c.Flags().Float64Var(&s.Decay, "decay", s.Decay, "weight decay")
	c.Flags().Float64Var(&s.Dropout, "dropout", s.Dropout, "share of values dropped between layers")
	c.Flags().Float64Var(&s.WordDropout, "word-dropout", s.WordDropout, "how often a word's own features are hidden")
}

func (f *folders) teacherCommand() *cobra.Command {
	settings := neural.Settings{Hidden: 192, Epochs: 24, BatchWords: 600, Rate: 0.003, Decay: 0.02, Dropout: 0.25, WordDropout: 0.25}
	c := command("teacher", "Train the large network that labels the corpus for the small one", func() error {
		labelled, err := lesson.Load(f.data)
		if err != nil {
			return err
		}
		random := rand.New(rand.NewPCG(7, 8))
		return f.trainNetwork("teacher", settings, func(int) []lesson.Sentence {
			return slices.Concat(labelled.Trees, lesson.Sample(labelled.Entities, 0.4, random), lesson.Sample(labelled.Partial, 0.05, random))
		})
	})
	addSettings(c, &settings)
	return c
}

func (f *folders) trainNetwork(name string, settings neural.Settings, sentences func(epoch int) []lesson.Sentence) error {
	files, err := f.files("")
	if err != nil {
		return err
	}
	return neural.Train(settings, vocab.Open(files.Vocabulary), network.OpenVectors(files.Vectors), sentences, func(epoch int, file []byte) error {
		if left := settings.Epochs - 1 - epoch; left%4 != 0 {
			return nil
		}
		files.Network = string(file)
		if err := f.write(name, file); err != nil {
			return err
		}
		return f.report(os.Stderr, pipeline.Open(files).NewAnalyzer(), []string{"ewt-dev", "gum-open-dev"}, []string{"uner-ewt-dev"})
	})
}
