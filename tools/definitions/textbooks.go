package main

import (
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology/lexicon"
	"espalier/tools/internal/records"
)

// textbookExamples labels the candidates in OpenStax's paragraphs by its glossaries. One that is like its term's entry is true.
// One that is unlike it, or whose name the book neither marks nor explains, is false. The rest are left out.
func textbookExamples(r *reader, data string) ([]logistic.Example, error) {
	type entry struct{ Book, Term, Definition string }
	type paragraph struct {
		Book, Text string
		Spans      [][]any
	}
	glossary, err := records.Read[entry](filepath.Join(data, "terms", "train_openstax_glossary.jsonl.gz"))
	if err != nil {
		return nil, err
	}
	paragraphs, err := records.Read[paragraph](filepath.Join(data, "terms", "train_openstax_paragraphs.jsonl.gz"))
	if err != nil {
		return nil, err
	}
	model, meanings := encoder.Default(), map[[2]string]encoder.Vector{}
	for _, e := range glossary {
		term, _, _ := strings.Cut(e.Term, " (")
		meanings[[2]string{e.Book, lexicon.SingularKey(term)}] = model.Quick(e.Definition)
	}
	const alike, unlike = 0.7, 0.4
	var examples []logistic.Example
	for _, p := range paragraphs {
		runes := []rune(p.Text)
		for _, c := range r.read(p.Text) {
			key := lexicon.SingularKey(c.Term.Name)
			isMarked := slices.ContainsFunc(p.Spans, func(span []any) bool {
				start, _ := span[0].(float64)
				end, _ := span[1].(float64)
				return lexicon.SingularKey(string(runes[int(start):int(end)])) == key
			})
			meaning, explained := meanings[[2]string{p.Book, key}]
			var likeness float32
			if explained {
				likeness = encoder.Dot(meaning, model.Quick(c.Text))
			}
			if likeness >= alike || likeness < unlike && (explained || !isMarked) {
				examples = append(examples, wordingExample(&c, likeness >= alike))
			}
		}
	}
	return examples, nil
}
