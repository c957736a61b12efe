package grow_test

import (
	"strings"
	"testing"

	"espalier/internal/document/source"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/run/grow"
	"espalier/internal/run/grow/growtest"
	"espalier/internal/run/reading"
	"espalier/internal/run/shard"
)

func TestADamagedShardLeavesNoTrace(t *testing.T) {
	ontologies := []string{ontologytest.Save(t, "zoo.csv", "term,parent\nbird,\n")}
	ont, err := reading.LoadOntology(ontologies)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := reading.NewStage(ont, nil, 1)
	if err != nil {
		t.Fatal(err)
	}
	shardOf := func(name string) string {
		var written strings.Builder
		files := []source.File{{Path: ontologytest.Save(t, name, "Birds such as the wren eat aphids.")}}
		if err := shard.Write(t.Context(), &written, stage, files, nil); err != nil {
			t.Fatal(err)
		}
		return written.String()
	}
	whole := ontologytest.Save(t, "whole.jsonl", shardOf("a.txt"))
	damaged := ontologytest.Save(t, "damaged.jsonl", strings.ReplaceAll(shardOf("b.txt"), "wren", "lark"))

	options := grow.Options{Ontologies: ontologies, Shards: []string{damaged, whole}, Out: t.TempDir(), Threshold: 0.5, Jobs: 1}
	if _, err := grow.Run(t.Context(), options); err == nil || !strings.Contains(err.Error(), "missing or changed") {
		t.Fatalf("got %v", err)
	}
	options.Shards = []string{whole}
	if added := growtest.Added(t, options); len(added) == 0 || added[0].Subject != "wren" {
		t.Errorf("got %+v", added)
	}
}
