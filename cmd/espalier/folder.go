package main

import (
	"github.com/spf13/cobra"

	"espalier"
	"espalier/internal/output/publish"
	"espalier/internal/store"
)

const defaultOut = espalier.DefaultFolder

// addOutFlag gives a command the working folder.
func addOutFlag(command *cobra.Command, out *string) {
	command.Flags().StringVar(out, "out", defaultOut, "the working `folder`")
}

// takeOutFromProject lets the project file name the working folder, if the command has one.
func takeOutFromProject(command *cobra.Command) {
	if command.Flag("out") != nil {
		beforeWork(command, func() error {
			_, err := applyProject(command, "out")
			return err
		})
	}
}

// runner is a command's work.
type runner = func(*cobra.Command, []string) error

// guardTarget refuses a path that a command must not write to. It looks at the run in the working folder, if there is one.
func guardTarget(path, out string, inputs ...string) error {
	if path == "" || path == "-" {
		return nil
	}
	st, err := store.Open(out)
	if err != nil {
		return publish.Guard(path, nil, inputs...)
	}
	defer st.Close()
	return publish.Guard(path, st, inputs...)
}

// withStore gives a command's work the store that a run left in the working folder.
func withStore(out *string, work func(*cobra.Command, []string, *store.Store) error) runner {
	return func(command *cobra.Command, args []string) error {
		st, err := store.Open(*out)
		if err != nil {
			return err
		}
		defer st.Close()
		return work(command, args, st)
	}
}

// withFolder is withStore for a command that the public package serves.
func withFolder(out *string, global *options, work func(*cobra.Command, []string, *espalier.Folder) error) runner {
	return func(command *cobra.Command, args []string) error {
		folder, err := espalier.Open(*out)
		if err != nil {
			return err
		}
		defer folder.Close()
		folder.Jobs = global.jobs
		return work(command, args, folder)
	}
}
