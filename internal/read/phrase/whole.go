package phrase

import (
	"math"
	"slices"

	"espalier/internal/engine/logistic"
	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/read/phrase/choice"
)

// Wholeness gives the probability that a phrase, from a token on, is a whole and clean name: it lacks no word, has none too many,
// and is no stretch of words that the tagger took for a noun phrase. The starts are the phrase's.
func (s *Sentence) Wholeness(p Phrase, from int, starts []Start) float64 {
	first, head := s.traits(from), s.traits(p.Head)
	words := uint32(min(p.Last-from, 5))
	isLong, isKnown := flags(from < p.Head), flags(s.document.knows(s.spell(from, p, true)))
	c := &s.asked
	c.Reset()
	c.Ranks = [...]int32{0, head.rank, 0}
	if from < p.Head {
		c.Ranks[0] = first.rank
	}
	if s.Tag(p.Last+1).IsVerb() || s.isNominal(p.Last+1) {
		c.Ranks[2] = s.traits(p.Last + 1).rank
	}
	c.AddWording(0, 0)
	c.AddWording(words, 0)
	c.AddWording(first.key, isLong)
	c.AddWording(first.endings[1], isLong)
	c.AddWording(first.classes, uint32(s.Tag(from))<<1|isLong)
	c.AddWording(head.key, 0)
	c.AddWording(head.endings[1], flags(head.classes&(1<<wordnet.Noun) != 0))
	c.AddWording(head.classes, uint32(s.Tag(p.Head)))
	c.AddWording(head.shape, uint32(min(len(s.Word(p.Head)), 4)))
	c.AddWording(first.shape, uint32(min(len(s.Word(from)), 4))<<1|isLong)
	c.AddWording(isKnown, min(words, 1))
	c.AddWording(uint32(s.Tag(from)), isLong)
	c.AddWording(flags(head.rank == 0, len(s.Word(p.Last)) <= 2, p.Last > from), s.traits(p.Last-1).topic*isLong)
	c.AddWording(flags(head.rank == 0, len(s.Word(p.Last)) <= 2, p.Last > from), flags(s.traits(p.Last-1).rarity <= commonRarity))
	c.AddWording(head.rarity/2, s.traits(p.Head-1).rarity/2*isLong)
	s.describeStart(p, from, starts)
	s.describeInside(p, from)
	s.describeEnd(p)
	return logistic.Sigmoid(s.ask(choice.Whole, from, from, p.Last))
}

// step sorts a probability by its log-odds.
func step(probability float32, width float64) uint32 {
	const surest = 4
	odds := math.Log(float64(probability+1e-6) / float64(1-min(probability, 1)+1e-6))
	return uint32((min(max(odds, -surest), surest) + surest) / width)
}

func (s *Sentence) describeStart(p Phrase, from int, starts []Start) {
	var longer, shorter float32
	for _, start := range starts {
		switch {
		case start.Token < from:
			longer += start.Probability
		case start.Token > from:
			shorter += start.Probability
		}
	}
	c, before := &s.asked, from-1
	// Overlapping steps let a linear model draw a smooth curve.
	for _, width := range [...]float64{0.7, 1.1, 1.8, 2.9, 4.1} {
		c.AddContext(step(shorter, width), 0)
		c.AddContext(step(longer/(1-shorter+1e-6), width), 0)
	}
	pairs := s.document.countPair(s.Word(before), s.Word(from))
	isOpen := flags(before >= p.Start, s.Touches(before))
	c.AddContext(uint32(s.Tag(before)), isOpen)
	c.AddContext(uint32(s.Tag(before)), uint32(s.Tag(from)))
	c.AddContext(uint32(s.Tag(before)), uint32(s.Tag(before-1)))
	c.AddContext(s.traits(before).key, isOpen)
	c.AddContext(share(pairs, s.document.countNoun(s.Word(from))), flags(s.Tag(before) == lang.DT || s.Tag(before) == lang.IN))
	c.AddContext(s.margin(before), flags(s.Tag(before).IsVerb()))
	c.AddContext(s.casing(before), s.casing(from))
	c.AddContext(flags(s.Tag(before-1).IsProper(), s.Tag(from).IsProper()), uint32(s.Tag(before)))
	c.AddContext(s.article(p), flags(from == p.Start))
	c.AddContext(uint32(s.Tokens[from].Dep), uint32(s.Tag(from)))
	// The "neck" of "head and neck sites" has a lone word before its conjunction.
	c.AddContext(s.linkedShare(before), flags(s.Tag(before) == lang.CC, from < p.Head))
	other, found := s.At(before - 1)
	c.AddContext(flags(s.Tag(before) == lang.CC, from < p.Head, found && other.Start == other.Last), uint32(s.Tag(before-1)))
}

