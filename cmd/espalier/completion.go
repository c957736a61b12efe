package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"espalier/internal/export"
	"espalier/internal/search"
)

// addCompletions tells the shell what each flag takes. The rest of the flags take files, which it offers by itself.
func addCompletions(root *cobra.Command) {
	choices := map[string][]string{
		"annotate --input":  {"text", "lines", "conllu"},
		"annotate --layers": {"tag", "parse", "ner", "sense"},
		"export --format":   export.Formats(),
		"export --status":   {"added", "known", "candidate", "rejected", "all"},
		"fetch --source":    search.SourceNames,
		"score --evidence":  {"local", "entailment", "patterns", "all"},
		"triples --format":  {"tsv", "tabbed", "jsonl"},
		"triples --input":   {"text", "lines"},
	}
	for _, command := range root.Commands() {
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			var complete cobra.CompletionFunc
			switch placeholder, _ := pflag.UnquoteUsage(flag); {
			case choices[command.Name()+" --"+flag.Name] != nil:
				complete = cobra.FixedCompletions(choices[command.Name()+" --"+flag.Name], cobra.ShellCompDirectiveNoFileComp)
			case placeholder == "folder":
				complete = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
			case flag.Name == "class", !strings.HasPrefix(flag.Value.Type(), "string"):
				complete = cobra.NoFileCompletions
			default:
				return
			}
			_ = command.RegisterFlagCompletionFunc(flag.Name, complete) // fails only if the command has its own already
		})
	}
}
