package conllu

import (
	"strconv"

	"espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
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

// AppendSentence adds the "# text" comment and the lines of a sentence that was cut from a text. The next sentence starts at next.
func AppendSentence(out []byte, tokens []language.Token, next int32, layers language.Layers) []byte {
	spaceAfter := func(i int) bool {
		if i+1 < len(tokens) {
			return tokens[i].End < tokens[i+1].Start
		}
		return tokens[i].End != next
	}
	out = append(out, "# text ="...)
	for i := range tokens {
		if i == 0 || spaceAfter(i-1) {
			out = append(out, ' ')
		}
		out = append(out, tokens[i].Form...)
	}
	out = append(out, '\n')
	for first := 0; first < len(tokens); first++ {
		last := first
		for last+1 < len(tokens) && Fused(&tokens[last], &tokens[last+1]) {
			last++
		}
		if last == first {
			out = appendWord(out, tokens, first, spaceAfter(first), layers)
			continue
		}
		form := ""
		for _, token := range tokens[first : last+1] {
			form += token.Form
		}
		out = appendRange(out, first, last, form, spaceAfter(last))
		for i := first; i <= last; i++ {
			out = appendWord(out, tokens, i, true, layers)
		}
		first = last
	}
	return append(out, '\n')
}

// AppendGiven adds a sentence that was read, with its comments, ranges and spaces, and the annotations of the tokens.
func AppendGiven(out []byte, given *Sentence, tokens []language.Token, layers language.Layers) []byte {
	for _, comment := range given.Comments {
		out = append(append(out, comment...), '\n')
	}
	ranges := given.Ranges
	for i := range tokens {
		for ; len(ranges) > 0 && ranges[0].First == i; ranges = ranges[1:] {
			out = appendRange(out, i, ranges[0].Last, ranges[0].Row[Form], ranges[0].Row.SpaceAfter())
		}
		out = appendWord(out, tokens, i, given.Words[i].SpaceAfter(), layers)
	}
	return append(out, '\n')
}

func appendRange(out []byte, first, last int, form string, spaceAfter bool) []byte {
	out = appendNumber(append(appendNumber(out, first+1), '-'), last+1)
	out = append(append(append(out, '\t'), form...), "\t_\t_\t_\t_\t_\t_\t_\t"...)
	if spaceAfter {
		return append(out, "_\n"...)
	}
	return append(out, "SpaceAfter=No\n"...)
}

func appendWord(out []byte, tokens []language.Token, i int, spaceAfter bool, layers language.Layers) []byte {
	token := &tokens[i]
	out = appendColumn(append(appendNumber(out, i+1), '\t'), token.Form)
	if layers&language.Tags != 0 {
		out = appendColumn(appendColumn(appendColumn(out, token.Lemma), universalTag(token)), token.Tag.String())
		out = append(out, "_\t"...)
	} else {
		out = append(out, "_\t_\t_\t_\t"...)
	}
	if layers&language.Parse != 0 {
		out = appendColumn(append(appendNumber(out, int(token.Head)+1), '\t'), token.Dep.String())
		out = append(out, "_\t"...)
	} else {
		out = append(out, "_\t_\t_\t"...)
	}
	length := len(out)
	if token.BeginsEntity {
		out = append(append(append(out, "NER=B-"...), token.Entity.String()...), '|')
	} else if token.Entity != language.NoEntity {
		out = append(append(append(out, "NER=I-"...), token.Entity.String()...), '|')
	}
	if token.Sense != wordnet.NoSynset {
		out = append(append(append(out, "Sense="...), token.Sense.String()...), '|')
	}
	if !spaceAfter {
		out = append(out, "SpaceAfter=No|"...)
	}
	if len(out) == length {
		return append(out, "_\n"...)
	}
	out[len(out)-1] = '\n'
	return out
}

func appendColumn(out []byte, text string) []byte { return append(append(out, text...), '\t') }
func appendNumber(out []byte, n int) []byte       { return strconv.AppendInt(out, int64(n), 10) }