func (s *Sentence) describeInside(p Phrase, from int) {
	var hasPlural, hasNumber, hasParticiple, hasAdverb, hasInnerCapital, hasStranger bool
	margin, rarest := s.margin(from), uint32(math.MaxUint32)
	for i := from; i < p.Last; i++ {
		tag := s.Tag(i)
		hasPlural, hasNumber = hasPlural || tag.IsPlural() && i < p.Head, hasNumber || tag == lang.CD
		hasParticiple, hasAdverb = hasParticiple || tag.IsVerb(), hasAdverb || tag.IsAdverb()
		hasInnerCapital = hasInnerCapital || s.traits(i+1).usualCase == 1 && lang.IsCapitalised(s.Tokens[i+1].Form) && !s.Tag(i).IsProper()
		hasStranger = hasStranger || s.Head(i) < p.Start || s.Head(i) > p.Last
		margin, rarest = min(margin, s.margin(i+1)), min(rarest, s.document.countPair(s.Word(i), s.Word(i+1)))
	}
	c, link := &s.asked, uint32(0)
	if p.Last > p.Head {
		link = 1 + uint32(s.Tag(p.Head+1))
	}
	for _, holds := range [...]bool{hasPlural, hasNumber, hasParticiple, hasAdverb, hasInnerCapital, hasStranger && link == 0, s.shouts} {
		c.AddContext(flags(holds), 0)
		c.AddContext(flags(holds), flags(rarest > 1))
	}
	hasVerb := slices.ContainsFunc(s.Tokens, func(token lang.Token) bool { return token.Tag.IsVerb() })
	c.AddContext(flags(hasVerb, s.opensSentence(from)), uint32(min(p.Last-from, 2)))
	c.AddContext(margin, 0)
	c.AddContext(margin/2, flags(from < p.Last))
	c.AddContext(size(rarest), flags(from < p.Last))
	c.AddContext(link, min(size(rarest), 2))
	c.AddContext(size(s.document.countNoun(s.Word(p.Head))), flags(s.traits(p.Head).rank == 0))
}

func (s *Sentence) describeEnd(p Phrase) {
	c, next, head := &s.asked, p.Last+1, &s.Tokens[p.Head]
	touches, tag := flags(s.Touches(p.Last), s.Touches(next)), uint32(s.Tag(next))
	pairs := s.document.countPair(s.Word(p.Last), s.Word(next))
	c.AddContext(uint32(head.Dep), 0)
	c.AddContext(uint32(head.Dep), flags(s.Head(p.Head) > p.Last, s.Head(p.Head) <= p.Last+3))
	c.AddContext(s.margin(p.Head), 0)
	c.AddContext(s.margin(next), flags(s.Tag(next).IsVerb()))
	c.AddContext(tag, touches)
	c.AddContext(tag, uint32(s.Tag(next+1)))
	c.AddContext(tag, uint32(head.Tag))
	c.AddContext(s.traits(next).key, touches)
	c.AddContext(flags(s.isNominal(next), next < len(s.Tokens) && s.Head(next) > next), s.casing(next))
	c.AddContext(tag, share(pairs, s.document.countNoun(s.Word(p.Last))))
	c.AddContext(flags(s.Tag(p.Last).IsProper(), s.Tag(next+1).IsProper()), tag)
	c.AddContext(s.linkedShare(next), flags(s.Tag(next) == lang.CC))
	c.AddContext(s.role(p), 0)
	c.AddContext(uint32(head.Entity), flags(next < len(s.Tokens) && s.Tokens[next].Entity != lang.NoEntity && !s.Tokens[next].BeginsEntity))
}

// linkedShare says how regularly the document has the words on both sides of an "and", "of" or "for" together.
func (s *Sentence) linkedShare(link int) uint32 {
	together := s.document.count(linked(s.Word(link-1), s.Word(link), s.Word(link+1)))
	return min(together, 3)<<4 | share(together, min(s.document.countNoun(s.Word(link-1)), s.document.countNoun(s.Word(link+1))))
}

// margin sorts how sure the tagger was of a token's part of speech.
func (s *Sentence) margin(i int) uint32 {
	const sure = 6
	if i < 0 || i >= len(s.Tokens) {
		return sure
	}
	return uint32(min(s.Tokens[i].Margin, sure))
}
