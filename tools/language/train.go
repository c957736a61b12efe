package main

import (
	"math"

	"espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/packed"
	"espalier/tools/language/splitter"
	"espalier/tools/language/vectors"
)

func (f *folders) trainVocabulary() error {
	texts, err := f.data.Corpus()
	if err != nil {
		return err
	}
	return f.write("vocabulary", vectors.Vocabulary(texts))
}

func (f *folders) trainVectors() error {
	texts, words, err := f.corpus()
	if err != nil {
		return err
	}
	trained := vectors.Train(texts, words, 96)
	levels := make([]uint8, len(trained.Data))
	for i, v := range trained.Data {
		levels[i] = uint8(64 + math.RoundToEven(float64(min(max(v, -1), 1)*63)))
	}
	var builder packed.Builder
	packed.AddArray(&builder, "vectors", levels)
	return f.write("vectors", builder.Bytes())
}

func (f *folders) trainSplitter() error {
	texts, words, err := f.corpus("wikipedia-articles", "wikipedia-general", "medquad", "openstax-biology", "openstax-microbiology")
	if err != nil {
		return err
	}
	treebanks, err := f.treebanks()
	if err != nil {
		return err
	}
	var builder packed.Builder
	packed.AddArray(&builder, "weights", splitter.Train(treebanks, texts, words))
	return f.write("splitter", builder.Bytes())
}

func (f *folders) corpus(parts ...string) ([]string, *vocab.Vocabulary, error) {
	words, err := f.read("vocabulary")
	if err != nil {
		return nil, nil, err
	}
	texts, err := f.data.Corpus(parts...)
	return texts, vocab.Open(words), err
}

func (f *folders) treebanks() ([]*language.Doc, error) {
	var docs []*language.Doc
	for _, name := range []string{"ewt-train", "gum-open-train"} {
		doc, err := f.data.Treebank(name)
		if err != nil {
			return nil, err
		}
		docs = append(docs, doc)
	}
	return docs, nil
}
