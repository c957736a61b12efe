// Package listing writes the open relations of a text file, on several threads.
package listing

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"espalier/internal/base/parallel"
	"espalier/internal/base/table"
	"espalier/internal/base/textfile"
	"espalier/internal/language/annotate"
)

// Format is a form of output.
type Format string

// The formats.
const (
	TSV    Format = "tsv"    // compact triples under a header
	Tabbed Format = "tabbed" // whole tuples, as CaRB's scorer reads them
	JSONL  Format = "jsonl"  // compact triples with their sentences
)

// Options say how to read a file and what to write.
type Options struct {
	Input  annotate.Input
	Format Format
	Jobs   int
}

// row is a triple, or a tuple with any number of objects.
type row struct {
	// Line counts sentences from 1.
	Line       int      `json:"line"`
	Subject    string   `json:"subject"`
	Relation   string   `json:"relation"`
	Object     string   `json:"object"`
	Confidence float64  `json:"confidence"`
	Marks      []string `json:"marks,omitempty"`
	Sentence   string   `json:"sentence"`
}

// File lists the relations of the file at a path, or of standard input.
func File(ctx context.Context, w io.Writer, path string, options Options) error {
	text, err := textfile.Read(path)
	if err != nil {
		return err
	}
	write, flush := newWriter(w, options.Format)
	sentences := 0
	for found := range parallel.Map(options.Jobs, annotate.Pieces(text, options.Input), func() func(string) piece { return newWorker(ctx, options).extract }) {
		if err := ctx.Err(); err != nil {
			return err
		}
		for i := range found.rows {
			found.rows[i].Line += sentences
			write(&found.rows[i])
		}
		sentences += found.sentences
		if err := flush(); err != nil {
			return err
		}
	}
	return flush()
}

// newWriter gives a function that writes a row, and one that flushes and gives any error so far.
func newWriter(w io.Writer, format Format) (write func(*row), flush func() error) {
	confidence := func(r *row) string { return strconv.FormatFloat(r.Confidence, 'f', 4, 64) }
	if format == TSV {
		out := table.NewWriter(w)
		out.Write("line", "subject", "relation", "object", "confidence", "marks")
		return func(r *row) {
			out.Write(strconv.Itoa(r.Line), r.Subject, r.Relation, r.Object, confidence(r), strings.Join(r.Marks, ","))
		}, out.Flush
	}
	out := bufio.NewWriterSize(w, 1<<16)
	if format == JSONL {
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		return func(r *row) { _ = encoder.Encode(r) }, out.Flush
	}
	return func(r *row) {
		line := out.AvailableBuffer()
		for _, cell := range [...]string{r.Sentence, confidence(r), r.Relation, r.Subject, r.Object} {
			if cell != "" {
				line = append(append(line, cell...), '\t')
			}
		}
		line[len(line)-1] = '\n'
		_, _ = out.Write(line)
	}, out.Flush
}
