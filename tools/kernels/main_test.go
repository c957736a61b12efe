package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	for path, want := range files() {
		if got, err := os.ReadFile(filepath.Join("../..", path)); err != nil || string(got) != want {
			t.Errorf("%s is out of date: go run -tags purego ./tools/kernels", path)
		}
	}
}

// The paths' tests compare within one processor, so they would miss a fused product in the Go that all paths share.
func TestGoFusesNoProductOnARM(t *testing.T) {
	build := exec.CommandContext(t.Context(), "go", "build", "-gcflags=-S", "espalier/internal/language/encoder/...",
		"espalier/internal/language/kernel", "espalier/internal/language/network")
	build.Env = append(os.Environ(), "GOARCH=arm64")
	listing, err := build.CombinedOutput()
	if err != nil || !bytes.Contains(listing, []byte("FMULS")) {
		t.Fatalf("no listing: %v\n%.2000s", err, listing)
	}
	for _, line := range regexp.MustCompile(`\(\S+\)\tFN?M(ADD|SUB)[SD]\b`).FindAll(listing, -1) {
		t.Errorf("%s", line)
	}
}
