// Package split cuts a text into sentences and tokens. Within a block, a linear model over hashed features
// decides each place where a sentence might end.
package split

import (
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/block"
	"espalier/internal/language/token"
	"espalier/internal/language/vocab"
)

// Splitter serves one goroutine, and keeps its memory between texts.
type Splitter struct {
	// States, if set, tells a sentence whose stop was left off from a heading.
	States func(line []language.Token) bool

	words   *vocab.Vocabulary
	places  Describer
	weights []int16
	blocks  block.Finder
	tokens  []language.Token
	ends    []int
	doc     language.Doc
}

// New makes a splitter from WeightCount weights.
func New(words *vocab.Vocabulary, weights []int16) *Splitter {
	return &Splitter{words: words, places: NewDescriber(words), weights: weights}
}

// Split gives a text's sentences, which are valid until the next call.
func (s *Splitter) Split(text string) *language.Doc {
	s.reset(text)
	for paragraph, span := range s.blocks.Find(text) {
		first := len(s.tokens)
		s.tokens = token.Append(s.tokens, text, span.Start, span.End, s.words)
		raw := s.tokens[first:]
		s.tokens = s.tokens[:first]
		if span.Guessed && s.States != nil && s.States(raw) {
			span.Kind = language.Prose
		}
		start := 0
		for at := 1; at < len(raw) && span.Kind != language.Heading; at++ {
			if MayStart(raw, at) && !isItemNumber(raw, at, span.Kind) && s.starts(raw[start:], at-start) {
				s.addSentence(raw[start:at], paragraph, span.Kind)
				start = at
			}
		}
		s.addSentence(raw[start:], paragraph, span.Kind)
	}
	return s.finish()
}

// SplitLines takes each line that is not blank for one sentence.
func (s *Splitter) SplitLines(text string) *language.Doc {
	s.reset(text)
	start := 0
	for line := range strings.Lines(text) {
		first := len(s.tokens)
		s.tokens = token.Append(s.tokens, text, start, start+len(line), s.words)
		raw := s.tokens[first:]
		s.tokens = s.tokens[:first]
		s.addSentence(raw, 0, language.Prose)
		start += len(line)
	}
	return s.finish()
}

func (s *Splitter) reset(text string) {
	s.tokens, s.ends = s.tokens[:0], s.ends[:0]
	s.doc = language.Doc{Text: text, Sentences: s.doc.Sentences[:0]}
}

// finish points the sentences at their tokens, whose array may have moved as it grew.
func (s *Splitter) finish() *language.Doc {
	start := 0
	for i, end := range s.ends {
		s.doc.Sentences[i].Tokens = s.tokens[start:end:end]
		start = end
	}
	return &s.doc
}

func (s *Splitter) starts(tokens []language.Token, at int) bool {
	switch {
	case s.isInsideName(tokens, at):
		return false
	case followsCitation(tokens, at):
		return true
	}
	var buffer [maxFeatures]uint32
	score := 0
	for _, feature := range s.places.AppendFeatures(buffer[:0], tokens, at) {
		score += int(s.weights[feature])
	}
	return score > 0
}

// addSentence keeps raw tokens, which lie at or after the end of s.tokens, and gives abbreviations their full stops.
func (s *Splitter) addSentence(raw []language.Token, paragraph int, kind language.Block) {
	if len(raw) == 0 {
		return
	}
	kept := len(s.tokens)
	all := s.tokens[:cap(s.tokens)]
	for i := range raw {
		if i > 0 && i+1 < len(raw) && raw[i].Form == "." && takesStop(&all[kept-1], raw[i:]) {
			word := &all[kept-1]
			word.End = raw[i].End
			word.Form = s.doc.Text[word.Start:word.End]
			continue
		}
		if &all[kept] != &raw[i] {
			all[kept] = raw[i]
		}
		kept++
	}
	s.tokens = all[:kept]
	s.ends = append(s.ends, kept)
	s.doc.Sentences = append(s.doc.Sentences, language.Sentence{Paragraph: int32(paragraph), Block: kind})
}

// takesStop says whether the full stop that begins the rest of a sentence belongs to the word before it.
func takesStop(word *language.Token, rest []language.Token) bool {
	if word.End != rest[0].Start || int(word.End-word.Start) != len(word.Form) || !token.IsAbbreviation(word.Form) {
		return false
	}
	return finalMark(rest, len(rest)) != 0
}

// isItemNumber is true just after the "1." that begins a list item.
func isItemNumber(tokens []language.Token, at int, kind language.Block) bool {
	if kind != language.ListItem || at > 3 {
		return false
	}
	return at == 1 || len(tokens[at-1].Form) == 1 && len(tokens[at-2].Form) <= 2 && vocab.ShapeOf(tokens[at-2].Form) == vocab.Digits
}
