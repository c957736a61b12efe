//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTutorial(t *testing.T) {
	w := withExamples(t)
	blocks := fencedBlocks(t, "docs/tutorial.md", "console")
	for _, step := range strings.Split("\n"+strings.Join(blocks, ""), "\n$ ")[1:] {
		command, shown, _ := strings.Cut(step, "\n")
		w.expectLines(command, shown)
	}
}

func TestReadmeShowsWhatItsCommandPrints(t *testing.T) {
	command := strings.Replace(fencedBlocks(t, "README.md", "sh")[0], "go run ./cmd/", "", 1)
	withExamples(t).expectLines(command, fencedBlocks(t, "README.md", "text")[0])
}

func withExamples(t *testing.T) workshop {
	w := workshop{t, t.TempDir()}
	if err := os.CopyFS(filepath.Join(w.folder, "examples"), os.DirFS("../../examples")); err != nil {
		t.Fatal(err)
	}
	return w
}

// fencedBlocks gives a page's code blocks in one language. There must be some.
func fencedBlocks(t *testing.T, page, language string) []string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../..", page))
	if err != nil {
		t.Fatal(err)
	}
	var blocks []string
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("%s has no %s block", page, language)
	}
	return blocks
}

// expectLines runs a shell command, which must succeed and print each of the lines.
func (w workshop) expectLines(script, lines string) {
	w.Helper()
	command, output := w.command("sh", "-c", script)
	if err := command.Run(); err != nil {
		w.Fatalf("%s: %v\n%s", script, err, output)
	}
	for line := range strings.Lines(lines) {
		if !strings.Contains(output.String(), strings.TrimSpace(line)) {
			w.Errorf("%s does not print %q:\n%s", script, line, output)
		}
	}
}
