package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// offer has the shell complete a flag's value from names. In a list, it offers those that are not in it yet.
func offer(command *cobra.Command, flag string, names ...string) {
	complete := func(_ *cobra.Command, _ []string, typed string) (offered []string, _ cobra.ShellCompDirective) {
		before := typed[:strings.LastIndexByte(typed, ',')+1]
		for _, name := range names {
			if !slices.Contains(strings.Split(before, ","), name) {
				offered = append(offered, before+name)
			}
		}
		return offered, cobra.ShellCompDirectiveNoFileComp
	}
	_ = command.RegisterFlagCompletionFunc(flag, complete) // fails only for a flag that does not exist
}

// completePaths has the shell offer files and folders only where the help asks for them.
func completePaths(command *cobra.Command) {
	isInUsage := func(name string) bool { return strings.Contains(command.Use, name) }
	if !slices.ContainsFunc([]string{"FILE", "INPUT", "MODEL", "CORPUS"}, isInUsage) {
		command.ValidArgsFunction = cobra.NoFileCompletions
	}
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		complete := cobra.NoFileCompletions
		switch placeholder, _ := pflag.UnquoteUsage(flag); placeholder {
		case "file", "files", "path", "table":
			return
		case "folder":
			complete = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
		}
		_ = command.RegisterFlagCompletionFunc(flag.Name, complete) // fails if the flag offers names, which then stay
	})
}

// addCompletionCommand adds cobra's command, with an example.
func addCompletionCommand(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Short = "Print the completion script for bash, zsh, fish or PowerShell"
		completion.Example = `  espalier completion bash > espalier.bash
  espalier completion zsh --help`
	}
}
