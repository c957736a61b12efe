package pipeline

import (
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/tools/language/data"
)

func BenchmarkSplit(b *testing.B) {
	texts, err := data.Folder(sharedtest.Path(b, "data")).Corpus("wikipedia-for-schools-2007")
	if err != nil {
		b.Fatal(err)
	}
	analyzer, words := New(), len(strings.Fields(strings.Join(texts, " ")))
	for b.Loop() {
		for _, text := range texts {
			analyzer.Split(text)
		}
	}
	b.ReportMetric(float64(b.N*words)/b.Elapsed().Seconds(), "words/s")
}
