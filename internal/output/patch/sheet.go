package patch

import (
	"cmp"
	"encoding/csv"
	"net/url"
	"slices"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/termtable"
	"espalier/internal/output/change"
)

// sheet edits a table of terms. What it adds to an old term takes a further row, so that the old one stays as it is.
// With no column "kind", a table does not tell individuals from classes, and takes both as plain rows.
type sheet struct {
	*source
	termtable.Layout
}

func newSheet(file *source) (syntax, error) {
	columns, err := termtable.LayoutOf(file.path, file.text)
	return sheet{file, columns}, err
}

func (t sheet) column(s change.Statement) int {
	switch {
	case s.Kind.Places():
		return t.Parent
	case s.Kind == fact.Definition:
		return t.Definition
	case s.Scope == fact.Abbreviation && t.Abbreviations >= 0:
		return t.Abbreviations
	case s.Kind == fact.Synonym:
		return t.Synonyms
	}
	return -1
}

func (t sheet) lacks(_ *change.Term, s change.Statement) string {
	switch {
	case t.column(s) < 0 && (s.Kind == fact.Synonym || s.Kind == fact.Definition):
		return "the table has no column for a " + string(s.Kind)
	case t.column(s) < 0:
		return "a table of terms holds no " + string(s.Kind) + "s"
	case s.Scope == fact.Related:
		return "a table's synonyms are exact, and this one is only related"
	case s.Kind == fact.Synonym && strings.ContainsAny(s.Literal.Text, "|;"):
		return "a cell would be split at its | or ;"
	}
	return ""
}

func (t sheet) insertions(entries []*entry) []insertion {
	var rows strings.Builder
	out := csv.NewWriter(&rows)
	out.Comma = rune(t.Separator)
	ids, parentsByID := map[string]string{}, 0
	for _, row := range t.Rows {
		if id := row.Get(t.ID); id != "" {
			ids[termtable.IRIOf(id)] = id
		}
	}
	for _, row := range t.Rows {
		if parent := row.Get(t.Parent); parent != "" {
			first, _, _ := strings.Cut(strings.ReplaceAll(parent, ";", "|"), "|")
			parentsByID += 2*count(ids[termtable.IRIOf(strings.TrimSpace(first))] != "") - 1
		}
	}
	for _, e := range entries {
		if e.New && t.ID >= 0 && len(ids) > 0 {
			ids[e.IRI] = idOf(e.IRI)
		}
	}
	for _, e := range entries {
		row := make([]string, len(t.Header))
		put := func(column int, text string) {
			if column >= 0 && text != "" {
				row[column] = strings.TrimPrefix(row[column]+t.joiner(column)+change.OneLine(text), t.joiner(column))
			}
		}
		put(t.Term, e.Label)
		put(t.ID, ids[e.IRI])
		put(t.Kind, t.kindWord(e.Individual))
		for _, l := range e.lines {
			switch {
			case l.Target != nil && l.Kind.Places() && parentsByID > 0:
				put(t.Parent, cmp.Or(ids[l.Target.IRI], l.Target.Label))
			case l.Kind.Places():
				put(t.Parent, l.Target.Label)
			default:
				put(t.column(l.Statement), l.Literal.Text)
			}
		}
		for i := range row {
			row[i] = table.Guard(row[i])
		}
		_ = out.Write(row) // A builder takes all.
	}
	out.Flush()
	return []insertion{{t.nextLine(len(strings.TrimRight(t.text, "\r\n`"))), rows.String()}}
}

func idOf(iri string) string {
	if local, found := strings.CutPrefix(iri, ontology.TableNamespace); found {
		if id, err := url.PathUnescape(local); err == nil {
			return id
		}
	}
	return change.OBOID(iri)
}

// joiner gives what stands between the items of a column's cells.
func (t sheet) joiner(column int) string {
	counts := map[string]int{}
	for _, row := range t.Rows {
		for _, joiner := range []string{" | ", "|", "; ", ";"} {
			if strings.Contains(row.Get(column), joiner) {
				counts[joiner]++
				break
			}
		}
	}
	return cmp.Or(commonest(counts), "|")
}

// kindWord gives the word that the table marks an individual or a class by.
func (t sheet) kindWord(individual bool) string {
	at := slices.IndexFunc(t.Rows, func(row table.Row) bool { return termtable.IsIndividual(row.Get(t.Kind)) == individual })
	switch {
	case at >= 0:
		return t.Rows[at].Get(t.Kind)
	case individual:
		return "individual"
	}
	return ""
}
