package packed

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestTablesComeBackAsTheyWereAdded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfDistinct(rapid.String(), rapid.ID).Draw(t, "words")
		lists := rapid.SliceOfN(rapid.SliceOf(rapid.Int32()), 0, 100).Draw(t, "lists")
		sparse := rapid.MapOf(rapid.Int32Min(0), rapid.SliceOf(rapid.Uint16())).Draw(t, "sparse")
		var builder Builder
		AddWords(&builder, "words", words)
		AddLists(&builder, "lists", lists)
		AddSparse(&builder, "sparse", sparse)

		file := Open(string(builder.Bytes()))
		gotWords, gotLists, gotSparse := OpenWords(file, "words"), OpenLists[int32](file, "lists"), OpenSparse[uint16](file, "sparse")
		for i, word := range words {
			if number := gotWords.Find(word); number != int32(i+1) || gotWords.At(number) != word {
				t.Fatalf("word %d, %q, has the number %d", i+1, word, number)
			}
		}
		if gotWords.Find("\xff") != 0 || gotSparse.At(-1) != nil {
			t.Fatal("found what was never added")
		}
		for i, list := range lists {
			if !slices.Equal(gotLists.At(i), list) {
				t.Fatalf("list %d is %v, want %v", i, gotLists.At(i), list)
			}
		}
		for key, list := range sparse {
			if !slices.Equal(gotSparse.At(key), list) {
				t.Fatalf("key %d has %v, want %v", key, gotSparse.At(key), list)
			}
		}
	})
}
