package main

import (
	"errors"
	"runtime"

	"github.com/spf13/cobra"

	"espalier/internal/version"
)

// options holds the flags that every command takes.
type options struct {
	jobs int
}

func newRootCommand() *cobra.Command {
	global := &options{}
	root := &cobra.Command{
		Use:   "espalier",
		Short: "Grow an ontology from documents",
		Long: `Espalier reads documents and proposes additions to an ontology: new classes, individuals and relations,
each with the sentence that states it. Start with grow, then review what it added.

Exit status: 0 done, 1 failed, 2 wrong usage, 3 done but some inputs could not be read, 130 interrupted.`,
		Example: `  espalier grow --ontology zoo.owl articles/
  espalier review
  espalier export --format obo > additions.obo`,
		Version:       version.String(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(*cobra.Command, []string) error {
			if global.jobs < 1 {
				return errors.New("--jobs must be at least 1")
			}
			// This also holds the threads that decompress, write and collect garbage to the number.
			if global.jobs < runtime.GOMAXPROCS(0) {
				runtime.GOMAXPROCS(global.jobs)
			}
			return nil
		},
	}
	root.PersistentFlags().IntVar(&global.jobs, "jobs", runtime.GOMAXPROCS(0), "threads; never changes a result")
	for _, newCommand := range commands {
		root.AddCommand(newCommand(global))
	}
	addCompletions(root)
	return root
}

// markStart records when a command's own work begins. Any error before that is one of usage.
func markStart(command *cobra.Command, started *bool) {
	if work := command.RunE; work != nil {
		command.RunE = func(command *cobra.Command, args []string) error {
			*started = true
			if command.Annotations[usesWorkingFolder] != "" {
				if _, err := applyProject(command, "out"); err != nil {
					return err
				}
			}
			return work(command, args)
		}
	}
	for _, child := range command.Commands() {
		markStart(child, started)
	}
}

const (
	defaultOut = "espalier-out"
	// usesWorkingFolder is an annotation of a command.
	usesWorkingFolder = "working-folder"
)

// addOutFlag gives a command the working folder, which a project file may name.
func addOutFlag(command *cobra.Command, out *string) {
	command.Flags().StringVar(out, "out", defaultOut, "the working `folder`")
	command.Annotations = map[string]string{usesWorkingFolder: "true"}
}
