package conllu

import (
	"espalier/internal/language"
	"espalier/internal/language/vocab"
)

// Fused is true of two words that make one token, such as "do" and "n't".
func Fused(first, second *language.Token) bool {
	if first.End != second.Start || vocab.ShapeOf(first.Form) == vocab.Mark || vocab.ShapeOf(first.Form) == vocab.Digits {
		return false
	}
	if second.Form == "'" || second.Form == "’" {
		return second.Tag == language.POS
	}
	last := second.Form[len(second.Form)-1] | 0x20
	return last >= 'a' && last <= 'z' && first.Form[len(first.Form)-1] != '.'
}
