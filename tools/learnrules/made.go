package main

import (
	"context"
	"fmt"

	"espalier/internal/base/spool"
	"espalier/internal/document"
	"espalier/internal/ontology/scope"
	"espalier/internal/read"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/isa"
	"espalier/tools/internal/made"
)

// madeLesson reads made sentences against an ontology of their classes.
func madeLesson(ctx context.Context, count int) (lesson, error) {
	chosen, err := scope.Resolve(made.Ontology(), nil)
	if err != nil {
		return lesson{}, err
	}
	m := made.New(1)
	worker := read.New(chosen).NewWorker()
	documents := make([]observation.Document, count)
	for i := range documents {
		documents[i] = worker.Read(document.Document{ID: fmt.Sprint(i), Text: m.Sentence()})
	}
	pool, err := poolOf(ctx, chosen, documents, claim.NewQuotes(new(spool.Spool)))
	graph := pool.Graph()
	return lesson{pool: pool, made: true, label: func(pair *isa.Pair) (label, bool) {
		class, invented := m.Right[graph.Key(pair.Member)]
		return label{right: class == graph.Key(pair.Class)}, invented
	}}, err
}
