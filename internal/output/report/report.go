// Package report writes report.html: what a run grew and what it skipped, in one file small enough to mail.
//
// It does without html/template, whose calls by name make the linker keep every exported method: 10 MB of the binary.
package report

import (
	_ "embed"
	"io"
	"path/filepath"
	"strings"

	"espalier/internal/fact"
)

// Theme holds the colours and type that the report shares with the review page.
//
//go:embed theme.css
var Theme string

//go:embed report.css
var layout string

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
	return page(result, run).Render(w)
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
