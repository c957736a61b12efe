package project

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRead(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("p", 0o700); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"\uFEFFOntology = 'a.ttl'\r\nid_range = 'A:1-9'\r\nthreshold = 0.9": "map[id-range:[A:1-9] ontology:[p/a.ttl] threshold:[0.9]]",
		`class = ["bird", "fish, bony"]`:                                    "map[class:[bird fish, bony]]",
		"\nout = ['a', 'b']":                                                "p/espalier.toml:2: out takes one value",
		"out = ''":                                                          "p/espalier.toml:1: out is empty",
		"class = 7":                                                         "p/espalier.toml:1: class takes text in quotes",
		"[grow]\nclass = 'bird'":                                            `p/espalier.toml:1: unknown key "grow"`,
		"\n\nclass = bird":                                                  "p/espalier.toml:3:9: ",
	} {
		if err := os.WriteFile("p/"+FileName, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		project, err := Read("p/" + FileName)
		got := fmt.Sprint(project)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(filepath.ToSlash(got), want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
