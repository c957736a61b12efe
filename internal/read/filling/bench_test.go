package filling_test

import (
	"encoding/json"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/base/textfile"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/filling"
)

// BenchmarkListing reads Wikipedia's openings against the whole of DBpedia's ontology, parsing included.
func BenchmarkListing(b *testing.B) {
	ont, err := load.Files(sharedtest.Path(b, "data/ontologies/dbpedia.ttl.gz"))
	if err != nil {
		b.Fatal(err)
	}
	whole, err := scope.Resolve(ont, nil)
	if err != nil {
		b.Fatal(err)
	}
	lines, err := textfile.Read(sharedtest.Path(b, "data/properties/train_redocred_dev.jsonl.gz"))
	if err != nil {
		b.Fatal(err)
	}
	var texts []string
	words := 0
	for line := range strings.Lines(lines) {
		var document struct{ Sentences [][]string }
		if err := json.Unmarshal([]byte(line), &document); err != nil {
			b.Fatal(err)
		}
		text := ""
		for _, tokens := range document.Sentences {
			text, words = text+strings.Join(tokens, " ")+" ", words+len(tokens)
		}
		texts = append(texts, text)
	}
	reader := filling.ForListing(whole)
	for b.Loop() {
		list := reader.NewLister()
		for _, text := range texts {
			list(text)
		}
	}
	b.ReportMetric(float64(words*b.N)/b.Elapsed().Seconds(), "tokens/s")
}
