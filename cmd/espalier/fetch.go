package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"espalier/internal/base/atomicfile"
	"espalier/internal/output/publish"
	"espalier/internal/run/fetch"
)

func newFetchCommand(*options) *cobra.Command {
	var (
		settings fetch.Settings
		out, to  string
		dryRun   bool
	)
	command := &cobra.Command{
		Use:   "fetch --class NAME --source NAME",
		Short: "Search the web for documents that name a class's members",
		Long: `Fills each class and its synonyms into seven phrases, such as "birds such as" and "is a bird", searches for
each, and writes the first documents that hold it as JSON Lines, ready for grow.

Sources: wikipedia (needs --contact), europepmc, searxng (needs --endpoint), brave (needs a key in
` + fetch.BraveKeyVariable + `), and urls, which fetches the addresses listed in --urls FILE.

Replies are cached in the working folder, so the same command resumes a run that was cut short.
This is the only command that uses the network.`,
		Example: `  espalier fetch --class bird --source wikipedia --contact you@example.org --to birds.jsonl
  espalier fetch --class disease --source europepmc | espalier grow --class disease -`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if _, err := applyProject(command, "ontology", "class"); err != nil {
				return err
			}
			settings.BraveKey = os.Getenv(fetch.BraveKeyVariable)
			settings.CacheFolder, settings.Log = filepath.Join(out, "fetch-cache"), command.ErrOrStderr()
			job, err := fetch.New(settings)
			if err != nil {
				return usageError{err}
			}
			if dryRun {
				plan, err := job.Plan()
				for _, line := range plan {
					fmt.Fprintln(command.OutOrStdout(), line)
				}
				return err
			}
			// The documents of an earlier fetch may be replaced, even if a run has read them.
			if err := guardTarget(to, out, append(settings.Ontologies, settings.List)...); err != nil && !publish.IsFetched(to) {
				return err
			}
			return runFetch(command, job, to)
		},
	}
	flags := command.Flags()
	addScopeFlags(command, &settings.Ontologies, &settings.Classes)
	flags.Lookup("class").Usage = "search for the class of this `name` (a label, CURIE or IRI); may be repeated"
	flags.Lookup("ontology").Usage = "the ontology `file` that names the classes; may be repeated (default WordNet)"
	flags.StringVar(&settings.Source, "source", "", "the source's `name`: "+strings.Join(fetch.SourceNames, ", "))
	offer(command, "source", fetch.SourceNames...)
	flags.IntVar(&settings.Limit, "limit", 20, "the `number` of documents for each phrase")
	flags.StringVar(&settings.Endpoint, "endpoint", "", "the service's `address`, if not the usual one")
	flags.StringVar(&settings.List, "urls", "", "a `file` of web addresses, for --source urls")
	flags.StringVar(&settings.Contact, "contact", "", "your email or web `address`, sent in the User-Agent header")
	flags.StringArrayVar(&settings.AllowedHosts, "allow-host", nil,
		"a `host` whose pages may be fetched although its address is private; may be repeated")
	flags.DurationVar(&settings.MaxAge, "max-age", 30*24*time.Hour, "how long cached replies serve; 0 fetches everything again")
	flags.StringVar(&to, "to", "-", "the `file` to write; - is standard output")
	flags.BoolVar(&dryRun, "dry-run", false, "print the phrases or addresses, and send nothing")
	addOutFlag(command, &out)
	return command
}

func runFetch(command *cobra.Command, job *fetch.Job, to string) (err error) {
	var summary fetch.Summary
	write := func(w io.Writer) (err error) {
		if summary, err = job.Run(command.Context(), w); err == nil && summary.Documents == 0 && summary.Failed > 0 {
			return errors.New("no document could be fetched")
		}
		return err
	}
	if to == "-" {
		err = write(command.OutOrStdout())
	} else {
		err = atomicfile.Write(to, write)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(command.ErrOrStderr(), "documents: %d written, %d without their phrase, %d skipped\n",
		summary.Documents, summary.WithoutPhrase, summary.Failed)
	if summary.Failed > 0 {
		return errPartial
	}
	return nil
}
