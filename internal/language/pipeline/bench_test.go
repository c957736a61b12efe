package pipeline

import (
	"testing"

	"espalier/internal/language"
	"espalier/internal/sharedtest"
	"espalier/tools/language/data"
)

func corpus(b *testing.B) []string {
	b.Helper()
	texts, err := data.Folder(sharedtest.Path(b, "data")).Corpus("wikipedia-for-schools-2007")
	if err != nil {
		b.Fatal(err)
	}
	return texts
}

func BenchmarkLayers(b *testing.B) {
	texts := corpus(b)
	for _, c := range []struct {
		name   string
		layers language.Layers
	}{{"split", 0}, {"tag", language.Tags}, {"parse", language.Tags | language.Parse | language.Entities}} {
		b.Run(c.name, func(b *testing.B) {
			analyzer, words, next := New(), 0, 0
			for b.Loop() {
				for _, sentence := range analyzer.Split(texts[next%len(texts)]).Sentences {
					if words += len(sentence.Tokens); c.layers != 0 {
						analyzer.Annotate(&sentence, c.layers)
					}
				}
				next++
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(words), "ns/word")
		})
	}
}
