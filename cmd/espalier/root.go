package main

import (
	"errors"
	"runtime"

	"github.com/spf13/cobra"

	"espalier/internal/base/version"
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
		Long: `Espalier reads documents and proposes additions to an ontology: terms, synonyms, definitions and relations,
each with its sentences. Start with grow, then review what it added.

Exit status: 0 done, 1 failed, 2 wrong usage, 3 done but some inputs could not be read, 130 interrupted.`,
		Example: `  espalier grow --ontology garden.ttl notes/
  espalier review
  espalier export --format obo --to additions.obo`,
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
	root.PersistentFlags().IntVar(&global.jobs, "jobs", runtime.GOMAXPROCS(0), "the `number` of threads, which never changes a result")
	root.Flag("jobs").DefValue = "all cores"
	addCommands(root, global)
	for _, command := range withDescendants(root) {
		completePaths(command)
		takeOutFromProject(command)
	}
	addCompletionCommand(root)
	return root
}

// markStart records when a command's own work begins. Any error before that is one of usage.
func markStart(root *cobra.Command, started *bool) {
	for _, command := range withDescendants(root) {
		beforeWork(command, func() error {
			*started = true
			return nil
		})
	}
}

// beforeWork puts a step between the checks of the command line and the command's work.
func beforeWork(command *cobra.Command, step func() error) {
	if work := command.RunE; work != nil {
		command.RunE = func(command *cobra.Command, args []string) error {
			if err := step(); err != nil {
				return err
			}
			return work(command, args)
		}
	}
}
