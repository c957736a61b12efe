package wordnet

import (
	"compress/gzip"
	"encoding/csv"
	"os"
	"strconv"
	"testing"

	"espalier/internal/base/sharedtest"
)

func TestWuPalmerEqualsTheReference(t *testing.T) {
	file, err := os.Open(sharedtest.Path(t, "data/language/wup-reference.tsv.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	table := csv.NewReader(text)
	table.Comma = '\t'
	rows, err := table.ReadAll()
	if err != nil || len(rows) != 2001 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for _, row := range rows[1:] {
		a, b := ByName(row[6]), ByName(row[7])
		if a.String() != row[0]+"-n" || b.String() != row[1]+"-n" {
			t.Errorf("%s and %s are %s and %s", row[6], row[7], a, b)
		}
		for i, got := range []float64{WuPalmer(a, b), WuPalmer(b, a)} {
			if want, err := strconv.ParseFloat(row[2+i], 64); err != nil || got != want {
				t.Errorf("%s and %s: %v, want %s", row[6], row[7], got, row[2+i])
			}
		}
	}
}

func BenchmarkWuPalmer(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		WuPalmer(Synset(1+i*7919%Count()), Synset(1+i*104729%Count()))
	}
}
