package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/document"
	"espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read"
	"espalier/internal/read/definition"
	"espalier/internal/read/observation"
	"espalier/internal/read/phrase"
	"espalier/tools/internal/records"
)

type text struct {
	Source string `json:"-"`
	ID     string `json:"id"`
	Text   string `json:"text"`
}

// domainTexts reads each collection of texts.
func domainTexts(data string) ([][]text, error) {
	paths, err := filepath.Glob(filepath.Join(data, "domains", "text", "*.jsonl.gz"))
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("%s holds no domains/text: name the training data with --data", data)
	}
	all := make([][]text, len(paths))
	for i, path := range paths {
		if all[i], err = records.Read[text](path); err != nil {
			return nil, err
		}
		for j := range all[i] {
			all[i][j].Source = strings.TrimSuffix(filepath.Base(path), ".jsonl.gz")
		}
	}
	return all, nil
}

// candidate is a definition, and the byte of its text where the defining words start.
type candidate struct {
	observation.Definition
	from int
}

// reader finds candidates as the product does, with no ontology's names to lean on.
type reader struct {
	analyzer *pipeline.Analyzer
	document *phrase.Document
	sentence phrase.Sentence
	finder   definition.Finder
}

func newReader() (*reader, error) {
	everything, err := scope.Resolve(load.WordNet(), nil)
	if err != nil {
		return nil, err
	}
	return &reader{analyzer: pipeline.New(), document: phrase.NewDocument(everything)}, nil
}

// isLink spares the parsing of sentences that can hold no candidate.
var isLink = language.WordSet(`is are means refers refer denotes describes represents consists defined define called termed known referred
	named : ( that — – -- a an`)

// read gives a text's candidates. Given offsets, it reads only their sentences, and any headword before.
func (r *reader) read(content string, offsets ...int) []candidate {
	doc := r.analyzer.Split(content)
	r.document.Reset(doc, "")
	r.finder.Reset(&document.Document{Text: content}, doc, false)
	var found []candidate
	for i := range doc.Sentences {
		sentence := &doc.Sentences[i]
		tokens := sentence.Tokens
		start, end := int(tokens[0].Start), int(tokens[len(tokens)-1].End)
		const headword = 8
		if len(tokens) <= headword {
			end += len("\n\n")
		}
		wanted := slices.ContainsFunc(offsets, func(offset int) bool { return offset >= start && offset <= end })
		if offsets == nil {
			wanted = len(tokens) <= headword || slices.ContainsFunc(tokens, func(t language.Token) bool { return isLink(strings.ToLower(t.Form)) })
		}
		if !wanted || len(tokens) > read.MaxTokens {
			continue
		}
		r.analyzer.Annotate(sentence, phrase.Layers)
		r.sentence.Reset(r.document, sentence)
		for _, d := range r.finder.Find(&r.sentence, i) {
			found = append(found, candidate{d, start + int(d.Start)})
		}
	}
	return found
}
