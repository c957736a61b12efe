package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"espalier"
	"espalier/internal/curate"
	"espalier/internal/curate/suggestion"
	"espalier/internal/output/publish"
	"espalier/internal/store"
)

type suggestionFlags struct {
	out, from             string
	confirm, dismiss, all bool
}

func newSuggestionsCommand(*options) *cobra.Command {
	var flags suggestionFlags
	command := &cobra.Command{
		Use:   "suggestions [ID...]",
		Short: "List, confirm or dismiss what an assistant has suggested",
		Long: `Lists the suggestions that an assistant made through 'espalier mcp', and that you have not decided since.

--confirm makes those that you name, or --all, your own decisions, as one step that 'espalier decide --undo'
takes back. --dismiss forgets them, and decides nothing.`,
		Example: `  espalier suggestions
  espalier suggestions --confirm --all`,
		Args: func(_ *cobra.Command, ids []string) error {
			if acts := flags.confirm || flags.dismiss; acts && flags.all == (len(ids) > 0) {
				return errors.New("give the ids of suggestions, or --all")
			}
			return nil
		},
		RunE: withStore(&flags.out, flags.run),
	}
	addOutFlag(command, &flags.out)
	command.Flags().BoolVar(&flags.confirm, "confirm", false, "make them your decisions")
	command.Flags().BoolVar(&flags.dismiss, "dismiss", false, "forget them")
	command.Flags().BoolVar(&flags.all, "all", false, "take all that wait")
	command.Flags().StringVar(&flags.from, "from", "", "only those of this `author`")
	command.MarkFlagsMutuallyExclusive("confirm", "dismiss")
	return command
}

func (f *suggestionFlags) run(command *cobra.Command, ids []string, st *store.Store) error {
	grown, err := curate.Open(command.Context(), st)
	if err != nil {
		return err
	}
	chosen, err := suggestion.Waiting(grown, st)
	if err != nil {
		return err
	}
	chosen = slices.DeleteFunc(chosen, func(s store.Suggestion) bool {
		return f.from != "" && !strings.EqualFold(s.Author, f.from) || len(ids) > 0 && !slices.Contains(ids, s.ID)
	})
	for _, id := range ids {
		if !slices.ContainsFunc(chosen, func(s store.Suggestion) bool { return s.ID == id }) {
			return fmt.Errorf("no suggestion %.40q waits; it may have been replaced or decided, so list them again", id)
		}
	}
	switch out := command.OutOrStdout(); {
	case len(chosen) == 0:
		fmt.Fprintln(out, "No suggestion waits.")
	case f.dismiss:
		if err = st.Dismiss(command.Context(), chosen); err == nil {
			fmt.Fprintf(out, "Dismissed %s.\n", counted(len(chosen), "suggestion"))
		}
	case f.confirm:
		outcome, err := suggestion.Confirm(command.Context(), grown, chosen)
		if err != nil {
			return err
		}
		written, err := publish.FromStore(command.Context(), st)
		printOutcome(command, espalier.Outcome{Message: outcome.Message, Kept: written.Kept})
		return err
	default:
		for _, s := range chosen {
			printSuggestion(out, s)
		}
	}
	return err
}

func printSuggestion(out io.Writer, s store.Suggestion) {
	fmt.Fprintf(out, "%s  %s: %s\n", s.ID, s.Verdict, printable(s.Statement))
	day, _, _ := strings.Cut(s.Date, "T")
	for _, part := range [...][2]string{
		{"rename to", s.Rename}, {"move under", s.MoveTo}, {"merge with", s.MergeWith}, {"define as", s.Definition},
		{"because", s.Reason}, {"from", s.Author + ", " + day},
	} {
		if part[1] != "" {
			fmt.Fprintf(out, "    %-10s  %s\n", part[0], printable(part[1]))
		}
	}
}
