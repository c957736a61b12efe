// Package espalier grows an ontology from documents.
//
// [Grow] reads documents and writes what it proposes to a working folder. [Open] gives that folder's facts and terms,
// takes decisions, learns from them and exports. The command espalier works on the same folders.
//
// The package changes no setting of the process, prints nothing and never uses the network.
package espalier

import (
	"cmp"
	"context"
	"errors"
	"runtime"

	"espalier/internal/document"
	"espalier/internal/run/grow"
	"espalier/internal/weigh"
	"espalier/internal/weigh/habit"
)

// What empty options stand for.
const (
	DefaultFolder    = "espalier-out"
	DefaultThreshold = weigh.DefaultThreshold
)

// Wishes say what the flags --exclude, --pin, --casing, --number, --named and --imported do.
type Wishes = habit.Wishes

// Options says what to grow, and from what. Only the documents are needed: Inputs, Documents or Observations.
type Options struct {
	// Ontologies holds the paths of the ontology's files, which are never changed. With none, WordNet grows.
	Ontologies []string
	// Classes narrows the run to what lies below them. Each is a label, a CURIE or an IRI.
	Classes []string
	// Inputs holds the paths of files, folders and archives. "-" is standard input.
	Inputs []string
	// Documents are read beside the inputs.
	Documents []Document
	// Observations holds the paths of what 'espalier read' wrote.
	Observations []string
	// Out is the working folder.
	Out string
	// Threshold is the least probability at which a fact is added. If it is given, it replaces one that was set in the review.
	Threshold float64
	// Decisions is the path of a table of decisions that a team shares. The run takes the rows that the folder has not seen.
	Decisions string
	// IDRange numbers new terms within a range such as "EX:0001000-0001999".
	IDRange string
	// Wishes overrule the habits that are read from the ontology.
	Wishes Wishes
	// Jobs is the number of threads, which never changes a result. 0 is all cores.
	Jobs int
	// Progress, if set, hears of each step, and of the bytes done where the total is above 0. Calls never overlap.
	Progress func(step string, done, total int64)
}

// Document is a plain text in memory. Evidence names it by its ID, or else by its place: "documents:1".
type Document struct{ ID, Title, URL, Text string }

// Grow reads the documents that the working folder has not seen, weighs all that were given, and writes the folder's files.
// Decisions are kept. An input that cannot be read is no error: the summary names it.
// After an error or a cancellation the earlier output is whole, and what was read is kept for the next run.
func Grow(ctx context.Context, options Options) (Summary, error) {
	run := grow.Options{
		Ontologies: options.Ontologies, Classes: options.Classes, Inputs: options.Inputs, Shards: options.Observations,
		Out: cmp.Or(options.Out, DefaultFolder), Threshold: cmp.Or(options.Threshold, DefaultThreshold),
		OwnThreshold: options.Threshold != 0, Decisions: options.Decisions,
		IDRange: options.IDRange, Wishes: options.Wishes, Jobs: threads(options.Jobs), Progress: options.Progress,
	}
	for _, given := range options.Documents {
		run.Documents = append(run.Documents, document.Document{ID: given.ID, Title: given.Title, URL: given.URL, Text: given.Text})
	}
	switch {
	case len(run.Inputs)+len(run.Documents)+len(run.Shards) == 0:
		return Summary{}, errors.New("there is nothing to read; give Inputs or Documents")
	case !(0 < run.Threshold && run.Threshold < 1):
		return Summary{}, errors.New("the threshold must lie between 0 and 1, such as 0.8")
	}
	done, err := grow.Run(ctx, run)
	if err != nil {
		return Summary{}, err
	}
	return summarise(done, run.Out), nil
}

func threads(jobs int) int {
	if jobs < 1 {
		return runtime.GOMAXPROCS(0)
	}
	return jobs
}
