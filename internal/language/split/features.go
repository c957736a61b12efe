package split

import (
	"math/bits"

	"espalier/internal/base/memo"
	"espalier/internal/language"
	"espalier/internal/language/token"
	"espalier/internal/language/vocab"
)

// WeightCount is the size of the model.
const WeightCount = 1 << 17

const maxFeatures = 32

// MayStart is true where the model is asked whether a sentence starts: after a mark that is no comma, and at a capital.
func MayStart(tokens []language.Token, at int) bool {
	before, after := &tokens[at-1], &tokens[at]
	first, last := after.Form[0], before.Form[0]
	if before.End == after.Start {
		return (last == '.' || last == '!' || last == '?') && (first|0x20)-'a' < 26
	}
	if last-'a' < 26 || last == ',' {
		return first-'A' < 26 && !isOpen(before.Form)
	}
	return first-'A' < 26 || vocab.ShapeOf(before.Form) == vocab.Mark
}

// isOpen is true of the commonest words that never end a sentence, which spares the model much work.
func isOpen(form string) bool {
	switch form {
	case "the", "of", "in", "and", "a", "by", "from", "or", "at", "as", "with", "an":
		return true
	}
	return false
}

// finalMark steps back from a place over closing quotes, brackets and citations such as [12].
// It gives the index of the token where it stops.
func finalMark(tokens []language.Token, at int) int {
	mark := at - 1
	for steps := 0; mark > 0 && steps < 8; steps++ {
		switch tokens[mark].Form {
		case "]":
			if mark >= 3 && tokens[mark-2].Form == "[" {
				mark -= 2
			}
		case `"`, "'", "''", ")", "”", "’", "»", "*", "**":
		default:
			return mark
		}
		mark--
	}
	return mark
}

// view is what the features see of a token. Its class compares its case here with its usual one.
type view struct{ word, shape, class uint32 }

// Describer gives the features of places. It serves one goroutine.
type Describer struct{ views *memo.Table[view] }

// NewDescriber makes a Describer.
func NewDescriber(words *vocab.Vocabulary) Describer {
	return Describer{memo.New(func(form string) view {
		shape := uint32(vocab.ShapeOf(form))
		v := view{vocab.Hash(vocab.Key(form[:min(len(form), 24)])), shape, shape<<4 | uint32(words.Case(words.Rank(form)))}
		if shape == uint32(vocab.Mark) {
			v.shape = uint32(form[0])<<4 | uint32(min(len(form), 3))<<12
		}
		return v
	})}
}

func (d Describer) viewAt(tokens []language.Token, at int) view {
	if at < 0 || at >= len(tokens) {
		return view{shape: 15}
	}
	return d.views.Of(tokens[at].Form)
}

// AppendFeatures adds the weights' indexes for a sentence that began at tokens[0] and might end before tokens[at].
func (d Describer) AppendFeatures(features []uint32, tokens []language.Token, at int) []uint32 {
	var kind uint32
	add := func(a, b uint32) {
		features = append(features, vocab.Mix(vocab.Mix(kind<<8|uint32(len(features)), a), b)%WeightCount)
	}
	mark := finalMark(tokens, at)
	opening := at
	if vocab.ShapeOf(tokens[at].Form) == vocab.Mark && at+1 < len(tokens) && tokens[at].End == tokens[at+1].Start {
		opening++
	}
	last, before, next, after := d.viewAt(tokens, mark), d.viewAt(tokens, mark-1), d.viewAt(tokens, opening), d.viewAt(tokens, opening+1)
	length := uint32(bits.Len(uint(min(at, 64))))
	gap := uint32(min(tokens[at].Start-tokens[at-1].End, 2))
	switch form := tokens[mark].Form; {
	case form == "." && mark > 0 && token.IsAbbreviation(tokens[mark-1].Form):
		kind = 1
	case form[0] == '.' || form[0] == '!' || form[0] == '?' || form == "…" || form == "。":
		kind = 2
	case vocab.ShapeOf(form) == vocab.Mark:
		kind = 3
	}
	add(last.shape, next.class)
	add(last.word, next.shape)
	add(next.word, next.shape)
	add(last.shape, next.word^next.shape)
	add(length, last.shape<<8^next.class)
	add(before.shape<<16^last.shape, next.shape<<16^after.shape)
	add(next.word, after.word)
	add(after.word, next.class)
	add(before.word, last.word)
	add(d.viewAt(tokens, 0).word, length)
	add(last.class, next.class)
	add(after.class, next.class)
	if kind == 0 {
		return features
	}
	earlier := d.viewAt(tokens, mark-2)
	add(gap, last.shape<<8^next.shape)
	add(before.word^before.shape, next.shape)
	add(before.word, next.class)
	add(earlier.word, before.shape)
	add(earlier.shape<<8^before.shape, next.class)
	add(uint32(min(at-1-mark, 2))<<16^uint32(tokens[at-1].Form[0])<<8^uint32(opening-at)*uint32(tokens[at].Form[0]), next.shape)
	add(uint32(min(at, 5)), before.shape)
	add(uint32(min(len(tokens)-at, 4)), next.shape)
	add(inBrackets(tokens, at), next.shape)
	return features
}

// inBrackets gives 1 if a bracket opened shortly before a place and is still open.
func inBrackets(tokens []language.Token, at int) uint32 {
	for i := at - 1; i >= max(0, at-12); i-- {
		switch tokens[i].Form {
		case "(", "[":
			return 1
		case ")", "]":
			return 0
		}
	}
	return 0
}
