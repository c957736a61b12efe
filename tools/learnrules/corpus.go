package main

import (
	"context"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/parallel"
	"espalier/internal/document/source"
	"espalier/internal/ontology/scope"
	"espalier/internal/read"
	"espalier/internal/read/observation"
	"espalier/internal/run/reading"
	"espalier/internal/weigh"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/taxonomy"
	"espalier/tools/internal/kept"
)

// pool reads a setup's share of the corpus.
func (s setup) pool(ctx context.Context, shared, cache string, quotes *claim.Quotes, jobs int) (*isa.Candidates, error) {
	var paths []string
	if s.ontology != "" {
		paths = append(paths, filepath.Join(shared, s.ontology))
	}
	ont, err := reading.LoadOntology(paths)
	if err != nil {
		return nil, err
	}
	chosen, err := scope.Resolve(ont, strings.FieldsFunc(s.classes, func(r rune) bool { return r == ',' }))
	if err != nil {
		return nil, err
	}
	documents, err := kept.In(cache, s.name, func() ([]observation.Document, error) { return s.read(ctx, shared, chosen, jobs) })
	if err != nil {
		return nil, err
	}
	return poolOf(ctx, chosen, documents, quotes)
}

func poolOf(ctx context.Context, chosen *scope.Scope, documents []observation.Document, quotes *claim.Quotes) (*isa.Candidates, error) {
	pool := isa.NewCandidates(taxonomy.New(chosen), chosen)
	return pool, weigh.Each(ctx, func(yield func(observation.Document, error) bool) {
		for _, document := range documents {
			if !yield(document, nil) {
				return
			}
		}
	}, quotes, func(sentence claim.Sentence, observed *observation.Sentence) {
		pool.Add(sentence, quotes.Document(sentence), observed)
	})
}

func (s setup) read(ctx context.Context, shared string, chosen *scope.Scope, jobs int) ([]observation.Document, error) {
	files, err := source.Find([]string{filepath.Join(shared, "data/corpus")}, nil)
	if err != nil {
		return nil, err
	}
	reader := read.New(chosen)
	documents := slices.Collect(parallel.Map(jobs, source.Entries(ctx, files), func() func(source.Entry) observation.Document {
		worker := reader.NewWorker()
		return func(entry source.Entry) observation.Document {
			if crc32.ChecksumIEEE([]byte(filepath.Base(entry.Path)+strconv.Itoa(entry.Line)))%s.every != s.from%s.every {
				return observation.Document{}
			}
			document, err := entry.Decode(ctx)
			if err != nil {
				return observation.Document{} // a few are not English
			}
			observed := worker.Read(document)
			for i := range observed.Sentences {
				observed.Sentences[i].Triples = nil
			}
			observed.Sentences = slices.DeleteFunc(observed.Sentences, func(sentence observation.Sentence) bool { return sentence.Empty() })
			return observed
		}
	}))
	return slices.DeleteFunc(documents, func(document observation.Document) bool { return len(document.Sentences) == 0 }), nil
}
