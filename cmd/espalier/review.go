package main

import (
	"context"
	"fmt"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"espalier"
	"espalier/internal/base/atomicfile"
	"espalier/internal/output/publish"
	"espalier/internal/run/grow"
	"espalier/internal/run/learn"
	"espalier/internal/serve/review"
	"espalier/internal/store"
	"espalier/internal/weigh/filled"
)

func newReviewCommand(global *options) *cobra.Command {
	var out string
	var port uint16
	command := &cobra.Command{
		Use:   "review",
		Short: "Accept, reject and correct terms and facts in a browser",
		Long: `Review serves a page on loopback and prints its address, until Ctrl-C. The page shows each new term with its
parent, synonyms, definition and sentences, and each other fact with its reason, and works by keyboard: press ? there.

A decision is on disk before the page shows it, and additions.ttl and the folder's other files follow.
The address holds a secret that is new each time; whoever has it can decide.`,
		Example: `  espalier review
  espalier review --out wordnet-out --port 8080`,
		Args: cobra.NoArgs,
		RunE: withStore(&out, func(command *cobra.Command, _ []string, st *store.Store) error {
			server, err := review.Listen(command.Context(), st, review.Options{
				Port: int(port),
				Learn: func(ctx context.Context) (string, bool, error) {
					outcome, err := learn.AndWeigh(ctx, st, global.jobs)
					return outcome.Report, outcome.Changed, err
				},
				Unlearn: func(ctx context.Context, rules string) error {
					kept, err := learn.Unlearn(ctx, st, rules, global.jobs)
					if kept != "" {
						printKept(command, []string{kept})
					}
					return err
				},
				Split: func(ctx context.Context, split filled.Split) error { return grow.Split(ctx, st, split, global.jobs) },
				Patch: func(ctx context.Context, into string, asked review.PatchOptions) (string, error) {
					return writePatch(ctx, st, into, asked)
				},
				Written: func(written publish.Outcome) { printKept(command, written.Kept) },
			})
			if err != nil {
				return err
			}
			command.PrintErrln("Open this address in a browser. Ctrl-C ends the review.")
			fmt.Fprintln(command.OutOrStdout(), server.Address())
			// Closing the terminal ends the review as Ctrl-C does, with the files up to date.
			ctx, stop := signal.NotifyContext(command.Context(), syscall.SIGHUP)
			defer stop()
			return server.Serve(ctx)
		}),
	}
	addOutFlag(command, &out)
	command.Flags().Uint16Var(&port, "port", 0, "listen on this `port` of 127.0.0.1 (default: a free one)")
	return command
}

// writePatch is 'espalier apply' into a folder.
func writePatch(ctx context.Context, st *store.Store, into string, asked review.PatchOptions) (notes string, err error) {
	run, err := st.Run()
	if err != nil {
		return "", err
	}
	folder, err := espalier.Open(st.Folder())
	if err != nil {
		return "", err
	}
	defer folder.Close()
	options := espalier.ApplyOptions{
		Summary: filepath.Join(into, "pull-request.md"), IDRange: asked.IDRange, Editor: asked.Editor, Undefined: asked.Undefined,
	}
	if len(run.Ontologies) > 0 {
		name := strings.TrimSuffix(strings.TrimSuffix(filepath.Base(run.Ontologies[0]), ".gz"), ".zst")
		options.To = filepath.Join(into, name)
	}
	applied, err := folder.Apply(ctx, options)
	if err != nil || len(applied.Notes) == 0 {
		return "", err
	}
	notes = strings.Join(applied.Notes, "\n")
	return notes, atomicfile.WriteBytes(filepath.Join(into, "notes.txt"), []byte(notes+"\n"))
}
