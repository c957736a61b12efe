package curate

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"espalier/internal/base/fault"
	"espalier/internal/base/table"
	"espalier/internal/fact"
)

// Entry is a row of a table of decisions.
type Entry struct {
	// Decision has no verdict if the row withdraws one.
	fact.Decision
	Line int
	// Corrects says that the table has columns for corrections, so that an empty cell takes one back.
	Corrects bool
	// Exported says that the table is one that Export wrote. Its IRIs and dates then count.
	Exported bool
	// Card is nil unless the row describes the fact's subject. Whole accepts all of it, even if the fact was accepted before.
	Card  *Card
	Whole bool
	// StandsOn has the ids of the is-a facts that led up from its terms in the colleague's module.
	StandsOn []string
	// These serve where the run lacks the fact.
	Probability float64
	Details     fact.Details
	Evidence    fact.Evidence
}

// Read reads a table with the columns id and decision. It leaves out the rows that decide nothing.
func Read(path string) ([]Entry, error) {
	sheet, err := table.Read(path, "id", "decision|verdict")
	if err != nil {
		return nil, err
	}
	return Entries(sheet)
}

// IsTable reports whether a text begins as a table that has only the columns of decisions.
func IsTable(text string) bool {
	line, _, _ := strings.Cut(text[:min(len(text), 400)], "\n")
	header := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return strings.ContainsRune(",;\t\r\" ", r) })
	return slices.Contains(header, "id") && slices.Contains(header, "decision") &&
		!slices.ContainsFunc(header, func(name string) bool { return !slices.Contains(exportedColumns[:], name) })
}

// Entries is Read for a table in memory.
func Entries(sheet *table.Table) ([]Entry, error) {
	columns := columnsOf(sheet)
	var list []Entry
	earlier, found := map[string]Entry{}, faults{file: sheet.File}
	for _, row := range sheet.Rows {
		entry, word := columns.entry(row), row.Get(columns["decision"])
		if word == "" && entry.Correction == (fact.Correction{}) || strings.EqualFold(entry.ID, sheet.Header[columns["id"]]) {
			continue // Undecided, or the header again where two tables were joined.
		}
		var ok bool
		if entry.Verdict, ok = parseVerdict(word); !ok {
			const remedy = "write accept, reject or reject term, or undecided to withdraw one, or leave the cell empty"
			found.add(row.Line, "%.60q is not a decision; %s", word, remedy)
			continue
		}
		if entry.Exported && entry.Verdict == "" {
			entry.Correction = fact.Correction{}
		} else if entry.Exported && entry.Verdict != fact.Accept {
			entry.Correction = entry.Correction.OfTerm()
		}
		switch first, repeated := earlier[entry.ID]; {
		case entry.ID == "":
			found.add(row.Line, "this decision has no id; copy the fact's id from facts.tsv")
		case entry.Verdict != fact.Accept && entry.Correction != (fact.Correction{}) && !entry.Exported:
			found.add(row.Line, "only an accepted fact can be corrected; accept it, or empty the correction")
		case repeated && (first.Verdict != entry.Verdict || first.Correction != entry.Correction):
			found.add(row.Line, "line %d decides %s differently; keep one of the two rows", first.Line, entry.ID)
		case !repeated:
			earlier[entry.ID] = entry
			list = append(list, entry)
		}
	}
	return list, found.err()
}

// faults gathers what is wrong with the rows of a table, so that one try names them all.
type faults struct {
	file string
	rows []*fault.Error
}

func (f *faults) add(line int, format string, args ...any) {
	f.rows = append(f.rows, &fault.Error{File: f.file, Line: line, Message: fmt.Sprintf(format, args...)})
}

func (f *faults) err() error {
	slices.SortStableFunc(f.rows, func(a, b *fault.Error) int { return a.Line - b.Line })
	var all []error
	for _, row := range f.rows {
		all = append(all, row)
	}
	switch len(all) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("%w (nothing was recorded)", all[0])
	}
	return fmt.Errorf("nothing was recorded, as %d rows are at fault:\n%w", len(all), errors.Join(all...))
}

// columns holds where each known column is, or -1.
type columns map[string]int

func columnsOf(sheet *table.Table) columns {
	c := columns{}
	for _, name := range append([]string{"status", "term", "parent", "synonyms", "definition"}, exportedColumns[:]...) {
		c[name] = sheet.Column(name)
	}
	c["decision"] = sheet.Column("decision", "verdict")
	return c
}

func (c columns) entry(row table.Row) Entry {
	cell := func(name string) string { return row.Get(c[name]) }
	e := Entry{
		Line: row.Line, Corrects: max(c["rename"], c["move_to"], c["merge_with"], c["switch_to"], c["map_to"], c["reword"]) >= 0,
		Exported: min(c["kind"], c["subject"], c["rename"], c["move_to"], c["merge_with"], c["switch_to"], c["map_to"]) >= 0,
		Details:  fact.Details{Scope: fact.Scope(cell("scope")), Datatype: cell("datatype")},
		Evidence: fact.Evidence{Document: cell("document"), Sentence: cell("sentence"), End: utf8.RuneCountInString(cell("sentence"))},
	}
	e.Decision = fact.Decision{
		ID: strings.ToLower(cell("id")), Kind: fact.Kind(strings.ToLower(cell("kind"))), Author: cell("author"),
		Subject: cell("subject"), Predicate: cell("predicate"), Object: cell("object"),
		SubjectIRI: cell("subject_iri"), PredicateIRI: cell("predicate_iri"), ObjectIRI: cell("object_iri"),
		Correction: fact.Correction{
			Label: cell("rename"), Parent: cell("move_to"), MergeTo: cell("merge_with"),
			Kind: fact.Kind(table.Fold(cell("switch_to"))), Property: cell("map_to"), Text: cell("reword"),
		},
	}
	if p, err := table.Number(cell("probability")); err == nil && 0 < p && p <= 1 {
		e.Probability = p
	}
	if e.Correction.Kind == "individual" {
		e.Correction.Kind = fact.Instance
	}
	// The folder's own tables show facts as corrected, so there an empty cell takes nothing back.
	e.Corrects = e.Corrects && c["status"] < 0
	// facts.tsv with all the columns of corrections added is still the curator's own typing.
	if e.Exported = e.Exported && c["status"] < 0; e.Exported {
		e.StandsOn = strings.Fields(cell("stands_on"))
		if date, err := time.Parse(time.RFC3339, cell("date")); err == nil {
			e.Date = date.UTC().Format(dateLayout)
		}
	}
	if isCard := c["term"] >= 0; isCard || cell("synonyms")+cell("definition") != "" {
		e.Card = &Card{Term: cell("term"), Parent: cell("parent")}
		if isCard && c["synonyms"] >= 0 || cell("synonyms") != "" {
			e.Card.Synonyms = new(splitNames(cell("synonyms")))
		}
		if isCard && c["definition"] >= 0 || cell("definition") != "" {
			e.Card.Definition = new(cell("definition"))
		}
	}
	return e
}

// parseVerdict takes the words that people type. A correction with no word accepts the fact.
func parseVerdict(cell string) (verdict fact.Verdict, ok bool) {
	word := table.Fold(cell)
	switch truth, isTruth := table.Truth(word); {
	case truth || word == "accept" || word == "accepted" || cell == "":
		return fact.Accept, true
	case isTruth || word == "reject" || word == "rejected":
		return fact.Reject, true
	case word == "undecided":
		return "", true
	}
	word = strings.NewReplacer(" ", "", "_", "", "-", "").Replace(word)
	return fact.RejectTerm, word == "rejectterm" || word == "rejectedterm"
}
