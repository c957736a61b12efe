// Command language trains and scores the language models.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"espalier/internal/base/atomicfile"
	"espalier/tools/language/data"
)

// folders holds the flags that every command takes.
type folders struct {
	data   data.Folder
	models string
}

func main() {
	log.SetFlags(log.Ltime)
	f := &folders{}
	root := &cobra.Command{Use: "language", Short: "Train and score the language models", SilenceUsage: true}
	root.PersistentFlags().StringVar((*string)(&f.data), "data", "../shared/data", "the `folder` that holds language/ and corpus/")
	root.PersistentFlags().StringVar(&f.models, "models", "internal/language/model", "the `folder` of trained files")
	steps := []*cobra.Command{
		command("vocabulary", "Count the corpus's words", f.trainVocabulary),
		command("vectors", "Train the word vectors", f.trainVectors),
		command("splitter", "Train the sentence splitter", f.trainSplitter),
		command("lemmas", "Train the lemmatiser", f.trainLemmas),
		command("agreement", "Count which tags suit each place in a tree", f.trainAgreement),
		f.teacherCommand(),
		f.networkCommand(),
	}
	root.AddCommand(steps...)
	root.AddCommand(f.scoreCommand(), f.sensesCommand(), command("all", "Train every model but that of senses, in order", func() error {
		for _, step := range steps {
			if err := step.RunE(step, nil); err != nil {
				return err
			}
		}
		return nil
	}))
	if root.Execute() != nil {
		os.Exit(1)
	}
}

func command(name, short string, run func() error) *cobra.Command {
	return &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs, RunE: func(*cobra.Command, []string) error { return run() }}
}

func (f *folders) read(name string) (string, error) {
	content, err := os.ReadFile(filepath.Join(f.models, name+".bin"))
	return string(content), err
}

func (f *folders) write(name string, content []byte) error {
	return atomicfile.WriteBytes(filepath.Join(f.models, name+".bin"), content)
}
