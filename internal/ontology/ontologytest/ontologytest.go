// Package ontologytest lets tests ask independent tools about ontology files.
package ontologytest

import (
	"context"
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"espalier/internal/base/sharedtest"
	"espalier/internal/ontology/rdf"
)

// Save writes a file into a new temporary folder, and gives its path.
func Save(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Run runs a program and gives its standard output.
func Run(t testing.TB, program string, arguments ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, sharedtest.Program(t, program), arguments...)
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", program, err, output[max(0, len(output)-2000):], complaints.String())
	}
	return string(output)
}

// Merge has rapper read RDF files, and gives their triples as N-Triples. It leaves out imports, so that no tool looks for them.
func Merge(t testing.TB, files ...string) string {
	t.Helper()
	blank := regexp.MustCompile(`(?m)(^|> )_:`)
	var merged strings.Builder
	for i, file := range files {
		syntax := "rdfxml"
		if filepath.Ext(file) == ".ttl" {
			syntax = "turtle"
		}
		triples := Run(t, "rapper", "-q", "-i", syntax, "-o", "ntriples", file)
		for line := range strings.Lines(blank.ReplaceAllString(triples, fmt.Sprintf("${1}_:file%d", i))) {
			if !strings.Contains(line, " <"+rdf.OWLNamespace+"imports> ") {
				merged.WriteString(line)
			}
		}
	}
	return merged.String()
}

// Verdict is what Konclude finds.
type Verdict struct {
	Consistent bool
	// Classes counts those that it has read, as it calls a file that it cannot parse consistent.
	Classes       int
	Unsatisfiable []string
}

// Classify has Konclude reason over some RDF files together.
func Classify(t testing.TB, files ...string) Verdict {
	t.Helper()
	verdict, err := ClassifyWithin(t, 10*time.Minute, Save(t, "merged.ttl", Merge(t, files...)))
	if err != nil {
		t.Fatalf("%v: %v", files, err)
	}
	return verdict
}

// ClassifyWithin has Konclude reason over one file, in Turtle or functional syntax. It may crash, or run out of time.
func ClassifyWithin(t testing.TB, limit time.Duration, input string) (Verdict, error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), limit)
	defer cancel()
	output := filepath.Join(t.TempDir(), "hierarchy.xml")
	// With one worker it waits for ever.
	log, err := exec.CommandContext(ctx, sharedtest.Program(t, "Konclude"), "classification", "-w", "2", "-i", input, "-o", output).Output()
	if err != nil {
		return Verdict{}, fmt.Errorf("Konclude: %w\n%s", err, log[max(0, len(log)-2000):]) //nolint:staticcheck // It is a name.
	}
	if strings.Contains(string(log), "inconsistent") {
		return Verdict{}, nil
	}
	type class struct {
		IRI string `xml:",attr"`
	}
	var hierarchy struct {
		Declared   []class `xml:"Declaration>Class"`
		Equivalent []struct {
			Classes []class `xml:"Class"`
		} `xml:"EquivalentClasses"`
	}
	content, err := os.ReadFile(output)
	if err == nil {
		err = xml.Unmarshal(content, &hierarchy)
	}
	if err != nil || len(hierarchy.Declared) <= 2 {
		t.Fatalf("Konclude read no classes from %v: %v", input, err)
	}
	verdict, nothing := Verdict{Consistent: true, Classes: len(hierarchy.Declared)}, class{rdf.OWLNamespace + "Nothing"}
	for _, group := range hierarchy.Equivalent {
		for _, member := range group.Classes {
			if member != nothing && slices.Contains(group.Classes, nothing) {
				verdict.Unsatisfiable = append(verdict.Unsatisfiable, member.IRI)
			}
		}
	}
	slices.Sort(verdict.Unsatisfiable)
	return verdict, nil
}

// Breaks says whether this verdict is inconsistent, or has an unsatisfiable class that an earlier one lacks.
func (v Verdict) Breaks(earlier Verdict) bool {
	return !v.Consistent || !slices.Equal(v.Unsatisfiable, earlier.Unsatisfiable)
}
