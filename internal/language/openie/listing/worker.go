package listing

import (
	"context"
	"math"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/annotate"
	"espalier/internal/language/openie"
	"espalier/internal/language/pipeline"
	"espalier/internal/language/stance"
)

// piece is what a stretch of text states. Its rows count their lines from its start.
type piece struct {
	rows      []Row
	sentences int
}

type worker struct {
	Options
	ctx       context.Context
	analyzer  *pipeline.Analyzer
	extractor *openie.Extractor
	tree      language.Tree
	text      []byte
	// topic is the subject of the sentence before, and topicPronouns are those that can stand for it.
	topic         string
	topicPronouns []string
}

func newWorker(ctx context.Context, options Options) *worker {
	return &worker{Options: options, ctx: ctx, analyzer: pipeline.New(), extractor: openie.New()}
}

func (w *worker) extract(text string) piece {
	split := w.analyzer.Split
	if w.Input == annotate.Lines {
		split = w.analyzer.SplitLines
	}
	doc := split(text)
	found := piece{sentences: len(doc.Sentences)}
	for i := 0; i < len(doc.Sentences) && w.ctx.Err() == nil; i++ {
		sentence := &doc.Sentences[i]
		if i == 0 || w.Input == annotate.Lines || sentence.Paragraph != doc.Sentences[i-1].Paragraph {
			w.topicPronouns = nil
		}
		w.analyzer.Annotate(sentence, openie.Layers)
		w.tree.Reset(sentence.Tokens)
		shared := Row{Line: i + 1, Sentence: doc.Text[sentence.Tokens[0].Start:sentence.Tokens[len(sentence.Tokens)-1].End]}
		if w.Format == Tabbed {
			found.rows = w.appendTuples(found.rows, shared)
		} else {
			found.rows = w.appendTriples(found.rows, shared)
		}
	}
	return found
}

func (w *worker) spell(phrases ...openie.Phrase) string {
	w.text = w.text[:0]
	for i, phrase := range phrases {
		if i > 0 {
			w.text = append(w.text, '\t')
		}
		w.text = phrase.AppendText(w.text, &w.tree)
	}
	return string(w.text)
}

func (w *worker) appendTuples(rows []Row, r Row) []Row {
	r.Sentence = strings.Map(func(c rune) rune {
		if c == '\t' || c == '\n' || c == '\r' {
			return ' '
		}
		return c
	}, r.Sentence)
	for _, t := range w.extractor.Tuples(&w.tree) {
		r.Subject, r.Relation, r.Object, r.Confidence = w.spell(t.Arguments[0]), w.spell(t.Relation), w.spell(t.Arguments[1:]...), t.Confidence
		rows = append(rows, r)
	}
	return rows
}

func (w *worker) appendTriples(rows []Row, r Row) []Row {
	topic, pronouns := "", []string(nil)
	for _, t := range w.extractor.Triples(&w.tree) {
		r.Subject, r.Relation, r.Object = w.spell(t.Subject.Phrase), w.spell(t.Relation), w.spell(t.Object.Phrase)
		r.Confidence, r.Marks = math.Round(t.Confidence*1e4)/1e4, markNames(t.Marks)
		word := w.tree.Word(t.Subject.Head)
		refers := t.Subject.Head == 0 && slices.Contains(w.topicPronouns, word)
		if refers {
			r.Subject = w.topic
		}
		if topic == "" && w.tree.Head(t.Top) == language.None && w.tree.Child(t.Subject.Head, language.DepConj) == language.None {
			if topic, pronouns = r.Subject, openie.Pronouns(&w.tree, t.Subject.Head); refers {
				pronouns = w.topicPronouns
			}
		}
		rows = append(rows, r)
	}
	w.topic, w.topicPronouns = topic, pronouns
	return rows
}

func markNames(marks stance.Marks) (names []string) {
	for bit, name := range [...]string{"negated", "modal", "attributed", "supposed"} {
		if marks&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}
