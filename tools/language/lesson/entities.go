package lesson

import (
	"espalier/internal/language"
	"espalier/internal/language/spans"
	"espalier/internal/language/vocab"
	"espalier/tools/language/data"
)

// guideline is the labels that a set leaves out, and that its unlabelled words may therefore have.
type guideline struct{ nearNumbers, nearCapitals uint32 }

const (
	outside       uint32 = 1 << spans.Outside
	anyPart              = 1<<spans.Parts - 1
	nameLabels           = (1<<(spans.Parts*spans.Part(language.Miscellaneous)) - 1) << 1
	miscellaneous        = anyPart << (1 + spans.Parts*spans.Part(language.Miscellaneous-1))
	numberLabels         = (1<<spans.Labels - 2) &^ nameLabels
)

var (
	complete   = guideline{}
	namesOnly  = guideline{numberLabels, 0}
	threeTypes = guideline{numberLabels, miscellaneous}
	someNames  = guideline{numberLabels, nameLabels}
)

// hints tell which unlabelled words might be in an entity.
type hints struct {
	numeric map[string]bool
	words   *vocab.Vocabulary
}

// mayBeName is true of a capitalised word, unless its tag or its place at the start explains the capital.
func (h hints) mayBeName(tokens []language.Token, i int) bool {
	token := &tokens[i]
	if h.words == nil || !vocab.ShapeOf(token.Form).IsCapitalised() || token.Form == "I" {
		return false
	}
	if usual := h.words.Case(h.words.Rank(token.Form)); usual == 0 || usual >= vocab.MostlyCapitalised {
		return token.Tag == language.NoTag || i > 0 || token.Tag.IsProper() || token.Tag.IsAdjective()
	}
	return token.Tag.IsProper() || i > 0 && (token.Tag == language.NoTag || token.Tag.IsAdjective()) ||
		i == 0 && len(tokens) > 1 && vocab.ShapeOf(tokens[1].Form) == vocab.Title
}

func (g guideline) label(tokens []language.Token, h hints) Sentence {
	sentence := fromTokens(tokens)
	isFree := func(i int) bool { return i >= 0 && i < len(tokens) && tokens[i].Entity == language.NoEntity }
	isNumeric := func(i int) bool { return isFree(i) && h.numeric[vocab.Key(tokens[i].Form)] }
	isCapital := func(i int) bool { return isFree(i) && h.mayBeName(tokens, i) }
	for i := range sentence {
		allowed := outside
		if isNumeric(i) || isNumeric(i-1) || vocab.ShapeOf(tokens[i].Form) == vocab.Digits {
			allowed |= g.nearNumbers
		}
		isInside := (isCapital(i-1) || isCapital(i-2)) && (isCapital(i+1) || isCapital(i+2))
		if isCapital(i) || isInside || vocab.ShapeOf(tokens[i].Form) == vocab.Digits && (isCapital(i-1) || isCapital(i+1)) {
			allowed |= g.nearCapitals
		}
		sentence[i].Entities = allowed
	}
	for _, span := range data.Spans(tokens) {
		for i := span.Start; i < span.End; i++ {
			part := spans.Middle
			switch {
			case span.End-span.Start == 1:
				part = spans.Only
			case i == span.Start:
				part = spans.First
			case i == span.End-1:
				part = spans.Last
			}
			sentence[i].Entities = 1 << spans.Label(span.Entity, part)
		}
	}
	return sentence
}

// numericWords finds the words that often stand in a date or a number.
func numericWords(sentences []language.Sentence) map[string]bool {
	balance := map[string]int{}
	for _, sentence := range sentences {
		for _, token := range sentence.Tokens {
			if token.Entity == language.Date || token.Entity == language.Number {
				balance[vocab.Key(token.Form)] += 3
			} else {
				balance[vocab.Key(token.Form)]--
			}
		}
	}
	numeric := map[string]bool{}
	for key, sum := range balance {
		numeric[key] = sum > 0
	}
	return numeric
}
