package lemma

import (
	"maps"
	"slices"

	"espalier/internal/base/packed"
	"espalier/internal/language"
	"espalier/internal/language/vocab"
)

// LongestEnding is how many bytes of a word's ending the model looks at.
const LongestEnding = 7

// WordKey is the key of a whole word, whose value is its lemma.
func WordKey(form string, tag language.Tag) string { return "w" + string(rune(tag)) + form }

// EndingKey is the key of an ending, whose value is an edit: a byte that says how much to cut, and then what to add.
func EndingKey(ending string, tag language.Tag) string {
	if tag == language.NNPS {
		tag = language.NNS
	}
	return "e" + string(rune(tag)) + ending
}

// CaseKey is the key of a way of writing a word, whose value is a casing for Recase.
func CaseKey(form string, tag language.Tag, words *vocab.Vocabulary) string {
	return string([]byte{'c', byte(tag), byte(vocab.ShapeOf(form)), words.Case(words.Rank(form))})
}

// Pack lays out a model's keys and values.
func Pack(table map[string]string) []byte {
	keys, values := slices.Sorted(maps.Keys(table)), [][]byte{nil}
	for _, key := range keys {
		values = append(values, []byte(table[key]))
	}
	var builder packed.Builder
	packed.AddWords(&builder, "keys", keys)
	packed.AddLists(&builder, "values", values)
	return builder.Bytes()
}
