package meaning

import (
	"regexp"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/entity"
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
	// Added holds the places of the pieces that say what an end is, and are not the sentence's.
	Added []int `json:",omitempty"`
	// Traits holds the numbers of those that each end has.
	Traits [2][]int `json:",omitzero"`
}

// Passage gives the ends and the path, with the words near them. A name comes after the word for its sort: "river Inn".
func (m *Matcher) Passage(l *Link) (p Passage) {
	const nearEnd, nearPath, longestWord, longestEnd, longestSort = 6, 2, 5, 10, 2
	s := &m.scene
	for i := range s.Tokens {
		var part int32
		isNear := slices.ContainsFunc(l.inner, func(inner int) bool { return max(i-inner, inner-i) <= nearPath })
		if slices.Contains(l.inner, i) {
			part = onPath
		}
		var sort string
		for side, at := range l.ends {
			first := max(at.First, at.Last-longestEnd)
			if isNear = isNear || i >= first-nearEnd && i <= at.Last+nearEnd; i >= first && i <= at.Last {
				part = inFirstEnd + int32(side)
			}
			if i == first {
				sort = at.called()
			}
		}
		if !isNear {
			continue
		}
		before := len(p.Pieces)
		for p.add(sort, part, longestSort); before < len(p.Pieces); before++ {
			p.Added = append(p.Added, before)
		}
		p.add(s.Tokens[i].Form, part, longestWord)
	}
	for side := range p.Traits {
		p.Traits[side] = l.traits()
		l.reverse()
	}
	return p
}

func (p *Passage) add(word string, part int32, mostPieces int) {
	p.Pieces = encoder.Default().Pieces(p.Pieces, word)
	p.Pieces = p.Pieces[:min(len(p.Pieces), len(p.Parts)+mostPieces)]
	p.Parts = append(p.Parts, slices.Repeat([]int32{part}, len(p.Pieces)-len(p.Parts))...)
}

// called gives what a named thing is, by its document, the dictionary or the look of its name.
func (e *end) called() string {
	switch {
	case e.Entity == nil || !e.Entity.Proper:
	case len(e.Entity.Nouns) > 0:
		return e.Entity.Nouns[0]
	case e.kind != lang.Person && len(e.senses) > 0 && e.senses[0].IsInstance():
		return lexicon.LastWord(e.senses[0].Parents()[0].Word())
	case len(typeNouns[e.kind]) > 0:
		return typeNouns[e.kind][0]
	}
	return ""
}

// The traits of an end are its type, its form, its role above or below the next word of the path, and a few flags.
const (
	formTraits = int(lang.EntityCount)
	roleTraits = formTraits + int(entity.FormCount)
	flagTraits = roleTraits + 2*(roleCount-1)
	traitCount = 32
)

// traits gives those of the first end.
func (l *Link) traits() []int {
	at, step := l.ends[0], l.steps[0]
	role := roleOf(step, true)
	if !step.Up {
		role += roleCount - 1
	}
	traits := []int{int(at.kind), formTraits + int(at.Form), roleTraits + role}
	for i, holds := range [...]bool{at.First < l.ends[1].First, len(l.steps) <= 2, step.Label == "by", at.Aside} {
		if holds {
			traits = append(traits, flagTraits+i)
		}
	}
	return traits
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
