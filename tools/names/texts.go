package main

import (
	"path/filepath"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read"
	"espalier/internal/read/phrase"
	"espalier/tools/internal/records"
)

type text struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// source is a file of texts.
type source struct {
	name  string
	texts []text
}

// sources reads the domains' texts and the parts of the corpus that name species and illnesses.
// It leaves out one document in four, which is kept for measuring.
func sources(data string) ([]source, error) {
	paths, err := filepath.Glob(filepath.Join(data, "domains", "text", "*.jsonl.gz"))
	if err != nil {
		return nil, err
	}
	for _, part := range []string{"medquad", "openstax-microbiology", "openstax-anatomy-physiology", "wikipedia-articles"} {
		paths = append(paths, filepath.Join(data, "corpus", part+".jsonl.gz"))
	}
	var all []source
	for _, path := range paths {
		texts, err := records.Read[text](path)
		if err != nil {
			return nil, err
		}
		kept := source{name: strings.TrimSuffix(filepath.Base(path), ".jsonl.gz")}
		for _, t := range texts {
			if !records.IsHeldOut(t.ID) {
				kept.texts = append(kept.texts, t)
			}
		}
		all = append(all, kept)
	}
	return all, nil
}

// reader cuts texts into phrases as the product does, with no ontology's names to lean on.
type reader struct {
	phrase.Sentence
	analyzer  *pipeline.Analyzer
	document  *phrase.Document
	asksWhole bool
}

func newReader() (*reader, error) {
	everything, err := scope.Resolve(load.WordNet(), nil)
	if err != nil {
		return nil, err
	}
	return &reader{analyzer: pipeline.New(), document: phrase.NewDocument(everything)}, nil
}

// read has every question asked about the sentences that are wanted, and calls done after each.
func (r *reader) read(content string, wants func(tokens []language.Token) bool, done func()) {
	doc := r.analyzer.Split(content)
	r.document.Reset(doc, "")
	for i := range doc.Sentences {
		sentence := &doc.Sentences[i]
		if len(sentence.Tokens) > read.MaxTokens || !wants(sentence.Tokens) {
			continue
		}
		r.analyzer.Annotate(sentence, phrase.Layers)
		r.Reset(r.document, sentence)
		for _, p := range r.Phrases {
			starts := r.Starts(p)
			r.NameFrom(p, starts[0].Token)
			for i := 0; r.asksWhole && i < len(starts); i++ {
				r.Wholeness(p, starts[i].Token, starts)
			}
		}
		if done != nil {
			done()
		}
	}
}

// span gives the words from one token to another, as they are spaced.
func (r *reader) span(from, to int) string {
	var words strings.Builder
	for i := max(from, 0); i <= min(to, len(r.Tokens)-1); i++ {
		if i > from && !r.Touches(i-1) {
			words.WriteByte(' ')
		}
		words.WriteString(r.Tokens[i].Form)
	}
	return words.String()
}
