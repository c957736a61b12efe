//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// These helpers serve the tests that signal espalier, or run it beside other programs. TestMain has put it on PATH.

const birdOntology = `@prefix : <http://example.org/zoo#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:Bird a owl:Class ; rdfs:label "bird" .
:Mammal a owl:Class ; rdfs:label "mammal" ; owl:disjointWith :Bird .
`

// workshop is a folder with the ontology zoo.ttl, in which commands run.
type workshop struct {
	*testing.T
	folder string
}

func newWorkshop(t *testing.T) workshop {
	w := workshop{t, t.TempDir()}
	w.save("zoo.ttl", birdOntology)
	return w
}

func (w workshop) save(name, content string) {
	w.Helper()
	if err := os.WriteFile(filepath.Join(w.folder, name), []byte(content), 0o600); err != nil {
		w.Fatal(err)
	}
}

// saveCorpus writes the documents numbered from first on, each with a bird and a mammal of its own.
func (w workshop) saveCorpus(name string, first, count int) {
	var lines strings.Builder
	for i := first; i < first+count; i++ {
		word := strings.Map(func(digit rune) rune { return rune("bdfgklmnpt"[digit-'0']) }, fmt.Sprint(i))
		word = strings.Join(strings.Split(word, ""), "a")
		fmt.Fprintf(&lines, `{"id":"d%d","text":"Birds such as the %[2]sling eat seeds. The %[2]sock is a mammal."}`+"\n", i, word)
	}
	w.save(name, lines.String())
}

func (w workshop) command(program string, args ...string) (*exec.Cmd, *bytes.Buffer) {
	command, output := exec.CommandContext(w.Context(), program, args...), &bytes.Buffer{}
	command.Dir, command.Stdout, command.Stderr = w.folder, output, output
	return command, output
}

// run runs espalier, which must succeed, and gives what it printed.
func (w workshop) run(args ...string) string {
	w.Helper()
	command, output := w.command("espalier", args...)
	if err := command.Run(); err != nil {
		w.Fatalf("espalier %q: %v\n%s", args, err, output)
	}
	return output.String()
}

func growArgs(out string, more ...string) []string {
	return append([]string{"grow", "--ontology", "zoo.ttl", "--threshold", "0.05", "--out", out}, more...)
}

// output gives the content of a working folder's four files.
func (w workshop) output(out string) (files [4]string) {
	w.Helper()
	for i, name := range []string{"facts.jsonl", "facts.tsv", "additions.ttl", "report.html"} {
		content, err := os.ReadFile(filepath.Join(w.folder, out, name))
		if err != nil {
			w.Fatal(err)
		}
		files[i] = string(content)
	}
	return files
}
