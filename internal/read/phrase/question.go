package phrase

import (
	"math/bits"
	"strings"
	"unicode"

	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
	"espalier/internal/read/phrase/choice"
)

// Question is what a model is asked about a token. From and To are the first and last token of the name that "yes" would give.
type Question struct {
	Kind            choice.Kind
	Token, From, To int
	*choice.Case
}

// ask gives the log-odds of "yes" for the case that was last described.
func (s *Sentence) ask(kind choice.Kind, token, from, to int) float64 {
	if s.Teacher != nil {
		return s.Teacher(Question{kind, token, from, to, &s.asked})
	}
	return choice.LogOdds(kind, &s.asked)
}

// traits is what the models know of a word in any sentence.
type traits struct {
	rank int32
	// key and endings are hashes. classes has a bit for each part of speech, and topic is the first noun sense's file.
	key, classes, topic, shape, rarity, usualCase uint32
	endings                                       [3]uint32
	// formed counts WordNet's nouns that begin with it, by file, and forms is the size of their number.
	formed *[lexfiles]uint16
	forms  uint32
}

const (
	instanceTopic = 32
	longestEnding = 4
)

func traitsOf(form string) *traits {
	words, key := choice.Vocabulary(), vocab.Key(form)
	t := &traits{rank: words.Find(key), key: vocab.Hash(key), shape: shapeOf(form)}
	t.rarity, t.usualCase = uint32(bits.Len32(uint32(t.rank))), uint32(words.Case(t.rank))
	for i := range t.endings {
		t.endings[i] = vocab.Hash(key[max(0, len(key)-longestEnding+i):])
	}
	var buffer [8]wordnet.Entry
	for pos := wordnet.Noun; pos <= wordnet.Adverb; pos++ {
		bases := wordnet.AppendBases(buffer[:0], key, pos)
		if len(bases) == 0 {
			continue
		}
		if t.classes |= 1 << pos; pos == wordnet.Noun {
			sense := bases[0].Senses()[0]
			if t.topic = uint32(sense.Lexfile()); sense.IsInstance() {
				t.topic += instanceTopic
			}
		}
	}
	if t.formed = nameFormers()[key]; t.formed != nil {
		t.forms = size(uint32(t.formed[0]))
	}
	return t
}

// shapeOf tells "kOps", "GadgetSet", "p53" and "pg_dump" from plain words.
func shapeOf(form string) uint32 {
	if form == "" {
		return 0
	}
	inner := flags(
		strings.ContainsFunc(form[1:], unicode.IsUpper),
		strings.ContainsFunc(form, unicode.IsDigit),
		strings.ContainsAny(form, "_.-"),
		isAllCapitals(strings.TrimSuffix(form, "s")),
	)
	return inner<<3 | uint32(vocab.ShapeOf(form))
}

var noTraits traits

func (s *Sentence) traits(i int) *traits {
	if i < 0 || i >= len(s.Tokens) {
		return &noTraits
	}
	return s.document.traits.Of(s.Tokens[i].Form)
}

// casing is a token's shape, and whether its place explains a capital.
func (s *Sentence) casing(i int) uint32 {
	return s.traits(i).shape<<1 | flags(s.shouts || s.opensSentence(i))
}

const abbreviatedRole = 1

// role sums up how a sentence uses a phrase: as a thing that it defines, as an example, or in passing.
func (s *Sentence) role(p Phrase) uint32 {
	next, before := s.Word(s.SkipBrackets(p.Last+1)), s.Word(p.First-1)
	switch {
	case s.Word(p.Last+1) == "(" && s.Word(p.Last+3) == ")" && IsShortForm(s.Tokens[p.Last+2].Form):
		return abbreviatedRole
	case before == "called" || before == "termed" || before == "named" || s.IsQuote(p.Start-1) && s.IsQuote(p.Last+1):
		return 2
	case (next == "is" || next == "are") && p.First == 0:
		return 3
	case before == "as" || before == "including" || before == "like" || before == "include":
		return 4
	case before == "," || before == "and" || before == "or":
		return 5
	case before == "is" || before == "are":
		return 6
	}
	return 0
}

// article is a phrase's determiner with its number.
func (s *Sentence) article(p Phrase) uint32 {
	return vocab.Hash(strings.TrimSuffix(s.Determiner(p), "n"))<<1 | flags(s.Tag(p.Head).IsPlural())
}

func flags(conditions ...bool) (set uint32) {
	for _, holds := range conditions {
		if set <<= 1; holds {
			set |= 1
		}
	}
	return set
}

// size sorts counts into 0, 1, 2 to 3, 4 to 7 and so on.
func size(count uint32) uint32 { return uint32(min(bits.Len32(count), 6)) }

// share says in quarters how many of a word's other uses are like this one, and is 5 if it has none.
func share(alike, all uint32) uint32 {
	if all <= 1 || alike == 0 {
		return 5
	}
	return min(4*(alike-1)/(all-1), 4)
}
