package senses

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"espalier/internal/language"
	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
	"espalier/tools/language/data"
)

// marks counts what became of some labelled nouns.
type marks struct {
	nouns int
	// first and chosen are right when the noun's words and entry are given, as in the published figures.
	first, chosen int
	// answered and right are from raw words: the tagger must also find the noun.
	answered, right int
}

// Score measures the embedded model on the tuning sample, or on the test sets.
func Score(w io.Writer, folder data.Folder, test bool) {
	sample := "dev.tsv"
	if test {
		sample = "test.tsv"
		scoreSentences(w, "both", slices.Concat(readConcordance(folder, "wsd-senseval2"), readConcordance(folder, "wsd-semeval2007")))
	}
	scoreSentences(w, "whole sample", readSample(folder, filepath.Join(labelledFolder, sample)))
}

func scoreSentences(w io.Writer, title string, sentences []labelledSentence) {
	var (
		groups []string
		finder sense.Finder
	)
	tagger, all := sense.New(), map[string]*marks{title: {}}
	for _, sentence := range sentences {
		tagger.Tag(&language.Sentence{Tokens: sentence.Tokens})
		nouns := finder.Nouns(sentence.Tokens)
		for _, label := range sentence.Labels {
			if all[label.Group] == nil {
				groups, all[label.Group] = append(groups, label.Group), &marks{}
			}
			point := func(answer wordnet.Synset) int { return int(flag01(slices.Contains(label.Right, answer))) }
			tagged, chosen := sentence.Tokens[label.Noun.Last].Sense, tagger.Choose(sentence.Tokens, label.noun(nouns))
			for _, m := range []*marks{all[label.Group], all[title]} {
				m.nouns++
				m.first += point(label.Noun.Entry.Senses()[0])
				m.chosen += point(chosen)
				m.answered += int(flag01(tagged != wordnet.NoSynset))
				m.right += point(tagged)
			}
		}
	}
	for _, group := range append(groups, title) {
		m := all[group]
		percent := func(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
		fmt.Fprintf(w, "%-15s %4d nouns: first sense %.1f  noun given %.1f  F1 from words %.1f\n",
			group, m.nouns, percent(m.first, m.nouns), percent(m.chosen, m.nouns), percent(2*m.right, m.nouns+m.answered))
	}
}
