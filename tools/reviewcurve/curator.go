package main

import (
	"cmp"
	"encoding/json"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/base/textfile"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/serve/worklist"
)

// A curator says whether she would accept a card, and whether she can tell.
type curator func(worklist.Item) (accepts, knows bool)

func keyOf(name string) string { return strings.ToLower(lexicon.SingularKey(name)) }

// byCutTerms accepts the terms that were cut out of a job's ontology, and no others.
func byCutTerms(path string) (curator, error) {
	text, err := textfile.Read(path)
	cut := map[string]bool{}
	for line := range strings.Lines(text) {
		var term struct{ Names []string }
		err = cmp.Or(err, json.Unmarshal([]byte(line), &term))
		for _, name := range term.Names {
			cut[keyOf(name)] = true
		}
	}
	return func(card worklist.Item) (bool, bool) { return cut[keyOf(card.Subject)], true }, err
}

// byGrades accepts what a table calls mergeable, and knows a term only under the parent that was graded.
func byGrades(path string) (curator, error) {
	grades, err := table.Read(path, "term", "parent", "grade")
	if err != nil {
		return nil, err
	}
	isMergeable := map[[2]string]bool{}
	term, parent, grade := grades.Column("term"), grades.Column("parent"), grades.Column("grade")
	for _, row := range grades.Rows {
		isMergeable[[2]string{keyOf(row.Get(term)), keyOf(row.Get(parent))}] = row.Get(grade) == "mergeable"
	}
	return func(card worklist.Item) (bool, bool) {
		accepts, knows := isMergeable[[2]string{keyOf(card.Subject), keyOf(card.Object)}]
		return accepts, knows
	}, nil
}
