// Package vectors learns the vocabulary and its word vectors from plain text.
package vectors

import (
	"cmp"
	"maps"
	"slices"
	"sort"

	"espalier/internal/language"
	"espalier/internal/language/token"
	"espalier/internal/language/vocab"
)

const leastCount = 4

type usage struct{ count, inside, capitalised int }

// Vocabulary packs the words that the texts use several times.
func Vocabulary(texts []string) []byte {
	uses := map[string]*usage{}
	none := vocab.Open(string(vocab.Pack(nil, nil)))
	var (
		tokens []language.Token
		key    []byte
	)
	for _, text := range texts {
		tokens = token.Append(tokens[:0], text, 0, len(text), none)
		for i := range tokens {
			key = vocab.AppendKey(key[:0], tokens[i].Form)
			use := uses[string(key)]
			if use == nil {
				use = &usage{}
				uses[string(key)] = use
			}
			use.count++
			if i > 0 && tokens[i].Start-tokens[i-1].End == 1 && (tokens[i-1].Form == "," || vocab.ShapeOf(tokens[i-1].Form) != vocab.Mark) {
				use.inside++
				if vocab.ShapeOf(tokens[i].Form).IsCapitalised() {
					use.capitalised++
				}
			}
		}
	}
	maps.DeleteFunc(uses, func(key string, use *usage) bool { return use.count < leastCount || key == "" || len(key) > 32 })
	keys := slices.SortedFunc(maps.Keys(uses), func(a, b string) int {
		return cmp.Or(uses[b].count-uses[a].count, cmp.Compare(a, b))
	})
	cases := make([]byte, len(keys))
	for i, key := range keys {
		if use := uses[key]; use.inside >= 2 {
			cases[i] = byte(1 + sort.SearchFloat64s([]float64{0.02, 0.1, 0.3, 0.6, 0.85, 0.97}, float64(use.capitalised)/float64(use.inside)))
		}
	}
	return vocab.Pack(keys, cases)
}
