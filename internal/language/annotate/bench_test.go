package annotate

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/language"
	"espalier/tools/language/data"
)

// BenchmarkFile reads a text that no model was trained on.
func BenchmarkFile(b *testing.B) {
	texts, err := data.Folder(sharedtest.Path(b, "data")).Corpus("wikipedia-for-schools-2007")
	if err != nil {
		b.Fatal(err)
	}
	text, path := strings.Join(texts, "\n\n"), filepath.Join(b.TempDir(), "text.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	words := len(strings.Fields(text))
	for name, layers := range map[string]language.Layers{
		"tag": language.Tags, "parse": language.Tags | language.Parse | language.Entities, "all": language.AllLayers,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := File(b.Context(), io.Discard, path, Options{Text, layers, 1}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N*words)/b.Elapsed().Seconds(), "words/s")
		})
	}
}
