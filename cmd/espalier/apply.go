package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"espalier"
)

func newApplyCommand(global *options) *cobra.Command {
	var out, date string
	var how espalier.ApplyOptions
	command := &cobra.Command{
		Use:   "apply",
		Short: "Write a copy of the ontology's file with the accepted facts in it",
		Long: `Apply copies the ontology's own file, and adds what you accepted as an editor would type it: in the file's style,
with every old line as it was. It edits OBO, functional syntax, Turtle, RDF/XML and tables.

New terms of a numbered ontology get ids from your range in the id-ranges file beside it. A description for the
pull request goes into the working folder.`,
		Example: `  espalier apply --to garden-new.ttl`,
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) (err error) {
			if how.To == "" || how.To == "-" {
				return errors.New("give --to a path for the copy")
			}
			if date == "" {
				return nil
			}
			if how.Date, err = time.Parse(time.DateOnly, date); err != nil {
				return errors.New("write --date as year, month and day, as in 2026-03-04")
			}
			return nil
		},
		RunE: withFolder(&out, global, func(command *cobra.Command, _ []string, folder *espalier.Folder) error {
			applied, err := folder.Apply(command.Context(), how)
			if err != nil {
				return err
			}
			for _, note := range applied.Notes {
				fmt.Fprintln(command.ErrOrStderr(), "warning:", note)
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "Wrote %s. New terms: %d. Facts in all: %d.\nThe pull request's description is in %s.\n",
				how.To, applied.Terms, applied.Facts, applied.Summary)
			return err
		}),
	}
	addOutFlag(command, &out)
	flags := command.Flags()
	flags.StringVar(&how.To, "to", "", "write the copy to this `path`")
	flags.StringVar(&how.From, "from", "", "copy this `file` of the ontology, and not the first")
	flags.StringVar(&how.Summary, "summary", "", "write the description to this `path`, and not to pull-request.md")
	flags.StringVar(&how.Editor, "editor", "", "take ids from the range that the id-ranges file allots to this `name`")
	flags.StringVar(&how.IDRange, "id-range", "", "take ids from this `range`, such as ZOO:0001000-0001999")
	flags.StringVar(&how.Contributor, "contributor", "", "sign new terms with this `name` or ORCID, if the ontology's are signed")
	flags.StringVar(&date, "date", "", "date new terms with this `day`, and not that of the last decision")
	flags.BoolVar(&how.Undefined, "undefined", false, "let terms that have no definition into an OBO ontology")
	command.MarkFlagsMutuallyExclusive("editor", "id-range")
	return command
}
