package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var update = flag.Bool("update", false, "write the commands into docs/commands.md again")

func TestReferenceHasEveryCommandAndFlag(t *testing.T) {
	const path, marker = repository + "/docs/commands.md", "<!-- The rest is written by: go test ./cmd/espalier -run Reference -update -->\n"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	head, _, _ := strings.Cut(string(page), marker)
	want := head + marker
	for _, command := range withDescendants(newRootCommand())[1:] {
		if command.Example != "" {
			want += describeCommand(command)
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

func describeCommand(command *cobra.Command) string {
	usage := command.Parent().CommandPath() + " " + strings.Replace(command.Use, " [flags]", "", 1)
	example, _, _ := strings.Cut(command.Example, "\n")
	name := strings.TrimPrefix(command.CommandPath(), "espalier ")
	text := fmt.Sprintf("\n## %s\n\n`%s`: %s.\n\n  %s\n", name, usage, command.Short, example)
	var flags []string
	command.LocalFlags().VisitAll(func(option *pflag.Flag) {
		if option.Hidden {
			return
		}
		placeholder, _ := pflag.UnquoteUsage(option)
		flag := "`" + strings.TrimSpace("--"+option.Name+" "+strings.ToUpper(placeholder)) + "`"
		if option.Name != "out" && !slices.Contains([]string{"", "0", "false", "[]"}, option.DefValue) {
			flag += " (default `" + strings.Trim(option.DefValue, "[]") + "`)"
		}
		flags = append(flags, flag)
	})
	if len(flags) > 0 {
		text += "\nFlags: " + strings.Join(flags, ", ") + ".\n"
	}
	return text
}
