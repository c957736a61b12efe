package main

import (
	"espalier/internal/base/packed"
	"espalier/internal/language"
	"espalier/internal/language/agreement"
	"espalier/internal/language/kernel"
	"espalier/internal/language/network"
	"espalier/internal/language/vocab"
	"espalier/tools/language/lemmas"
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
	trained := vectors.Train(texts, words, network.VectorWidth)
	levels := make([]uint8, len(trained.Data))
	for i, v := range trained.Data {
		levels[i] = kernel.Level(v)
	}
	var builder packed.Builder
	packed.AddArray(&builder, "vectors", levels)
	return f.write("vectors", builder.Bytes())
}

func (f *folders) trainSplitter() error {
	texts, words, err := f.corpus("wikipedia-articles", "wikipedia-general", "medquad", "openstax-biology", "openstax-microbiology",
		"plos", "postgresql-manual", "statistics-manuals", "dataset-abstracts")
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

func (f *folders) trainLemmas() error {
	words, err := f.read("vocabulary")
	if err != nil {
		return err
	}
	treebanks, err := f.treebanks()
	if err != nil {
		return err
	}
	return f.write("lemmas", lemmas.Train(treebanks, vocab.Open(words)))
}

func (f *folders) trainAgreement() error {
	treebanks, err := f.treebanks()
	if err != nil {
		return err
	}
	return f.write("agreement", agreement.Train(treebanks))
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
		docs = append(docs, &doc.Doc)
	}
	return docs, nil
}
