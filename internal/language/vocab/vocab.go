// Package vocab holds the words of the training corpus, most frequent first, with how often each is capitalised.
package vocab

import "espalier/internal/base/packed"

// Vocabulary numbers keys from 1, by falling frequency. Rank 0 stands for every unknown word.
type Vocabulary struct {
	packed.Words
	cases []byte
}

// Open reads what Pack wrote, without copying it.
func Open(data string) *Vocabulary {
	file := packed.Open(data)
	return &Vocabulary{packed.OpenWords(file, "words"), packed.Array[byte](file, "cases")}
}

// Pack lays out keys and their case classes.
func Pack(keys []string, cases []byte) []byte {
	var builder packed.Builder
	packed.AddWords(&builder, "words", keys)
	packed.AddArray(&builder, "cases", append([]byte{0}, cases...))
	return builder.Bytes()
}

// Rank finds a word in any spelling.
func (v *Vocabulary) Rank(form string) int32 {
	var buffer [48]byte
	return v.FindBytes(AppendKey(buffer[:0], form))
}

// MostlyCapitalised is the least Case of a word that is capitalised more often than not.
const MostlyCapitalised = 5

// Case says how often a word is capitalised inside a sentence: 0 if that is unknown, else from 1 (never) to 7 (always).
func (v *Vocabulary) Case(rank int32) uint8 { return v.cases[rank] }
