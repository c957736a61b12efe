package main

import (
	"os"
	"slices"
	"testing"
)

func TestWildcardsAreExpandedOnWindowsOnly(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.pdf", "b [1].pdf", "c.txt"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	typed := []string{"*.pdf", "-", "b [1].*", "c.txt", "*.docx"}
	want := []string{"a.pdf", "b [1].pdf", "-", "b [1].pdf", "c.txt", "*.docx"}
	if got := expandWildcards("windows", typed); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := expandWildcards("linux", typed); !slices.Equal(got, typed) {
		t.Errorf("got %q", got)
	}
}

func TestSuggestedPathsCanBePasted(t *testing.T) {
	for _, c := range []struct{ system, path, want string }{
		{"linux", "runs/zoo-1", "runs/zoo-1"},
		{"linux", "my $HOME", "'my $HOME'"},
		{"darwin", "Ann's", `'Ann'\''s'`},
		{"windows", `C:\runs\zoo`, `C:\runs\zoo`},
		{"windows", `C:\My runs\zoo\`, `"C:\My runs\zoo"`},
	} {
		if got := quoteForShell(c.system, c.path); got != c.want {
			t.Errorf("%s: got %s, want %s", c.system, got, c.want)
		}
	}
}
