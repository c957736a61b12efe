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
	// NewReader, if set, makes for each thread what lists a text in place of the open extractor.
	NewReader func() Reader
}

// Reader gives the rows of a whole text, and how many sentences it has.
type Reader func(text string) (rows []Row, sentences int)

// Row is a triple, or a tuple with any number of objects.
type Row struct {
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
	lister := func() func(string) piece {
		if options.NewReader != nil {
			return withReader(ctx, options.NewReader(), options.Input)
		}
		return newWorker(ctx, options).extract
	}
	for found := range parallel.Map(options.Jobs, annotate.Pieces(text, options.Input), lister) {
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

// withReader takes each line of the input Lines for a text of its own.
func withReader(ctx context.Context, read Reader, input annotate.Input) func(string) piece {
	return func(text string) (found piece) {
		if input != annotate.Lines {
			found.rows, found.sentences = read(text)
			return found
		}
		for line := range strings.Lines(text) {
			if strings.TrimSpace(line) == "" || ctx.Err() != nil {
				continue
			}
			rows, _ := read(line)
			found.sentences++
			for _, row := range rows {
				row.Line = found.sentences
				found.rows = append(found.rows, row)
			}
		}
		return found
	}
}

// newWriter gives a function that writes a row, and one that flushes and gives any error so far.
func newWriter(w io.Writer, format Format) (write func(*Row), flush func() error) {
	confidence := func(r *Row) string { return strconv.FormatFloat(r.Confidence, 'f', 4, 64) }
	if format == TSV {
		out := table.NewWriter(w)
		out.Write("line", "subject", "relation", "object", "confidence", "marks")
		return func(r *Row) {
			out.Write(strconv.Itoa(r.Line), r.Subject, r.Relation, r.Object, confidence(r), strings.Join(r.Marks, ","))
		}, out.Flush
	}
	out := bufio.NewWriterSize(w, 1<<16)
	if format == JSONL {
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		return func(r *Row) { _ = encoder.Encode(r) }, out.Flush
	}
	return func(r *Row) {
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
