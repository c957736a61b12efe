package meaning

import (
	"regexp"
	"slices"
	"strings"

	"espalier/internal/language/encoder"
)

// The parts that a word piece plays in a passage. The first is that of all other words.
const (
	_ = iota
	onPath
	inFirstEnd
	inSecondEnd
	inName
)

// Passage is a text as the reader takes it.
type Passage struct {
	Pieces []int32
	Parts  []int32
}

// Passage gives the ends and the path, with the words near them.
func (m *Matcher) Passage(l *Link) (p Passage) {
	const nearEnd, nearPath, longestWord, longestEnd = 6, 2, 5, 10
	s := &m.scene
	for i := range s.Tokens {
		var part int32
		isNear := slices.ContainsFunc(l.inner, func(inner int) bool { return max(i-inner, inner-i) <= nearPath })
		if slices.Contains(l.inner, i) {
			part = onPath
		}
		for side, at := range l.ends {
			first := max(at.First, at.Last-longestEnd)
			if isNear = isNear || i >= first-nearEnd && i <= at.Last+nearEnd; i >= first && i <= at.Last {
				part = inFirstEnd + int32(side)
			}
		}
		if isNear {
			p.Pieces = encoder.Default().Pieces(p.Pieces, s.Tokens[i].Form)
			p.Pieces = p.Pieces[:min(len(p.Pieces), len(p.Parts)+longestWord)]
			p.Parts = append(p.Parts, slices.Repeat([]int32{part}, len(p.Pieces)-len(p.Parts))...)
		}
	}
	return p
}

// Gloss gives a property's name, and the start of its definition.
func Gloss(label, definition string) (p Passage) {
	const longest = 32
	p.Pieces = encoder.Default().Pieces(nil, strings.Join(Words(label), " "))
	p.Parts = slices.Repeat([]int32{inName}, len(p.Pieces))
	if definition != "" {
		p.Pieces = encoder.Default().Pieces(p.Pieces, ": "+firstSentence(definition))
	}
	p.Pieces = p.Pieces[:min(len(p.Pieces), longest)]
	p.Parts = append(p.Parts, make([]int32, longest)...)[:len(p.Pieces)]
	return p
}

// sentenceEnd is a full stop that is no abbreviation's, such as that of "e.g.".
var sentenceEnd = regexp.MustCompile(`[^.\s]{2}\. `)

func firstSentence(text string) string {
	if at := sentenceEnd.FindStringIndex(text); at != nil {
		return text[:at[1]-len(". ")]
	}
	return text
}
