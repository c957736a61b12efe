package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestEveryCommandHasHelpWithAnExampleWhoseFlagsExist(t *testing.T) {
	root := newRootCommand()
	calls, flags := regexp.MustCompile(`espalier ([a-z]+(?: [a-z]+)?)([^|\n]*)`), regexp.MustCompile(` --([a-z-]+)`)
	var check func(*cobra.Command)
	check = func(command *cobra.Command) {
		if command.Short == "" || command.Long == "" || command.Example == "" {
			t.Errorf("%s lacks Short, Long or Example", command.CommandPath())
		}
		for _, call := range calls.FindAllStringSubmatch(command.Example, -1) {
			called, _, err := root.Find(strings.Fields(call[1]))
			if err != nil {
				t.Errorf("%s: %v", call[0], err)
				continue
			}
			own, _, _ := strings.Cut(call[2], " -- ")
			for _, flag := range flags.FindAllStringSubmatch(own, -1) {
				if called.Flag(flag[1]) == nil {
					t.Errorf("%s: no flag --%s", call[0], flag[1])
				}
			}
		}
		for _, child := range command.Commands() {
			check(child)
		}
	}
	check(root)
}
