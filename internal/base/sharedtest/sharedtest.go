// Package sharedtest finds what some tests need and a clone lacks: the shared data and independent checkers.
// A test that lacks one skips, but fails under CI.
package sharedtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Path gives the path of a file in the folder "shared" beside the repository.
func Path(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		Missing(t, "../shared/"+name)
	}
	return path
}

// Program gives the path of a program on PATH.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name)
	}
	return path
}

// Missing ends a test that lacks something.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is missing", what)
	}
	t.Skipf("%s is missing", what)
}

// Root gives the repository's folder, from either of its modules.
func Root(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for folder != filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.work")); err == nil {
			return folder
		}
		folder = filepath.Dir(folder)
	}
	t.Fatal("no go.work above the working folder")
	return ""
}

// Unpack unpacks a .tar.gz of the folder "shared", and gives the temporary folder that holds its content.
func Unpack(t testing.TB, name string) string {
	t.Helper()
	folder := t.TempDir()
	if output, err := exec.CommandContext(t.Context(), Program(t, "tar"), "-xzf", Path(t, name), "-C", folder).CombinedOutput(); err != nil {
		t.Fatalf("cannot unpack %s: %v\n%s", name, err, output)
	}
	return folder
}
