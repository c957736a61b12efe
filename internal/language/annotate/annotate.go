// Package annotate writes a file's analysis as CoNLL-U, on several threads.
package annotate

import (
	"bufio"
	"context"
	"io"
	"strconv"
	"strings"

	"espalier/internal/base/parallel"
	"espalier/internal/base/textfile"
	"espalier/internal/language"
	"espalier/internal/language/conllu"
	"espalier/internal/language/pipeline"
)

// Options say how to read a file and what to find in it.
type Options struct {
	Input  Input
	Layers language.Layers
	Jobs   int
}

// output is the lines of some sentences. Each still lacks a number, which goes in at one of the starts.
type output struct {
	lines  []byte
	starts []int
}

// File annotates the file at a path, or standard input.
func File(ctx context.Context, w io.Writer, path string, options Options) error {
	text, err := textfile.Read(path)
	if err != nil {
		return err
	}
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	parts := cutText(text, options.Input)
	if options.Input == CoNLLU {
		// A fault is found before anything is written.
		for _, err := range conllu.Read(path, text) {
			if err != nil {
				return err
			}
		}
		parts = cutSentences(path, text)
	}
	buffered, number := bufio.NewWriterSize(w, 1<<16), int64(0)
	spent := make(chan []byte, 2*options.Jobs) // buffers to use again
	for out := range parallel.Map(options.Jobs, parts, func() func(part) output {
		return (&worker{ctx, pipeline.New(), options, spent}).annotate
	}) {
		if err := ctx.Err(); err != nil {
			return err
		}
		written := 0
		for _, start := range out.starts {
			number++
			line := append(append(buffered.AvailableBuffer(), out.lines[written:start]...), "# sent_id = "...)
			_, _ = buffered.Write(append(strconv.AppendInt(line, number, 10), '\n')) // the next Write repeats any error
			written = start
		}
		if _, err := buffered.Write(out.lines[written:]); err != nil {
			return err
		}
		select {
		case spent <- out.lines[:0]:
		default:
		}
	}
	return buffered.Flush()
}

type worker struct {
	ctx      context.Context
	analyzer *pipeline.Analyzer
	options  Options
	spent    <-chan []byte
}

func (w *worker) analyse(sentence *language.Sentence) {
	if w.options.Layers == language.Tags {
		w.analyzer.TagQuickly(sentence)
	} else {
		w.analyzer.Annotate(sentence, w.options.Layers)
	}
}

func (w *worker) annotate(p part) (out output) {
	select {
	case out.lines = <-w.spent:
	default:
	}
	layers := w.options.Layers
	var tokens []language.Token
	for _, given := range p.given {
		tokens = tokens[:0]
		for i := range given.Words {
			tokens = append(tokens, language.Token{Form: given.Words[i][conllu.Form]})
		}
		w.analyse(&language.Sentence{Tokens: tokens})
		out.lines = conllu.AppendGiven(out.lines, &given, tokens, layers)
	}
	split := w.analyzer.Split
	if w.options.Input == Lines {
		split = w.analyzer.SplitLines
	}
	sentences := split(p.text).Sentences
	for i := 0; i < len(sentences) && w.ctx.Err() == nil; i++ {
		if w.options.Input == Text && (i == 0 && !p.continues || i > 0 && sentences[i].Paragraph != sentences[i-1].Paragraph) {
			out.lines = append(out.lines, "# newpar\n"...)
		}
		next := int32(-1)
		if i+1 < len(sentences) {
			next = sentences[i+1].Tokens[0].Start
		}
		w.analyse(&sentences[i])
		out.starts = append(out.starts, len(out.lines))
		out.lines = conllu.AppendSentence(out.lines, sentences[i].Tokens, next, layers)
	}
	return out
}
