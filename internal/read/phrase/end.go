package phrase

import (
	"math"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/read/phrase/choice"
)

// commonRarity is that of the commonest 8,000 words.
const commonRarity = 13

// goesOn asks whether a name goes on past a phrase to the end of another, over "of" or "and",
// or to a number, which is then the whole of the right phrase: "analysis of variance", "head and neck cancer", "interleukin 6".
func (s *Sentence) goesOn(left, right Phrase) bool { return s.linkOdds(left, right) > 0 }

// MayGoOn is true where the model gives that at least one chance in four.
func (s *Sentence) MayGoOn(left, right Phrase) bool { return s.linkOdds(left, right) > -math.Log(3) }

func (s *Sentence) linkOdds(left, right Phrase) float64 {
	at := left.Last + 1
	link, together := s.traits(at).key, s.document.countPair(s.Word(left.Last), s.Word(at))
	if right.Start > at {
		together = s.document.count(linked(s.Word(left.Last), s.Word(at), s.Word(at+1)))
	} else {
		link = 0
	}
	before, after, head := s.traits(left.Last), s.traits(right.Start), s.traits(right.Head)
	whole := Phrase{First: left.First, Start: left.Start, Head: left.Head, Last: right.Last}
	c := &s.asked
	c.Reset()
	c.Ranks = [...]int32{before.rank, after.rank, head.rank}
	c.AddWording(link, 0)
	c.AddWording(link, stem(s.Word(left.Last)))
	c.AddWording(link, head.key)
	c.AddWording(link, before.topic)
	c.AddWording(link, head.topic)
	c.AddWording(link, before.topic<<8|after.topic)
	c.AddWording(link, before.endings[1])
	c.AddWording(link, linked(s.Word(left.Last), "", s.Word(right.Start)))

	lengths := uint32(min(left.Last-left.Start, 2)<<2 | min(right.Last-right.Start, 2))
	c.AddContext(link, 0)
	c.AddContext(link, lengths)
	c.AddContext(link, uint32(s.Tag(left.Last))<<8|uint32(s.Tag(right.Head)))
	c.AddContext(link, uint32(s.Tag(right.Start))<<4|lengths)
	c.AddContext(link, s.casing(left.Last)<<8|s.casing(right.Start))
	c.AddContext(link, s.casing(left.Last))
	c.AddContext(link, uint32(s.Tokens[left.Last].Entity)<<8|uint32(s.Tokens[at].Entity))
	c.AddContext(link, size(together))
	c.AddContext(link, share(together, s.document.countNoun(s.Word(left.Last))))
	c.AddContext(link, share(together, s.document.countNoun(s.Word(right.Start))))
	c.AddContext(link, s.article(left))
	c.AddContext(link, s.role(whole))
	c.AddContext(link, uint32(s.Tag(right.Last+1)))
	c.AddContext(link, s.traits(right.Last+1).key)
	c.AddContext(link, uint32(s.Tag(left.First-1)))
	c.AddContext(link, uint32(s.Tokens[left.Head].Dep))
	c.AddContext(link, uint32(s.Tokens[right.Start].Dep)<<2|flags(s.Head(right.Start) == left.Head, s.Head(left.Head) == right.Head))
	c.AddContext(link, flags(isYear(s.Word(at)), strings.Contains(s.Word(at), "."), len(s.Word(at)) > 2, s.Tag(left.Last) == lang.NNP))
	c.AddContext(link, flags(before.topic == after.topic, before.topic == head.topic)<<4|lengths)
	c.AddContext(link, flags(before.rank == 0, before.rarity > commonRarity, s.Tag(left.Last).IsPlural(), s.Tag(right.Last+1).IsNoun()))
	c.AddContext(link, flags(head.rank == 0, head.rarity > commonRarity, s.Tag(right.Last).IsPlural()))
	c.AddContext(link, flags(before.key == head.key, s.Tokens[left.Last].Entity == lang.Person, s.Tokens[right.Last].Entity == lang.Person))
	return s.ask(choice.Link, at, left.Start, right.Last)
}
