package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the commands into docs/commands.md again")

func TestReferenceHasEveryCommand(t *testing.T) {
	const path, marker = repository + "/docs/commands.md", "<!-- The rest is written by: go test ./cmd/espalier -run Reference -update -->\n"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	head, _, _ := strings.Cut(string(page), marker)
	want := head + marker + "\n| command | job |\n| --- | --- |\n"
	for _, command := range withDescendants(newRootCommand())[1:] {
		if command.Example != "" && (command.Name() == "completion" || !command.HasSubCommands()) {
			want += fmt.Sprintf("| `%s` | %s |\n", strings.TrimPrefix(command.CommandPath(), "espalier "), command.Short)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if string(page) != want {
		t.Error("docs/commands.md is out of date; run go test ./cmd/espalier -run Reference -update")
	}
}
