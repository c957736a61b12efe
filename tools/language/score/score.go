// Package score measures the pipeline as the CoNLL 2018 shared task does: F1 over words that are matched by their offsets.
package score

import (
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/conllu"
	"espalier/internal/language/pipeline"
	"espalier/tools/language/data"
)

// Syntax is F1 scores, in per cent. Tokens count "don't" as one, words as two.
type Syntax struct{ Tokens, Words, Sentences, Tags, Lemmas, UAS, LAS float64 }

type extent struct{ start, end int32 }

type word struct {
	*language.Token
	head extent
}

// FromText scores the analysis of a treebank's raw text.
func FromText(analyzer *pipeline.Analyzer, gold *data.Treebank) Syntax {
	return compare(parsed(analyzer, analyzer.Split(gold.Text).Sentences), gold)
}

// QuickTags scores the quick tagger on a treebank's raw text.
func QuickTags(analyzer *pipeline.Analyzer, gold *data.Treebank) float64 {
	sentences := analyzer.Split(gold.Text).Sentences
	for i := range sentences {
		analyzer.TagQuickly(&sentences[i])
	}
	return compare(sentences, gold).Tags
}

// FromWords scores the analysis of a treebank's own sentences and words.
func FromWords(analyzer *pipeline.Analyzer, gold *data.Treebank) Syntax {
	var sentences []language.Sentence
	for _, sentence := range gold.Sentences {
		sentences = append(sentences, bare(sentence))
	}
	return compare(parsed(analyzer, sentences), gold)
}

func bare(sentence language.Sentence) (copied language.Sentence) {
	for _, token := range sentence.Tokens {
		copied.Tokens = append(copied.Tokens, language.Token{Form: token.Form, Start: token.Start, End: token.End})
	}
	return copied
}

func parsed(analyzer *pipeline.Analyzer, sentences []language.Sentence) []language.Sentence {
	for i := range sentences {
		analyzer.Annotate(&sentences[i], language.Tags|language.Parse)
	}
	return sentences
}

func compare(sentences []language.Sentence, gold *data.Treebank) Syntax {
	got, want := words(sentences), words(gold.Sentences)
	share := func(agree func(got, want word) bool) float64 {
		right := 0
		for place, w := range want {
			if g, found := got[place]; found && agree(g, w) {
				right++
			}
		}
		return f1(right, len(got), len(want))
	}
	always := func(_, _ *language.Token) bool { return true }
	return Syntax{
		Tokens: overlap(runs(sentences, conllu.Fused),
			runs(gold.Sentences, func(_, next *language.Token) bool { return gold.Fused[next.Start] })),
		Sentences: overlap(runs(sentences, always), runs(gold.Sentences, always)),
		Words:     share(func(_, _ word) bool { return true }),
		Tags:      share(func(g, w word) bool { return g.Tag == w.Tag }),
		Lemmas:    share(func(g, w word) bool { return g.Lemma == w.Lemma || w.Lemma == "_" }),
		UAS:       share(func(g, w word) bool { return g.head == w.head }),
		LAS:       share(func(g, w word) bool { return g.head == w.head && universal(g.Dep) == universal(w.Dep) }),
	}
}

func universal(dep language.Dep) string {
	general, _, _ := strings.Cut(dep.String(), ":")
	return general
}

func words(sentences []language.Sentence) map[extent]word {
	all := map[extent]word{}
	for _, sentence := range sentences {
		for i := range sentence.Tokens {
			w := word{Token: &sentence.Tokens[i]}
			if w.Head != language.Root {
				w.head = extent{sentence.Tokens[w.Head].Start, sentence.Tokens[w.Head].End}
			}
			all[extent{w.Start, w.End}] = w
		}
	}
	return all
}

// runs gives the extents of the runs of joined words in each sentence.
func runs(sentences []language.Sentence, joined func(a, b *language.Token) bool) map[extent]bool {
	all := map[extent]bool{}
	for _, sentence := range sentences {
		tokens, first := sentence.Tokens, 0
		for i := range tokens {
			if i+1 == len(tokens) || !joined(&tokens[i], &tokens[i+1]) {
				all[extent{tokens[first].Start, tokens[i].End}] = true
				first = i + 1
			}
		}
	}
	return all
}

func overlap(got, want map[extent]bool) float64 {
	right := 0
	for place := range got {
		if want[place] {
			right++
		}
	}
	return f1(right, len(got), len(want))
}

func f1(right, got, want int) float64 { return 200 * float64(right) / float64(max(got+want, 1)) }

// Entities gives span F1 over some types, with the set's own sentences and words.
func Entities(analyzer *pipeline.Analyzer, gold []language.Sentence, types ...language.Entity) float64 {
	other := func(span data.Span) bool { return !slices.Contains(types, span.Entity) }
	var right, found, wanted int
	for _, sentence := range gold {
		guess := bare(sentence)
		analyzer.Annotate(&guess, language.Entities)
		got, want := slices.DeleteFunc(data.Spans(guess.Tokens), other), slices.DeleteFunc(data.Spans(sentence.Tokens), other)
		found, wanted = found+len(got), wanted+len(want)
		for _, span := range got {
			if slices.Contains(want, span) {
				right++
			}
		}
	}
	return f1(right, found, wanted)
}
