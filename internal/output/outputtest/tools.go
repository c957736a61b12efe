// Package outputtest lets tests hand Espalier's output to the tools that it is for. The script .ci/run installs them.
package outputtest

import (
	"cmp"
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/ontology/ontologytest"
)

//go:embed Robot.java
var driver string

// Tool gives the folder that .ci/run installs a tool in.
func Tool(t testing.TB, name string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("starting the tool takes long")
	}
	home, _ := os.UserHomeDir()
	folder := filepath.Join(cmp.Or(os.Getenv("ESPALIER_CI_TOOLS"), filepath.Join(home, ".cache", "espalier-ci")), name)
	if _, err := os.Stat(folder); err != nil {
		sharedtest.Missing(t, folder)
	}
	return folder
}

// Java runs a class or source file with a tool's jars, tuned for a short life.
func Java(t testing.TB, tool string, arguments ...string) string {
	t.Helper()
	options := []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-cp", filepath.Join(Tool(t, tool), "*")}
	return ontologytest.Run(t, "java", append(options, arguments...)...)
}

// Robot collects ROBOT commands, as starting a JVM for each would take longer than all of them.
type Robot struct {
	commands []string
	checks   []func()
}

// Add queues a command.
func (r *Robot) Add(words ...string) { r.commands = append(r.commands, strings.Join(words, "\t")) }

// Axioms queues a listing of what a file and its imports state. Once Run has ended, the function gives it.
func (r *Robot) Axioms(t testing.TB, file string) func() []string {
	t.Helper()
	output := filepath.Join(t.TempDir(), "axioms.txt")
	r.Add("axioms", file, output)
	return func() []string { return Lines(t, output) }
}

// Report queues "robot report". Once Run has ended, the function gives its rows.
func (r *Robot) Report(t testing.TB, file string) func() []string {
	t.Helper()
	output := filepath.Join(t.TempDir(), "report.tsv")
	r.Add("report", "--input", file, "--fail-on", "none", "--output", output)
	return func() []string { return Lines(t, output) }
}

// Then queues a check of what the commands wrote.
func (r *Robot) Then(check func()) { r.checks = append(r.checks, check) }

// Run runs the commands, then the checks.
func (r *Robot) Run(t testing.TB) {
	t.Helper()
	commands := ontologytest.Save(t, "commands.txt", strings.Join(r.commands, "\n"))
	Java(t, "robot", ontologytest.Save(t, "Robot.java", driver), commands)
	for _, check := range r.checks {
		check()
	}
}

// Lines reads a file.
func Lines(t testing.TB, path string) []string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(content)), "\n")
}

// Without gives the lines that some others lack.
func Without(lines, others []string) []string {
	others = slices.Sorted(slices.Values(others))
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		_, found := slices.BinarySearch(others, line)
		return found
	})
}
