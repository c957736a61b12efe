package observation

import (
	"errors"
	"math"

	"espalier/internal/base/codec"
)

// AppendBinary appends sentences in a compact form, which only the same build can parse.
func AppendBinary(data []byte, sentences []Sentence) []byte {
	return codec.Append(data, sentences, visitSentence)
}

// ParseBinary reads what AppendBinary wrote. The sentences' strings point into data.
func ParseBinary(data string) ([]Sentence, error) {
	sentences, ok := codec.Parse(data, visitSentence)
	if !ok {
		return nil, errors.New("the stored observations are damaged")
	}
	return sentences, nil
}

func visitSentence(c *codec.Coder, s *Sentence) {
	c.Text(&s.Text)
	codec.Numbers(c, &s.Start, &s.End, &s.Page)
	codec.Numbers(c, &s.Part)
	codec.List(c, &s.IsA, visitIsA)
	codec.List(c, &s.Triples, visitTriple)
	codec.List(c, &s.Fillings, visitFilling)
	codec.List(c, &s.Definitions, visitDefinition)
	codec.List(c, &s.Aliases, func(c *codec.Coder, a *Alias) {
		c.Text(&a.Of, &a.Other)
		c.Flags(&a.Abbreviation)
	})
	codec.List(c, &s.Uses, visitUse)
	hasPaths := s.Paths != nil
	c.Flags(&hasPaths, &s.TooLong)
	codec.Optional(c, &s.Paths, hasPaths, visitPaths)
}

func visitMention(c *codec.Coder, m *Mention) {
	c.Text(&m.Name)
	codec.Numbers(c, &m.Term, (*int32)(&m.Sense), &m.Start, &m.End)
	c.Flags(&m.Whole, &m.Proper)
}

func visitIsA(c *codec.Coder, a *IsA) {
	visitMention(c, &a.Member)
	visitMention(c, &a.Class)
	c.Text(&a.Description)
	c.Flags(&a.Denied)
}

func visitTriple(c *codec.Coder, t *Triple) {
	visitMention(c, &t.Subject)
	visitMention(c, &t.Object)
	c.Text(&t.Relation, &t.Tags)
	confidence := math.Float32bits(t.Confidence)
	if codec.Numbers(c, &confidence, (*uint32)(&t.Cues), (*uint32)(&t.SubjectCues), (*uint32)(&t.ObjectCues)); c.Parsing() {
		t.Confidence = math.Float32frombits(confidence)
	}
	codec.Numbers(c, &t.Marks)
	visitReading(c, &t.Reading)
}

func visitReading(c *codec.Coder, r *Reading) {
	if codec.Numbers(c, &r.Property); r.Property == 0 {
		return
	}
	probability := math.Float32bits(r.Probability)
	if codec.Numbers(c, &probability); c.Parsing() {
		r.Probability = math.Float32frombits(probability)
	}
	c.Flags(&r.Turned)
}

func visitFilling(c *codec.Coder, f *Filling) {
	visitReading(c, &f.Reading)
	visitMention(c, &f.Subject)
	visitMention(c, &f.Object)
	c.Text(&f.Datatype, &f.Phrase)
	codec.Numbers(c, &f.SubjectClass, &f.ObjectClass)
}

func visitPaths(c *codec.Coder, p *Paths) {
	codec.List(c, &p.Names, func(c *codec.Coder, n *PathName) {
		visitMention(c, &n.Mention)
		codec.Numbers(c, &n.Word)
	})
	codec.List(c, &p.Words, func(c *codec.Coder, w *PathWord) {
		c.Text(&w.Lemma, &w.Class)
		codec.Numbers(c, &w.Position, &w.List)
		codec.Numbers(c, &w.Marks)
	})
	codec.List(c, &p.Edges, func(c *codec.Coder, e *PathEdge) {
		codec.Numbers(c, &e.Head, &e.Dependent)
		c.Text(&e.Label)
	})
}
