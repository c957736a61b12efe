package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"espalier/internal/output/publish"
	"espalier/internal/run/learn"
	"espalier/internal/serve/review"
	"espalier/internal/store"
)

func newReviewCommand(global *options) *cobra.Command {
	var out string
	var port uint16
	command := &cobra.Command{
		Use:   "review",
		Short: "Accept, reject and correct facts in a browser",
		Long: `Review serves a page on loopback and prints its address, until Ctrl-C. The page shows each fact with its
sentences and reason, and works by keyboard: press ? there.

A decision is on disk before the page shows it, and additions.ttl and the folder's other files follow.
The address holds a secret that is new each time; whoever has it can decide.`,
		Example: `  espalier review
  espalier review --out wordnet-out --port 8080`,
		Args: cobra.NoArgs,
		RunE: withStore(&out, func(command *cobra.Command, _ []string, st *store.Store) error {
			server, err := review.Listen(command.Context(), st, review.Options{
				Port: int(port),
				Learn: func(ctx context.Context) (string, error) {
					outcome, err := learn.AndWeigh(ctx, st, global.jobs)
					return outcome.Report, err
				},
				Unlearn: func(ctx context.Context, rules string) error {
					kept, err := learn.Unlearn(ctx, st, rules, global.jobs)
					if kept != "" {
						printKept(command, []string{kept})
					}
					return err
				},
				Written: func(written publish.Outcome) { printKept(command, written.Kept) },
			})
			if err != nil {
				return err
			}
			command.PrintErrln("Open this address in a browser. Ctrl-C ends the review.")
			fmt.Fprintln(command.OutOrStdout(), server.Address())
			return server.Serve(command.Context())
		}),
	}
	addOutFlag(command, &out)
	command.Flags().Uint16Var(&port, "port", 0, "listen on this `port` of 127.0.0.1 (default: a free one)")
	return command
}
