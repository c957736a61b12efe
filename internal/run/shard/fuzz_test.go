package shard

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
	"testing"

	"espalier/internal/base/spool"
	"espalier/internal/document"
	"espalier/internal/fact/mint"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/output/export"
	"espalier/internal/read/observation"
	"espalier/internal/run/reading"
	"espalier/internal/weigh"
	"espalier/internal/weigh/claim"
)

// seal makes a whole shard of one line.
func seal(stage *reading.Stage, line string) string {
	first, _ := json.Marshal(header{Shard: stage.Identity})
	return fmt.Sprintf("%s\n%s\n"+`{"end":{"documents":1,"crc32":%d}}`, first, line, crc32.ChecksumIEEE([]byte(strings.TrimSpace(line))))
}

func lineOf(sentences []observation.Sentence) string {
	line, _ := json.Marshal(reading.Record{ID: "a", Reading: reading.Reading{Sentences: sentences}}) // A NaN gives no line.
	return string(line)
}

// FuzzRead takes its input as a shard, as a line under a true checksum, and as stored observations, in which
// nearly every byte is a value. Whatever is accepted is weighed and written.
func FuzzRead(f *testing.F) {
	ont, err := reading.LoadOntology([]string{"../../../examples/garden/garden.ttl"})
	if err != nil {
		f.Fatal(err)
	}
	stage, err := reading.NewStage(ont, nil, 1)
	if err != nil {
		f.Fatal(err)
	}
	rules := ontologytest.Save(f, "rules.pl", "is_a(A, _) :- t_pos(A, _).\nrelation(eats, A, B) :- path_steps(A, B, 4).")
	for _, text := range []string{
		"Birds such as the wren eat aphids.", "The codling moth (CM) is an insect. The wren is not an insect.",
		"Bramley is an apple. Owls eat voles.",
	} {
		reading, _ := stage.Read(f.Context(), document.Document{Text: text})
		line := lineOf(reading.Sentences)
		if _, err := parseAll(seal(stage, line), stage); err != nil {
			f.Fatal(err)
		}
		f.Add(line)
		f.Add(seal(stage, line))
		f.Add(string(observation.AppendBinary(nil, reading.Sentences)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		shards := []string{text, seal(stage, text)}
		if sentences, err := observation.ParseBinary(text); err == nil {
			shards = append(shards, seal(stage, lineOf(sentences)))
		}
		for _, shard := range shards {
			if records, err := parseAll(shard, stage); err == nil && !strings.Contains(shard, `{"end":`) {
				t.Error("a shard with no trailer was taken")
			} else if err == nil && len(records) > 0 {
				weighAndWrite(t, stage, rules, records[0])
			}
		}
	})
}

func weighAndWrite(t *testing.T, stage *reading.Stage, rules string, record reading.Record) {
	t.Helper()
	ont := stage.Scope.Ontology
	minter := mint.New(ont, mint.Options{})
	result, err := weigh.Weigh(t.Context(), weigh.Input{
		Scope: stage.Scope, RulesFile: rules, Quotes: claim.NewQuotes(&spool.Spool{}), Minter: minter, Threshold: 0.1, Jobs: 1,
		Observations: func(yield func(observation.Document, error) bool) {
			yield(observation.Document{ID: record.ID, Sentences: record.Sentences}, nil)
		},
	})
	if err == nil {
		err = minter.Finish(result)
	}
	for _, format := range []string{"turtle", "jsonl"} {
		if err == nil {
			err = export.Write(io.Discard, format, result, export.Options{Header: ont.Header(), Jobs: 1})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
}
