package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"espalier"
	"espalier/internal/run/project"
)

func newGrowCommand(global *options) *cobra.Command {
	var run espalier.Options
	var asJSON bool
	command := &cobra.Command{
		Use:   "grow [flags] INPUT...",
		Short: "Find new terms, synonyms, definitions and relations in documents",
		Long: `Reads documents and proposes additions to an ontology, each with its sentences and its reason.

An INPUT is a file, a folder or an archive of text, Markdown, HTML, PDF, Word, EPUB, LaTeX, JATS,
PubMed's formats, JSON Lines, CSV and more. The ontology's files are never changed. The working folder gets
additions.ttl, terms.tsv, facts.jsonl, facts.tsv, report.html and store.db.

A later run in the same folder reads only what is new, and keeps your decisions.
With its inputs and flags in espalier.toml, a bare 'espalier grow' repeats a run.
Exit status 3 says that the run finished, but skipped the inputs that it names.`,
		Example: `  espalier grow --ontology garden.ttl notes/
  espalier grow --class bird --class fruit --out wordnet-out notes/ paper.pdf
  espalier grow --ontology garden.ttl --id-range GARDEN:0001000-0001999 notes/`,
	}
	addScopeFlags(command, &run.Ontologies, &run.Classes)
	addOutFlag(command, &run.Out)
	command.Flags().Float64Var(&run.Threshold, "threshold", espalier.DefaultThreshold, "the least `probability` at which a fact is added")
	command.Flags().StringVar(&run.IDRange, "id-range", "", "number new terms within this `range`, such as EX:0001000-0001999")
	command.Flags().StringArrayVar(&run.Observations, "observations", nil,
		"weigh the output of 'espalier read' at this `path`, a file or folder; may be repeated")
	command.Flags().StringVar(&run.Decisions, "decisions", "", "take what is new in this `table` of decisions, which a team shares")
	addWishFlags(command, &run.Wishes)
	command.Flags().BoolVar(&asJSON, "json", false, "print the summary as JSON")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		flags := []string{"ontology", "class", "threshold", "id-range", "decisions", "exclude", "pin", "casing", "number", "named", "imported"}
		if run.Inputs = expandWildcards(runtime.GOOS, args); len(args)+len(run.Observations) == 0 {
			run.Inputs, err = applyProject(command, append(flags, "observations")...)
		} else {
			_, err = applyProject(command, flags...)
		}
		switch {
		case err != nil:
			return err
		case len(run.Inputs)+len(run.Observations) == 0:
			return usageError{errors.New("name the documents to read, here or as inputs in " + project.FileName)}
		case !(0 < run.Threshold && run.Threshold < 1):
			return usageError{errors.New("--threshold must lie between 0 and 1, such as 0.8")}
		}
		if !command.Flags().Changed("threshold") {
			run.Threshold = 0
		}
		progress := newProgress(command.ErrOrStderr())
		run.Jobs, run.Progress = global.jobs, progress.show
		summary, err := espalier.Grow(command.Context(), run)
		progress.clear()
		if err != nil {
			return err
		}
		printWarnings(command.ErrOrStderr(), summary)
		printKept(command, summary.Kept)
		if asJSON {
			err = json.NewEncoder(command.OutOrStdout()).Encode(summary)
		} else {
			var text strings.Builder // One write, so that a pipe to head does not end the command.
			printSummary(&text, summary)
			fmt.Fprint(command.OutOrStdout(), text.String())
		}
		if err == nil && len(summary.Skipped) > 0 {
			return errPartial
		}
		return err
	}
	return command
}
