package phrase

import (
	"slices"

	"espalier/internal/engine/logistic"
	lang "espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
	"espalier/internal/read/phrase/choice"
)

// Start is a token where a phrase's name could start.
type Start struct {
	Token       int
	Probability float32
}

// Starts gives every place where a phrase's name could start, from the longest name to the shortest.
// The probabilities sum to 1. They are the model's alone, whereas Name never cuts into a name that is known.
func (s *Sentence) Starts(p Phrase) []Start {
	var starts []Start
	from, reached := s.shortest(p), 1.0
	for from > p.Start {
		before := s.wordBefore(p, from)
		belongs := logistic.Sigmoid(s.belongs(p, before, from))
		starts = append(starts, Start{from, float32(reached * (1 - belongs))})
		from, reached = before, reached*belongs
	}
	starts = append(starts, Start{from, float32(reached)})
	slices.Reverse(starts)
	return starts
}

// start takes in modifiers from the head outwards until the model refuses one, but never cuts into a name that is known.
func (s *Sentence) start(p Phrase) int {
	from := s.shortest(p)
	for from > p.Start {
		before := s.wordBefore(p, from)
		if s.repeats(p, from) {
			return from
		}
		if s.belongs(p, before, from) < 0 {
			if before = s.knownStart(p, from); before == from {
				return from
			}
		}
		from = before
	}
	return from
}

// repeats is true where a name is said twice: after a heading that ran into its sentence,
// or in a glossary's "URI Uniform Resource Identifier".
func (s *Sentence) repeats(p Phrase, from int) bool {
	if s.Word(from-1) == s.Word(p.Head) && lang.IsCapitalised(s.Tokens[from].Form) {
		return true
	}
	short := s.Tokens[from-1].Form
	return from < p.Last && s.Word(from)[0] == s.Word(from - 1)[0] && IsShortForm(short) && spelledFrom(short, s.Tokens[from:p.Last+1]) == 0
}

// knownStart gives the start of the longest known name that reaches back past a token, or else that token.
func (s *Sentence) knownStart(p Phrase, from int) int {
	for start := p.Start; start < from; start++ {
		if (start == p.Start || !s.Touches(start-1)) && s.document.knows(s.spell(start, p, true)) {
			return start
		}
	}
	return from
}

// shortest is the start of the least that a name can be: its head's whole word, or a species' Latin name.
func (s *Sentence) shortest(p Phrase) int { return s.wordBefore(p, p.Head+1) }

// wordBefore gives the start of what stands before a token and cannot be parted: "well-known", "Crohn's", "head and neck".
func (s *Sentence) wordBefore(p Phrase, end int) int {
	i := end - 1
	for i > p.Start {
		switch {
		case s.Word(i) == ")":
			i = max(min(s.SkipBracketsBack(i), i-1), p.Start)
		case s.Touches(i - 1), s.joins(i), s.joins(i - 1), s.isEpithet(i), s.opensLatinModifier(i - 1):
			i--
		case s.Tag(i) == lang.VBD && s.Tag(i-1).IsNoun():
			i--
		case i < p.Head && s.isIndex(i) && s.Tag(i-1).IsNoun(), s.opensDesignation(p, i-1):
			i--
		case s.Tokens[i].Entity == lang.Organization && !s.Tokens[i].BeginsEntity && s.Tag(i).IsProper() && s.Tag(i-1).IsProper():
			i--
		default:
			return i
		}
	}
	return i
}

// joins is true of a token that holds two words of a name together.
func (s *Sentence) joins(i int) bool {
	return s.Tag(i) == lang.CC || s.Word(i) == "," || s.isParticle(i) || s.isRank(i)
}

// belongs gives the log-odds that the modifier from one token up to another is part of the name that follows it.
func (s *Sentence) belongs(p Phrase, first, end int) float64 {
	last := max(s.SkipBracketsBack(end-1), first)
	owns := last > first && (s.Tag(last) == lang.POS || IsPossessive(s.Word(last)))
	if owns {
		last--
	}
	word, next, head := s.traits(last), s.traits(end), s.traits(p.Head)
	tag, form := uint32(s.Tag(last)), flags(owns, last > first)
	opening, distance := uint32(0), uint32(min(p.Head-end, 3))
	if last > first {
		opening = s.traits(first).key
	}
	c := &s.asked
	c.Reset()
	c.Ranks = [...]int32{word.rank, next.rank, head.rank}
	c.AddWording(form, 0)
	c.AddWording(word.key, form)
	c.AddWording(opening, 0)
	c.AddWording(word.key, head.topic)
	c.AddWording(word.key, stem(s.Word(end)))
	c.AddWording(stem(s.Word(p.Head)), form)
	c.AddWording(word.endings[0], 0)
	c.AddWording(word.endings[1], 0)
	c.AddWording(word.endings[2], word.classes)
	c.AddWording(word.classes, word.rarity)
	c.AddWording(word.topic, form)
	c.AddWording(head.topic, word.classes<<2|form)

	pairs, casing := s.document.countPair(s.Word(end-1), s.Word(end)), s.casing(last)
	role, article, class := s.role(p), s.article(p), tag<<2|form
	alike, isCompound := uint32(0), false
	if word.formed != nil {
		alike, isCompound = uint32(word.formed[head.topic%instanceTopic]), wordnet.Has(s.Word(last)+" "+s.Word(end), wordnet.Noun)
	}
	c.AddContext(0, 0)
	c.AddContext(class, 0)
	c.AddContext(class, uint32(s.Tag(end)))
	c.AddContext(class, uint32(s.Tag(first-1)))
	c.AddContext(class, distance)
	c.AddContext(class, article)
	c.AddContext(class, role)
	c.AddContext(role, article)
	c.AddContext(role, 0)
	c.AddContext(class, uint32(s.Tokens[last].Dep))
	c.AddContext(casing, s.casing(end))
	c.AddContext(casing<<2|form, word.usualCase)
	c.AddContext(class, s.casing(p.Head))
	c.AddContext(uint32(s.Tokens[last].Entity)<<2|form, uint32(s.Tokens[end].Entity))
	c.AddContext(size(pairs), 0)
	c.AddContext(share(pairs, s.document.countNoun(s.Word(end))), flags(s.Tag(last).IsNoun()))
	c.AddContext(share(pairs, s.document.countNoun(s.Word(last))), flags(s.Tag(last).IsNoun()))
	c.AddContext(word.forms, flags(s.Tag(last).IsNoun()))
	c.AddContext(size(alike), min(head.topic, 1))
	c.AddContext(flags(isCompound, s.Head(last) == end && end < p.Head), class)
	c.AddContext(flags(s.Tag(first-1).IsAdverb(), first == p.Start), class)
	c.AddContext(vocab.Hash(s.Word(first-1)), flags(s.Tag(last).IsNoun()))
	c.AddContext(word.rarity, class)
	c.AddContext(word.classes<<8|class, uint32(s.Tag(first-1)))
	c.AddContext(class, uint32(s.Tokens[p.Head].Dep))
	c.AddContext(flags(owns, s.Determiner(p) == "", word.rank == 0, word.usualCase >= vocab.MostlyCapitalised), word.topic)
	c.AddContext(flags(owns, s.Tag(last).IsProper(), end == p.Head), head.topic)
	c.AddContext(flags(owns, s.Tag(last).IsProper(), s.document.countNoun(s.Word(last)) > pairs), role)
	c.AddContext(head.rarity/2, flags(s.Tag(last).IsNoun(), owns))
	return s.ask(choice.Modifier, first, first, p.Last)
}
