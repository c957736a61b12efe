package espalier

import (
	"slices"

	"espalier/internal/run/grow"
)

// Summary is what a run did. Its JSON is what 'espalier grow --json' prints.
type Summary struct {
	// Folder is the working folder.
	Folder string `json:"folder"`
	// Documents and Words count the corpus, less its Duplicates and what was Skipped.
	Documents  int       `json:"documents"`
	Words      int64     `json:"words"`
	Duplicates int       `json:"duplicates"`
	Skipped    []Skipped `json:"skipped"`
	// Terms counts the new terms of the module.
	Terms int `json:"terms"`
	// Added counts the facts of the module, by kind.
	Added map[Kind]int `json:"added"`
	// Candidates, Known and Rejected count the facts of the other statuses.
	Candidates int `json:"candidates"`
	Known      int `json:"known"`
	Rejected   int `json:"rejected"`
	// Classes holds the few that gained most.
	Classes []Growth `json:"classes"`
	// Changes is nil in a folder's first run.
	Changes *Changes `json:"changes"`
	// Rules holds the paths of the folder's own rule files that were used.
	Rules []string `json:"rules"`
	// Notes says what was chosen or left out, and Warnings what is amiss in the ontology.
	Notes    []string `json:"notes"`
	Warnings []string `json:"warnings"`
	// Kept holds the new paths of output files that had been edited by hand, and were moved aside.
	Kept []string `json:"kept"`
}

// Skipped is an input that could not be read.
type Skipped struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// Growth is what was added directly under a class.
type Growth struct {
	Class string `json:"class"`
	Count int    `json:"count"`
	// Best is the first of the new terms, and ID is that fact's.
	Best string `json:"best"`
	ID   string `json:"id"`
}

// Changes is how a run differs from the one before.
type Changes struct {
	// Unchanged says that the last result could be kept.
	Unchanged        bool `json:"unchanged"`
	NewDocuments     int  `json:"new_documents"`
	ChangedDocuments int  `json:"changed_documents"`
	RemovedDocuments int  `json:"removed_documents"`
	// Read counts the texts that the folder had not seen, or on which a new release of the ontology bears.
	Read int `json:"read"`
	// Gained and Lost count the facts that entered and left the module.
	Gained int `json:"gained"`
	Lost   int `json:"lost"`
}

// summarise leaves no list nil, as JSON would show it as null.
func summarise(done grow.Summary, folder string) Summary {
	run, tally := done.Run, done.Tally
	summary := Summary{
		Folder: folder, Documents: run.Documents, Words: run.Words, Duplicates: run.Duplicates, Skipped: []Skipped{},
		Added: map[Kind]int{}, Terms: tally.Terms,
		Candidates: tally.Candidates, Known: tally.Known, Rejected: tally.Rejected, Classes: []Growth{},
		Rules:    slices.DeleteFunc([]string{done.Rules, done.RelationRules}, func(path string) bool { return path == "" }),
		Notes:    append([]string{}, slices.Concat(run.Notes, done.Taken, tally.Notes)...),
		Warnings: append([]string{}, done.Warnings...), Kept: append([]string{}, done.Kept...),
	}
	for kind, count := range tally.Added {
		summary.Added[Kind(kind)] = count
	}
	for _, skipped := range run.Skipped {
		summary.Skipped = append(summary.Skipped, Skipped{skipped.Name, skipped.Reason})
	}
	for _, growth := range tally.Classes {
		summary.Classes = append(summary.Classes, Growth{growth.Class, growth.Count, growth.Best, growth.ID})
	}
	if c := done.Changes; !done.First {
		summary.Changes = &Changes{
			Unchanged: !done.Weighed, NewDocuments: c.NewDocuments, ChangedDocuments: c.ChangedDocuments,
			RemovedDocuments: c.RemovedDocuments, Read: done.TextsRead, Gained: c.Gained, Lost: c.Lost,
		}
	}
	return summary
}
