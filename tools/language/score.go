package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"espalier/internal/language"
	"espalier/internal/language/model"
	"espalier/internal/language/pipeline"
	"espalier/tools/language/score"
	"espalier/tools/language/senses"
)

func (f *folders) scoreCommand() *cobra.Command {
	var test bool
	c := command("score", "Score every model", func() error {
		files, err := f.files("network")
		if err != nil {
			return err
		}
		analyzer := pipeline.Open(files).NewAnalyzer()
		senses.Score(os.Stdout, f.data, test)
		if !test {
			return f.report(os.Stdout, analyzer, []string{"ewt-dev", "gum-open-dev"}, []string{"uner-ewt-dev", "docred-b"})
		}
		entitySets := []string{"uner-ewt-test", "docred-b", "crossner-test", "wikigold"}
		return f.report(os.Stdout, analyzer, []string{"ewt-test", "gum-open-dev"}, entitySets)
	})
	c.Flags().BoolVar(&test, "test", false, "score the test sets, which no choice may rest on")
	return c
}

// files reads the trained files that come before a network, and then that network if one is named.
func (f *folders) files(network string) (files model.Files, err error) {
	for name, content := range map[string]*string{
		"vocabulary": &files.Vocabulary, "splitter": &files.Splitter, "vectors": &files.Vectors, "lemmas": &files.Lemmas,
		"agreement": &files.Agreement,
	} {
		if *content, err = f.read(name); err != nil {
			return files, err
		}
	}
	if network != "" {
		files.Network, err = f.read(network)
	}
	return files, err
}

func (f *folders) report(w io.Writer, analyzer *pipeline.Analyzer, treebanks, entitySets []string) error {
	for _, name := range treebanks {
		gold, err := f.data.Treebank(name)
		if err != nil {
			return err
		}
		raw, given := score.FromText(analyzer, gold), score.FromWords(analyzer, gold)
		fmt.Fprintf(w, "%-14s tokens %.2f  words %.2f  sentences %.2f  tags %.2f  lemmas %.2f  UAS %.2f  LAS %.2f;  "+
			"given words: tags %.2f  LAS %.2f;  quick tags %.2f\n",
			name, raw.Tokens, raw.Words, raw.Sentences, raw.Tags, raw.Lemmas, raw.UAS, raw.LAS,
			given.Tags, given.LAS, score.QuickTags(analyzer, gold))
	}
	for _, name := range entitySets {
		gold, err := f.data.Entities(name)
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%-14s PER ORG LOC %.2f", name, score.Entities(analyzer, gold, language.Person, language.Organization, language.Location))
		if name[:4] != "uner" {
			fmt.Fprintf(w, "  with MISC %.2f",
				score.Entities(analyzer, gold, language.Person, language.Organization, language.Location, language.Miscellaneous))
		}
		if name == "docred-b" {
			fmt.Fprintf(w, "  DATE %.2f  NUM %.2f", score.Entities(analyzer, gold, language.Date), score.Entities(analyzer, gold, language.Number))
		}
		fmt.Fprintln(w)
	}
	return nil
}
