package curate

import (
	"fmt"
	"io"
	"strings"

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
}

// Write writes decisions, which are sorted by id, as a table that Read takes back.
func Write(w io.Writer, decisions []fact.Decision) error {
	out := table.NewWriter(w)
	out.Write("id", "decision", "kind", "subject", "predicate", "object", "rename", "move_to", "merge_with", "switch_to", "map_to")
	for _, d := range decisions {
		c := d.Correction
		out.Write(d.ID, string(d.Verdict), string(d.Kind), d.Subject, d.Predicate, d.Object, c.Label, c.Parent, c.MergeTo, string(c.Kind), c.Property)
	}
	return out.Flush()
}

// Read reads a table with the columns id and decision. It leaves out the rows that decide nothing.
func Read(path string) ([]Entry, error) {
	sheet, err := table.Read(path, "id", "decision|verdict")
	if err != nil {
		return nil, err
	}
	return Entries(sheet)
}

// Entries is Read for a table in memory.
func Entries(sheet *table.Table) ([]Entry, error) {
	id, verdict := sheet.Column("id"), sheet.Column("decision", "verdict")
	kind, subject, predicate, object := sheet.Column("kind"), sheet.Column("subject"), sheet.Column("predicate"), sheet.Column("object")
	label, parent, mergeTo := sheet.Column("rename"), sheet.Column("move_to"), sheet.Column("merge_with")
	newKind, property := sheet.Column("switch_to"), sheet.Column("map_to")

	var list []Entry
	earlier := map[string]Entry{}
	for _, row := range sheet.Rows {
		entry := Entry{Line: row.Line, Corrects: max(label, parent, mergeTo, newKind, property) >= 0, Decision: fact.Decision{
			ID: strings.ToLower(row.Get(id)), Kind: fact.Kind(strings.ToLower(row.Get(kind))),
			Subject: row.Get(subject), Predicate: row.Get(predicate), Object: row.Get(object),
			Correction: fact.Correction{
				Label: row.Get(label), Parent: row.Get(parent), MergeTo: row.Get(mergeTo),
				Kind: fact.Kind(table.Fold(row.Get(newKind))), Property: row.Get(property),
			},
		}}
		word := row.Get(verdict)
		if word == "" && entry.Correction == (fact.Correction{}) || strings.EqualFold(entry.ID, sheet.Header[id]) {
			continue // Undecided, or the header again where two tables were joined.
		}
		bad := func(message, remedy string) error {
			return &fault.Error{File: sheet.File, Line: row.Line, Message: message, Remedy: remedy}
		}
		var ok bool
		if entry.Verdict, ok = parseVerdict(word); !ok {
			return nil, bad(fmt.Sprintf("%.60q is no decision", word), "write accept or reject, or undecided to withdraw one, or leave the cell empty")
		}
		if entry.Correction.Kind == "individual" {
			entry.Correction.Kind = fact.Instance
		}
		switch first, repeated := earlier[entry.ID]; {
		case entry.ID == "":
			return nil, bad("this decision has no id", "copy the fact's id from facts.tsv")
		case entry.Verdict != fact.Accept && entry.Correction != (fact.Correction{}):
			return nil, bad("only an accepted fact can be corrected", "accept it, or empty the correction")
		case repeated && (first.Verdict != entry.Verdict || first.Correction != entry.Correction):
			return nil, bad(fmt.Sprintf("line %d decides %s differently", first.Line, entry.ID), "keep one of the two rows")
		case !repeated:
			earlier[entry.ID] = entry
			list = append(list, entry)
		}
	}
	return list, nil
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
	return "", false
}
