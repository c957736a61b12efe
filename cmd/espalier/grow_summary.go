package main

import (
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"text/tabwriter"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"espalier"
	"espalier/internal/output/publish"
)

func printWarnings(out io.Writer, summary espalier.Summary) {
	for _, warning := range summary.Warnings {
		fmt.Fprintf(out, "warning: %s\n", printable(warning))
	}
	for _, skipped := range summary.Skipped {
		printSkipped(out, skipped.Name, skipped.Reason)
	}
}

func printSkipped(out io.Writer, name, reason string) {
	fmt.Fprintf(out, "skipped %s: %s\n", printable(name), printable(reason))
}

func printSummary(out io.Writer, summary espalier.Summary) {
	fmt.Fprintf(out, "Read %s (%s)", counted(summary.Documents, "document"), counted(int(summary.Words), "word"))
	if summary.Duplicates > 0 {
		fmt.Fprintf(out, "; left out %s", counted(summary.Duplicates, "duplicate"))
	}
	if len(summary.Skipped) > 0 {
		fmt.Fprintf(out, "; skipped %s", firstSkipped(summary))
	}
	fmt.Fprintln(out, ".")
	if summary.Changes != nil {
		fmt.Fprintln(out, describeChanges(summary.Changes))
	}
	for _, path := range summary.Rules {
		fmt.Fprintf(out, "Used the rules in %s.\n", path)
	}
	for _, note := range summary.Notes {
		fmt.Fprintln(out, printable(note))
	}

	fmt.Fprintf(out, "\n%s.\nAdded %s.\n", counted(summary.Terms, "new term"), describeAdded(summary.Added))
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, growth := range summary.Classes {
		fmt.Fprintf(columns, "  %s\t+%s\tsuch as %s\n", printable(growth.Class), humanize.Comma(int64(growth.Count)), printable(growth.Best))
	}
	fmt.Fprintf(columns, "Not added: %s, %s known already, %s rejected by you.\n\nNext:\n",
		counted(summary.Candidates, "candidate"), humanize.Comma(int64(summary.Known)), humanize.Comma(int64(summary.Rejected)))
	printNextSteps(columns, summary)
	_ = columns.Flush() // The run's results are in its files, whatever becomes of the summary.
}

// describeAdded names the kinds that are text only where there are some.
func describeAdded(added map[espalier.Kind]int) string {
	var counts []string
	for _, kind := range []espalier.Kind{espalier.Subclass, espalier.Instance, espalier.Relation} {
		counts = append(counts, counted(added[kind], string(kind)))
	}
	for _, kind := range []espalier.Kind{espalier.Synonym, espalier.Definition, espalier.Value} {
		if added[kind] > 0 {
			counts = append(counts, counted(added[kind], string(kind)))
		}
	}
	return english.WordSeries(counts, "and")
}

func firstSkipped(summary espalier.Summary) string {
	const shown = 3
	var names []string
	for _, skipped := range summary.Skipped[:min(len(summary.Skipped), shown)] {
		names = append(names, printable(skipped.Name))
	}
	if more := len(summary.Skipped) - shown; more > 0 {
		names = append(names, humanize.Comma(int64(more))+" more")
	}
	return english.WordSeries(names, "and")
}

func describeChanges(c *espalier.Changes) string {
	if c.Unchanged {
		return "Nothing has changed since the last run."
	}
	return fmt.Sprintf("Since the last run: %s, %d changed, %d removed (%d to read); %s gained, %d lost.",
		counted(c.NewDocuments, "new document"), c.ChangedDocuments, c.RemovedDocuments, c.Read, counted(c.Gained, "addition"), c.Lost)
}

func printNextSteps(out io.Writer, summary espalier.Summary) {
	folder, outFlag := summary.Folder, ""
	if folder != defaultOut {
		outFlag = " --out " + quoteForShell(runtime.GOOS, folder)
	}
	fmt.Fprintf(out, "  %s\tsee what grew\n", filepath.Join(folder, publish.Report))
	added := 0
	for _, count := range summary.Added {
		added += count
	}
	if added+summary.Candidates == 0 {
		fmt.Fprintln(out, "  espalier grow ...\ttry more documents, or ones that name the ontology's classes")
		return
	}
	if summary.Terms > 0 {
		fmt.Fprintf(out, "  %s\tgo through the new terms in a spreadsheet\n", filepath.Join(folder, publish.TermsTSV))
	}
	fmt.Fprintf(out, "  espalier review%s\taccept, reject or correct the facts\n", outFlag)
	if len(summary.Classes) > 0 {
		best := summary.Classes[0]
		fmt.Fprintf(out, "  espalier explain %s%s\tsee why %s was added\n", best.ID, outFlag, printable(best.Best))
	}
	if added > 0 {
		fmt.Fprintf(out, "  %s\topen or import the module\n", filepath.Join(folder, publish.Module))
	}
}

// counted gives "1 word" or "1,200 words".
func counted(count int, noun string) string { return english.Plural(count, noun, "") }
