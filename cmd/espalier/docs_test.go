//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"espalier/internal/document/documenttest"
)

// These tests run the commands of the manual and of --help, on the examples.
//
// In a console block every command after "$ " runs, and must print the lines under it, in that order.
// In any other shell block the lines that call espalier run. A text block is the output of the command before it.

var (
	// measurements are the pages whose commands take minutes, or inputs that a clone lacks.
	measurements = []string{"docs/accuracy.md", "docs/performance.md", "docs/limits.md"}
	// elsewhere marks a block that is a synopsis, or needs the network, a cluster or the shared data.
	elsewhere = regexp.MustCompile(`\[--|\[flags\]|espalier (fetch|spark)|SLURM|sbatch|\.\./shared`)
)

// step is a shell command, with lines that it prints.
type step struct{ command, shown string }

func TestCommandsInTheManualRun(t *testing.T) {
	for _, p := range readManual(t) {
		steps := stepsOf(p.blocks)
		if len(steps) == 0 || slices.Contains(measurements, p.name) {
			continue
		}
		t.Run(p.name, func(t *testing.T) { runSteps(t, steps) })
	}
}

func TestExamplesInTheHelpRun(t *testing.T) {
	for _, command := range withDescendants(newRootCommand()) {
		if steps := stepsOf([]codeBlock{{"sh", command.Example}}); len(steps) > 0 {
			t.Run(command.CommandPath(), func(t *testing.T) { runSteps(t, steps) })
		}
	}
}

func stepsOf(blocks []codeBlock) (steps []step) {
	for _, block := range blocks {
		switch {
		case elsewhere.MatchString(block.text):
		case block.language == "console":
			for _, shown := range strings.Split("\n"+block.text, "\n$ ")[1:] {
				command, output, _ := strings.Cut(shown, "\n")
				steps = append(steps, step{command, output})
			}
		case block.language == "sh":
			for line := range strings.Lines(block.text) {
				// The review serves until it is stopped. Its own tests drive it in a browser.
				if espalierCall.MatchString(line) && !strings.Contains(line, "espalier review") {
					steps = append(steps, step{command: strings.Replace(line, "go run ./cmd/", "", 1)})
				}
			}
		case block.language == "text" && len(steps) > 0:
			steps[len(steps)-1].shown += block.text
		}
	}
	return steps
}

// runSteps runs commands in a folder with the examples. Those that need an earlier run get the garden's.
func runSteps(t *testing.T, steps []step) {
	t.Parallel()
	w := withExamples(t)
	needsRun := regexp.MustCompile(`espalier (apply|explain|terms|mcp|suggestions|decide|split|learn|export)|espalier-out/`)
	for _, step := range steps {
		if _, err := os.Stat(filepath.Join(w.folder, defaultOut)); err != nil && needsRun.MatchString(step.command) {
			w.run("grow", "--ontology", "garden.ttl", "notes")
			if strings.Contains(step.command, "espalier apply") {
				w.acceptBest(3)
			}
		}
		w.expect(step)
	}
}

// withExamples makes a folder that is the repository's top folder and each example's at once, with stand-ins for a user's files.
func withExamples(t *testing.T) workshop {
	w := workshop{t, t.TempDir()}
	copyFolder := func(from, to string) {
		if err := os.CopyFS(filepath.Join(w.folder, to), os.DirFS(filepath.Join(repository, from))); err != nil {
			t.Fatal(err)
		}
	}
	copyFolder("examples", "examples")
	for _, example := range []string{"garden", "flight", "smoking"} {
		copyFolder("examples/"+example, ".")
	}
	w.save("paper.pdf", documenttest.PDF(documenttest.Line(12, 72, 700, "Birds such as the dunnock nest in hedges.")))
	w.saveCorpus("part-1.jsonl", 0, 3)
	w.saveCorpus("part-2.jsonl", 3, 3)
	if err := os.Mkdir(filepath.Join(w.folder, "shards"), 0o700); err != nil {
		t.Fatal(err)
	}
	return w
}

func (w workshop) expect(s step) {
	w.Helper()
	command, output := w.command("bash", "-o", "pipefail", "-c", s.command)
	if err := command.Run(); err != nil {
		w.Fatalf("%s: %v\n%s", s.command, err, output)
	}
	rest := output.String()
	for line := range strings.Lines(s.shown) {
		_, after, found := strings.Cut(rest, strings.TrimSpace(line))
		if !found {
			w.Fatalf("%s does not print %q there:\n%s", s.command, line, output)
		}
		rest = after
	}
}
