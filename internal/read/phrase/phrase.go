// Package phrase finds a sentence's noun phrases, and the name that a curator would give to each.
package phrase

import (
	"slices"

	lang "espalier/internal/language"
	"espalier/internal/language/sense"
	"espalier/internal/read/phrase/choice"
)

// Phrase is a noun with the words that stand before it. All four fields are token indexes.
type Phrase struct {
	// First is where the determiners begin, and Start where the words begin that may be part of a name.
	First, Start int
	// Last is past Head in "vitamin B12" and "bird of prey".
	Head, Last int
}

// Sentence is a parsed sentence, cut into noun phrases. Reset reuses its memory.
type Sentence struct {
	lang.Tree
	Phrases []Phrase

	// Teacher, if set, gives the log-odds in place of the models. That is how the trainer gets its examples.
	Teacher func(Question) float64

	asked    choice.Case
	asides   []aside
	document *Document
	senses   sense.Tagger
	// shouts is true where capitals say nothing: in a heading, or a sentence in capitals.
	shouts   bool
	phraseOf []int
	names    []Name
	named    []bool
}

// Layers is the annotation that a Sentence needs. It chooses senses itself, as only those of names are asked for.
const Layers = lang.Tags | lang.Parse | lang.Entities

// Reset cuts up the next sentence of a document.
func (s *Sentence) Reset(document *Document, sentence *lang.Sentence) {
	s.Tree.Reset(sentence.Tokens)
	s.document, s.shouts = document, shouts(sentence)
	s.recoverAbbreviations()
	s.recoverNumber()
	s.recoverClass()
	s.recoverListed()
	if sentence.Block == lang.Prose {
		s.recoverVerb()
	}
	s.findAsides()
	s.senses.Reset(s.Tokens)
	s.Phrases = s.Phrases[:0]
	for i := 0; i < len(s.Tokens); {
		i = s.cutRun(i)
	}
	s.joinLongNames()
	s.phraseOf = slices.Grow(s.phraseOf[:0], len(s.Tokens))[:len(s.Tokens)]
	for i := range s.phraseOf {
		s.phraseOf[i] = lang.None
	}
	for n, phrase := range s.Phrases {
		for i := phrase.First; i <= phrase.Last; i++ {
			s.phraseOf[i] = n
		}
	}
	s.names = slices.Grow(s.names[:0], len(s.Phrases))[:len(s.Phrases)]
	s.named = slices.Grow(s.named[:0], len(s.Phrases))[:len(s.Phrases)]
	clear(s.named)
}

// At gives the phrase that holds a token.
func (s *Sentence) At(token int) (Phrase, bool) {
	if token < 0 || token >= len(s.Tokens) || s.phraseOf[token] == lang.None {
		return Phrase{}, false
	}
	return s.Phrases[s.phraseOf[token]], true
}

// Determiner gives a phrase's article, demonstrative or quantifier, "'s" for a possessive pronoun, or nothing.
func (s *Sentence) Determiner(p Phrase) string {
	for i := p.Start - 1; i >= p.First; i-- {
		switch s.Tag(i) {
		case lang.DT, lang.WDT:
			return s.Word(i)
		case lang.PRPS, lang.WPS:
			return "'s"
		default:
		}
	}
	return ""
}

// Has reports whether any word before a phrase's head passes a test.
func (s *Sentence) Has(p Phrase, test func(word string) bool) bool {
	return slices.ContainsFunc(s.Words[p.First:p.Head], test)
}

// IsBareOwner reports whether a phrase ends in a possessive with no noun after it: "infections like Cindy's".
func (s *Sentence) IsBareOwner(p Phrase) bool {
	return IsPossessive(s.Word(p.Last+1)) && s.Tag(p.Head).IsProper()
}

// SkipBrackets gives the first token from i on that is not a closing quote, a dose or a species' author, nor in brackets.
func (s *Sentence) SkipBrackets(i int) int {
	for {
		switch {
		case s.IsQuote(i) && s.Touches(i-1), s.asideAt(i) == trailing:
			i++
		case s.Tag(i) == lang.OpenBracket:
			end := s.matchBracket(i, 1)
			if end == lang.None {
				return i
			}
			i = end + 1
		default:
			return i
		}
	}
}

// SkipBracketsBack is SkipBrackets from i backwards.
func (s *Sentence) SkipBracketsBack(i int) int {
	for {
		switch {
		case s.IsQuote(i), s.asideAt(i) == trailing:
			i--
		case s.Tag(i) == lang.CloseBracket:
			start := s.matchBracket(i, -1)
			if start == lang.None {
				return i
			}
			i = start - 1
		default:
			return i
		}
	}
}

// maxBracketed keeps the search for a bracket's partner short in a sentence of unpaired ones.
const maxBracketed = 80

func (s *Sentence) matchBracket(from, step int) int {
	depth := 0
	for i, n := from, 0; s.Tag(i) != lang.NoTag && n < maxBracketed; i, n = i+step, n+1 {
		switch s.Tag(i) {
		case lang.OpenBracket:
			depth += step
		case lang.CloseBracket:
			depth -= step
		default:
		}
		if depth == 0 {
			return i
		}
	}
	return lang.None
}

// IsQuote reports whether a token is a quotation mark.
func (s *Sentence) IsQuote(i int) bool {
	tag := s.Tag(i)
	return tag == lang.OpenQuote || tag == lang.CloseQuote || s.Word(i) == `"`
}
