package grow

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/digest"
	"espalier/internal/base/textfile"
	"espalier/internal/fact"
	"espalier/internal/output/publish"
	"espalier/internal/store"
)

// Summary is what a run did.
type Summary struct {
	Run store.Run
	publish.Outcome
	// First says that no run had finished in the folder, and Weighed that the last result could not be kept.
	First, Weighed bool
	// TextsRead counts the texts that were not in the store, or on which a new release of the ontology bears.
	TextsRead int
	Changes   Changes
	// Rules is the path of the folder's own rules, if they were used.
	Rules string
	// RelationRules is the same for its Horn clauses over relations.
	RelationRules string
	// Warnings are about the ontology.
	Warnings []string
	// Taken says what came from the team's table of decisions.
	Taken []string
}

// Changes is how a run differs from the last.
type Changes struct {
	NewDocuments, ChangedDocuments, RemovedDocuments int
	// Gained and Lost count the undecided facts that entered and left the module.
	Gained, Lost int
}

// compareDocuments matches documents by id.
func compareDocuments(stored, read []*store.Document) Changes {
	type version struct {
		id   string
		text digest.Sum
	}
	unmatched := make(map[version]bool, len(stored))
	for _, document := range stored {
		if document.State == store.StateRead {
			unmatched[version{document.ID, document.TextHash}] = true
		}
	}
	var changes Changes
	newIDs := map[string]int{}
	for _, document := range read {
		if v := (version{document.ID, document.TextHash}); unmatched[v] {
			delete(unmatched, v)
		} else {
			newIDs[v.id]++
			changes.NewDocuments++
		}
	}
	for v := range unmatched {
		if newIDs[v.id] > 0 {
			newIDs[v.id]--
			changes.NewDocuments--
			changes.ChangedDocuments++
		} else {
			changes.RemovedDocuments++
		}
	}
	return changes
}

func (c *Changes) compareFacts(addedBefore []string, facts []fact.Fact) {
	slices.Sort(addedBefore)
	c.Lost = len(addedBefore)
	for i := range facts {
		if facts[i].Status != fact.Added {
			continue
		}
		if _, kept := slices.BinarySearch(addedBefore, facts[i].ID); kept {
			c.Lost--
		} else {
			c.Gained++
		}
	}
}

// NameSkipped names a document by where it is, and by its id too if that says more.
func NameSkipped(source, id string) string {
	name := source
	if line, piped := strings.CutPrefix(source, textfile.Stdin); piped && (line == "" || line[0] == ':') {
		name = "standard input" + line
	}
	if strings.HasSuffix(source, id) {
		return name
	}
	return name + " (" + id + ")"
}

// listSkipped names what was not read. Lines in a row with one fault share an item: "birds.jsonl:1-500".
func listSkipped(documents []*store.Document) []store.Skipped {
	type place struct {
		file, reason string
		line         int
	}
	places := make([]place, len(documents))
	for i, document := range documents {
		name := NameSkipped(document.Source, document.ID)
		places[i] = place{file: name, reason: document.Problem}
		if colon := strings.LastIndexByte(name, ':'); colon >= 0 {
			if line, _ := strconv.Atoi(name[colon+1:]); line > 0 {
				places[i].file, places[i].line = name[:colon], line
			}
		}
	}
	slices.SortFunc(places, func(a, b place) int {
		return cmp.Or(strings.Compare(a.file, b.file), a.line-b.line, strings.Compare(a.reason, b.reason))
	})
	var skipped []store.Skipped
	for len(places) > 0 {
		first, count := places[0], 1
		for count < len(places) && first.line > 0 && places[count] == (place{first.file, first.reason, first.line + count}) {
			count++
		}
		name := first.file
		if first.line > 0 {
			name += ":" + strconv.Itoa(first.line)
		}
		if count > 1 {
			name += "-" + strconv.Itoa(first.line+count-1)
		}
		skipped, places = append(skipped, store.Skipped{Name: name, Reason: first.reason}), places[count:]
	}
	return skipped
}

var errNoDocuments = errors.New("the inputs hold no documents")

// nothingRead is the error of a run that would replace a result with an empty one.
func nothingRead(skipped []store.Skipped) error {
	var list strings.Builder
	for _, input := range skipped {
		fmt.Fprintf(&list, "\n  %q: %s", input.Name, input.Reason)
	}
	return fmt.Errorf("no input could be read, so the last result stays:%s", list.String())
}
