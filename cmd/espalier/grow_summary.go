package main

import (
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"text/tabwriter"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"espalier/internal/output/publish"
	"espalier/internal/run/grow"
)

func printWarnings(out io.Writer, summary grow.Summary) {
	for _, warning := range summary.Warnings {
		fmt.Fprintf(out, "warning: %s\n", printable(warning))
	}
	for _, skipped := range summary.Run.Skipped {
		printSkipped(out, skipped.Name, skipped.Reason)
	}
}

func printSkipped(out io.Writer, name, reason string) {
	fmt.Fprintf(out, "skipped %s: %s\n", printable(name), printable(reason))
}

func printSummary(out io.Writer, summary grow.Summary, folder string) {
	run, tally := summary.Run, summary.Tally
	fmt.Fprintf(out, "Read %s (%s)", counted(run.Documents, "document"), counted(int(run.Words), "word"))
	if run.Duplicates > 0 {
		fmt.Fprintf(out, "; left out %s", counted(run.Duplicates, "duplicate"))
	}
	if len(run.Skipped) > 0 {
		fmt.Fprintf(out, "; skipped %s", firstSkipped(summary))
	}
	fmt.Fprintln(out, ".")
	if !summary.First {
		fmt.Fprintln(out, describeChanges(summary))
	}
	for _, path := range []string{summary.Rules, summary.RelationRules} {
		if path != "" {
			fmt.Fprintf(out, "Used the rules in %s.\n", path)
		}
	}
	for _, note := range run.Notes {
		fmt.Fprintln(out, printable(note))
	}

	fmt.Fprintf(out, "\nAdded %s, %s and %s.\n", counted(tally.Subclasses, "subclass"), counted(tally.Instances, "instance"), counted(tally.Relations, "relation"))
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, growth := range tally.Classes {
		fmt.Fprintf(columns, "  %s\t+%s\tsuch as %s\n", printable(growth.Class), humanize.Comma(int64(growth.Count)), printable(growth.Best))
	}
	fmt.Fprintf(columns, "Not added: %s, %s known already, %s rejected by you.\n\nNext:\n",
		counted(tally.Candidates, "candidate"), humanize.Comma(int64(tally.Known)), humanize.Comma(int64(tally.Rejected)))
	printNextSteps(columns, tally, folder)
	_ = columns.Flush() // The run's results are in its files, whatever becomes of the summary.
}

func firstSkipped(summary grow.Summary) string {
	const shown = 3
	var names []string
	for _, skipped := range summary.Run.Skipped[:min(len(summary.Run.Skipped), shown)] {
		names = append(names, printable(skipped.Name))
	}
	if more := len(summary.Run.Skipped) - shown; more > 0 {
		names = append(names, humanize.Comma(int64(more))+" more")
	}
	return english.WordSeries(names, "and")
}

func describeChanges(summary grow.Summary) string {
	if !summary.Weighed {
		return "Nothing has changed since the last run."
	}
	c := summary.Changes
	return fmt.Sprintf("Since the last run: %s, %d changed, %d removed (%d to read); %s gained, %d lost.",
		counted(c.NewDocuments, "new document"), c.ChangedDocuments, c.RemovedDocuments, summary.TextsRead, counted(c.Gained, "addition"), c.Lost)
}

func printNextSteps(out io.Writer, tally publish.Tally, folder string) {
	outFlag := ""
	if folder != defaultOut {
		outFlag = " --out " + quoteForShell(runtime.GOOS, folder)
	}
	fmt.Fprintf(out, "  %s\tsee what grew\n", filepath.Join(folder, publish.Report))
	added := tally.Subclasses + tally.Instances + tally.Relations
	if added+tally.Candidates == 0 {
		fmt.Fprintln(out, "  espalier grow ...\ttry more documents, or ones that name the ontology's classes")
		return
	}
	fmt.Fprintf(out, "  espalier review%s\taccept, reject or correct the facts\n", outFlag)
	if len(tally.Classes) > 0 {
		fmt.Fprintf(out, "  espalier explain %s%s\tsee why %s was added\n", tally.Classes[0].ID, outFlag, printable(tally.Classes[0].Best))
	}
	if added > 0 {
		fmt.Fprintf(out, "  %s\topen or import the module\n", filepath.Join(folder, publish.Module))
	}
}

// counted gives "1 word" or "1,200 words".
func counted(count int, noun string) string { return english.Plural(count, noun, "") }
