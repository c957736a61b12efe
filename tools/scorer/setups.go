package main

import (
	"cmp"
	"context"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/document"
	"espalier/internal/document/source"
	"espalier/internal/ontology"
	"espalier/internal/run/reading"
)

const folder = "tools/scorer"

// setup is an ontology and text of its field.
type setup struct {
	name string
	// ontology is a file of the shared data or of tables/, some branches of WordNet, or empty for all of it.
	ontology       string
	classes, texts []string
	words          int
	// cut is the share of the leaves and synonyms in the text that are taken out of the ontology.
	cut float64
}

func readSetups() ([]setup, error) {
	rows, err := table.Read(filepath.Join(folder, "setups.tsv"), "name", "ontology", "classes", "texts", "words", "cut")
	if err != nil {
		return nil, err
	}
	var setups []setup
	for _, row := range rows.Rows {
		get := func(column string) string { return row.Get(rows.Column(column)) }
		s := setup{name: get("name"), ontology: get("ontology"), texts: strings.Fields(get("texts"))}
		s.classes = strings.FieldsFunc(get("classes"), func(r rune) bool { return r == ',' })
		if s.words, err = strconv.Atoi(get("words")); err != nil {
			return nil, err
		}
		if s.cut, err = strconv.ParseFloat(get("cut"), 64); err != nil {
			return nil, err
		}
		setups = append(setups, s)
	}
	return setups, nil
}

func (w *workspace) ontologyOf(s setup) (*ontology.Ontology, error) {
	switch {
	case s.ontology == "":
		return reading.LoadOntology(nil)
	case strings.HasPrefix(s.ontology, branchPrefix):
		return w.branchesOf(s)
	case strings.HasPrefix(s.ontology, "tables/"):
		return reading.LoadOntology([]string{filepath.Join(folder, s.ontology)})
	}
	return reading.LoadOntology([]string{filepath.Join(w.data, s.ontology)})
}

// draw gives a text a number that is the same in every run.
func draw(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }

// documentsOf draws an equal share of the setup's words from each of its texts.
func (w *workspace) documentsOf(ctx context.Context, s setup) ([]document.Document, error) {
	var drawn []document.Document
	for _, text := range s.texts {
		files, err := source.Find([]string{filepath.Join(w.data, text+".jsonl.gz")}, nil)
		if err != nil {
			return nil, err
		}
		entries := slices.SortedStableFunc(source.Entries(ctx, files), func(a, b source.Entry) int {
			return cmp.Compare(draw(strconv.Itoa(a.Line)+s.name), draw(strconv.Itoa(b.Line)+s.name))
		})
		for left := s.words / len(s.texts); left > 0 && len(entries) > 0; entries = entries[1:] {
			// A few are not English.
			if decoded, err := entries[0].Decode(ctx); err == nil {
				drawn, left = append(drawn, decoded), left-strings.Count(decoded.Text, " ")
			}
		}
	}
	return drawn, nil
}
