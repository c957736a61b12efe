package main

import (
	"math/rand/v2"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"espalier/internal/language/model"
	"espalier/internal/language/network"
	"espalier/internal/language/pipeline"
	"espalier/internal/language/vocab"
	"espalier/tools/language/data"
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

// course is what a training draws its sentences from.
type course struct {
	*lesson.Labelled
	lesson.Varier
	technical []string
	files     model.Files
	random    *rand.Rand
}

func (f *folders) newCourse(teacher string) (*course, error) {
	files, err := f.files(teacher)
	if err != nil {
		return nil, err
	}
	words := vocab.Open(files.Vocabulary)
	labelled, err := lesson.Load(f.data, words)
	if err != nil {
		return nil, err
	}
	technical, err := f.data.Corpus(data.Technical...)
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(7, 8))
	return &course{labelled, lesson.NewVarier(labelled.Trees, technical, words, random), technical, files, random}, nil
}

func (c *course) sample(sentences []lesson.Sentence, share float64) []lesson.Sentence {
	return lesson.Sample(sentences, share, c.random)
}

func (f *folders) teacherCommand() *cobra.Command {
	settings := neural.Settings{Hidden: 160, Epochs: 21, BatchWords: 600, Rate: 0.004, Decay: 0.03, Dropout: 0.25, WordDropout: 0.25}
	cmd := command("teacher", "Train the large network that labels the corpus for the small one", func() error {
		c, err := f.newCourse("")
		if err != nil {
			return err
		}
		return f.trainNetwork("teacher", settings, c.files, func(int) []lesson.Sentence {
			return slices.Concat(c.Trees, c.Vary(c.Trees, 0.2), c.Technical(c.Trees, 0.2), c.sample(c.Entities, 0.5), c.sample(c.Partial, 0.08))
		})
	})
	addSettings(cmd, &settings)
	return cmd
}

func (f *folders) networkCommand() *cobra.Command {
	settings := neural.Settings{
		Hidden: 80, QuickHidden: 32, Epochs: 16, BatchWords: 1000, Rate: 0.003, Decay: 0.03, Dropout: 0.08, WordDropout: 0.15,
	}
	cmd := command("network", "Train the network that is shipped, on labelled data and on the teacher's labels", func() error {
		c, err := f.newCourse("teacher")
		if err != nil {
			return err
		}
		general, err := f.data.Corpus(data.General...)
		if err != nil {
			return err
		}
		teacher := pipeline.Open(c.files).NewAnalyzer()
		trees, entities, partial := lesson.Complete(teacher, c.Trees), c.Entities, lesson.Complete(teacher, c.Partial)
		taught := slices.Concat(lesson.Teach(teacher, general, 4_000_000, c.random), lesson.Teach(teacher, c.technical, 2_500_000, c.random))
		return f.trainNetwork("network", settings, c.files, func(int) []lesson.Sentence {
			return slices.Concat(
				trees, c.Vary(trees, 0.15), lesson.InLowerCase(c.sample(trees, 0.06)), c.sample(entities, 0.5), c.sample(partial, 0.12),
				c.sample(taught, 0.09), c.Vary(taught, 0.012), c.Technical(trees, 0.1), c.Technical(taught, 0.008),
				lesson.InLowerCase(c.sample(taught, 0.002)),
			)
		})
	})
	addSettings(cmd, &settings)
	return cmd
}

func (f *folders) trainNetwork(
	name string, settings neural.Settings, files model.Files, sentences func(epoch int) []lesson.Sentence,
) error {
	words := vocab.Open(files.Vocabulary)
	vectors := network.OpenVectors(files.Vectors)
	return neural.Train(settings, words, vectors, sentences, func(epoch int, file []byte) error {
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
