// Package report writes report.html: what a run grew and what it skipped, in one file small enough to mail.
package report

import (
	_ "embed"
	"html/template"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"espalier/internal/fact"
	"espalier/internal/output/explain"
)

// Theme holds the colours and type that the report shares with the review page.
//
//go:embed theme.css
var Theme string

//go:embed report.css
var layout string

//go:embed report.html
var page string

// Run is what the report says of a run besides its result.
type Run struct {
	// Ontologies holds the ontologies' paths, and is empty for WordNet.
	Ontologies []string
	Classes    []string
	Documents  int
	Words      int64
	Skipped    []Skipped
}

// Skipped is an input that gave no document.
type Skipped struct {
	Name, Reason string
}

// Recognises reports whether a text begins as a report does.
func Recognises(text string) bool { return strings.Contains(text, " · Espalier</title>") }

// Write writes the report. It holds no date and no script, and asks nothing of the network.
func Write(w io.Writer, result *fact.Result, run Run) error {
	parsed, err := template.New("report").Funcs(template.FuncMap{
		"link":   fact.Link,
		"number": func(n int) string { return humanize.Comma(int64(n)) },
		"comma":  humanize.Comma,
		"join":   strings.Join,
		"quote":  explain.NewQuote,
		"fixed":  func(p float64) string { return strconv.FormatFloat(p, 'f', 2, 64) },
	}).Parse(page)
	if err != nil {
		return err
	}
	return parsed.Execute(w, struct {
		Style   template.CSS
		Title   string
		Run     Run
		Skipped excerpt[Skipped]
		Result  *fact.Result
		summary
	}{
		Style:   template.CSS(Theme + layout), //nolint:gosec // Our own embedded files.
		Title:   Title(run.Ontologies),
		Run:     run,
		Skipped: first(run.Skipped, maxSkipped),
		Result:  result,
		summary: summarise(result),
	})
}

// Title names the ontologies of a run without the folders that they are in.
func Title(paths []string) string {
	if len(paths) == 0 {
		return "WordNet"
	}
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = filepath.Base(path)
	}
	return strings.Join(names, ", ")
}
