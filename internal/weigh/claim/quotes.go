package claim

import (
	"encoding/binary"
	"unicode"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"

	"espalier/internal/base/spool"
	"espalier/internal/fact"
	"espalier/internal/read/observation"
)

// headerBytes is the size of a sentence's start, end and page, which stand before its text.
const headerBytes = 12

// Quotes keeps the texts of sentences out of the way until facts quote them. Threads may share it once it is full.
type Quotes struct {
	texts   *spool.Spool
	sources []source
	scratch []byte
}

// source is a document, or a part of a long one.
type source struct {
	id, url        string
	document, part int32
}

// NewQuotes makes an empty set of quotes.
func NewQuotes(texts *spool.Spool) *Quotes { return &Quotes{texts: texts} }

// Spool gives where the texts are kept.
func (b *Quotes) Spool() *spool.Spool { return b.texts }

// Begin starts the next document.
func (b *Quotes) Begin(document *observation.Document) {
	b.sources = append(b.sources, source{document.ID, document.URL, int32(len(b.sources)), 0})
}

// Keep adds a sentence of the latest document.
func (b *Quotes) Keep(sentence *observation.Sentence) Sentence {
	if last := b.sources[len(b.sources)-1]; sentence.Part > last.part {
		last.part = sentence.Part
		b.sources = append(b.sources, last)
	}
	record := b.scratch[:0]
	for _, number := range [...]int{sentence.Start, sentence.End, sentence.Page} {
		record = binary.LittleEndian.AppendUint32(record, uint32(number))
	}
	record = append(record, sentence.Text...)
	at := b.texts.Append(record)
	b.scratch = appendLetters(record[:0], sentence.Text)
	return Sentence{xxhash.Sum64(b.scratch), int32(len(b.sources) - 1), int32(len(sentence.Text)), at}
}

// Document gives a number that only the sentences of one document share.
func (b *Quotes) Document(sentence Sentence) int32 { return b.sources[sentence.Source].document }

// appendLetters appends a text's letters in lower case.
func appendLetters(letters []byte, text string) []byte {
	for _, r := range text {
		if lower := r | ' '; lower >= 'a' && lower <= 'z' {
			letters = append(letters, byte(lower))
		} else if r >= utf8.RuneSelf && unicode.IsLetter(r) {
			letters = utf8.AppendRune(letters, unicode.ToLower(r))
		}
	}
	return letters
}

// Quote gives a witness as a fact shows it.
func (b *Quotes) Quote(w Witness) fact.Evidence {
	var scratch [512]byte
	record := append(scratch[:0], make([]byte, headerBytes+w.Sentence.Length)...)
	b.texts.Read(record, w.Sentence.at)
	number := func(i int) int { return int(binary.LittleEndian.Uint32(record[4*i:])) }
	from, text := b.sources[w.Sentence.Source], string(record[headerBytes:])
	return fact.Evidence{
		Document: from.id, URL: from.url, Start: number(0), End: number(1), Page: number(2), Sentence: text,
		Subject: codePoints(text, w.Subject), Object: codePoints(text, w.Object),
	}
}

// Err gives the first failure to keep or quote a sentence.
func (b *Quotes) Err() error { return b.texts.Err() }

func codePoints(text string, span [2]int32) [2]int32 {
	for i, offset := range span {
		span[i] = int32(utf8.RuneCountInString(text[:min(max(int(offset), 0), len(text))]))
	}
	return span
}
