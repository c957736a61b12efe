package encoder

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"espalier/internal/base/packed"
)

const (
	maxWordRunes = 100  // a longer word is unknown
	maxPieceSize = 24   // in bytes; export.py checks it
	continuation = "##" // marks a piece that does not start its word
)

type vocabulary struct {
	words                     packed.Words
	unknown, start, separator int32
}

func openVocabulary(file packed.File) vocabulary {
	words := packed.OpenWords(file, "pieces")
	return vocabulary{words, words.Find("[UNK]") - 1, words.Find("[CLS]") - 1, words.Find("[SEP]") - 1}
}

// Pieces appends a text's word pieces, as BERT's uncased tokenizer gives them. A text that spells "[SEP]" stays text.
func (m *Model) Pieces(pieces []int32, text string) []int32 {
	w := word{vocabulary: &m.vocabulary}
	for i, r := range text {
		switch {
		case 'a' <= r && r <= 'z':
			w.add(r)
		case r == ' ' || r == '\t' || r == '\n' || r == '\r':
			pieces = w.finish(pieces)
		case r < utf8.RuneSelf:
			if !unicode.IsControl(r) {
				pieces = w.take(pieces, r)
			}
		case r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co):
		case unicode.IsSpace(r):
			pieces = w.finish(pieces)
		default:
			pieces = w.takeDecomposed(pieces, r, norm.NFD.PropertiesString(text[i:]).Decomposition())
		}
	}
	return w.finish(pieces)
}

// A word gathers normalised letters, after room for the mark of a continuation.
type word struct {
	*vocabulary
	size, runes int
	text        [len(continuation) + maxWordRunes*utf8.UTFMax]byte
}

func (w *word) add(r rune) {
	if w.runes++; w.runes <= maxWordRunes {
		w.size += utf8.EncodeRune(w.text[len(continuation)+w.size:], r)
	}
}

// Unicode decomposes Korean syllables by arithmetic, which norm's tables leave out.
const (
	firstSyllable, lastSyllable         = 0xAC00, 0xD7A3
	firstLead, firstVowel, beforeFinals = 0x1100, 0x1161, 0x11A7
	vowels, finals                      = 21, 28
)

func (w *word) takeDecomposed(pieces []int32, r rune, parts []byte) []int32 {
	switch {
	case firstSyllable <= r && r <= lastSyllable:
		r -= firstSyllable
		w.add(firstLead + r/finals/vowels)
		w.add(firstVowel + r/finals%vowels)
		if r%finals > 0 {
			w.add(beforeFinals + r%finals)
		}
	case parts == nil:
		pieces = w.take(pieces, r)
	default:
		for _, part := range string(parts) {
			pieces = w.take(pieces, part)
		}
	}
	return pieces
}

// ideographs are those that BERT takes one by one.
var ideographs = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x3400, Hi: 0x4DBF, Stride: 1}, {Lo: 0x4E00, Hi: 0x9FFF, Stride: 1}, {Lo: 0xF900, Hi: 0xFAFF, Stride: 1}},
	R32: []unicode.Range32{
		{Lo: 0x20000, Hi: 0x2A6DF, Stride: 1}, {Lo: 0x2A700, Hi: 0x2B81F, Stride: 1},
		{Lo: 0x2B920, Hi: 0x2CEAF, Stride: 1}, {Lo: 0x2F800, Hi: 0x2FA1F, Stride: 1},
	},
}

func standsAlone(r rune) bool {
	if r < utf8.RuneSelf {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}
	return unicode.In(r, unicode.P, ideographs)
}

func (w *word) take(pieces []int32, r rune) []int32 {
	if standsAlone(r) {
		pieces = w.finish(pieces)
		w.add(r)
		return w.finish(pieces)
	}
	if r < utf8.RuneSelf || !unicode.Is(unicode.Mn, r) {
		w.add(unicode.ToLower(r))
	}
	return pieces
}

// finish appends the word's pieces, each the longest that fits, and starts another word.
func (w *word) finish(pieces []int32) []int32 {
	before, text, runes := len(pieces), w.text[:len(continuation)+w.size], w.runes
	w.size, w.runes = 0, 0
	if runes > maxWordRunes {
		return append(pieces, w.unknown)
	}
	for from, start := len(continuation), len(continuation); start < len(text); {
		end, number := min(len(text), from+maxPieceSize), int32(0)
		for ; end > start; end-- {
			if number = w.words.FindBytes(text[from:end]); number != 0 {
				break
			}
		}
		if number == 0 {
			return append(pieces[:before], w.unknown)
		}
		pieces = append(pieces, number-1)
		from, start = end-len(continuation), end
		copy(text[from:], continuation)
	}
	return pieces
}
