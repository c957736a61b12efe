// Package entity finds what a sentence mentions, and follows each named thing through its document:
// by its surname, acronym or shorter name, as "the company", and as a pronoun.
package entity

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/phrase"
	"espalier/internal/read/value"
)

// Form says how a mention is put.
type Form uint8

// The forms.
const (
	Named     Form = iota
	Adjective      // "Swedish", for Sweden
	Pronoun
	Described // "the company", for one that has been named
	Noun      // a kind of thing, or some unnamed thing
	Literal
	FormCount
)

// Mention is a stretch of tokens that stands for a thing or a value.
type Mention struct {
	First, Last, Head int
	Form              Form
	// Aside says that it stands in brackets.
	Aside bool
	// Gap is how many sentences ago a reference's entity was last named. Rivals counts the others that it could stand for.
	Gap, Rivals int
	// Entity is nil for a literal.
	Entity *Entity
	Value  value.Value
}

// Entity is one thing of a document.
type Entity struct {
	// Name is the fullest that the document has given so far.
	Name string
	Type lang.Entity
	// Term is one more than the id of the ontology's term of that name, or 0.
	Term   int32
	Proper bool
	// Nouns holds what the document has called it: "company", "engineer".
	Nouns []string

	words  []string
	gender gender
	// seen counts mentions up to its latest, and led is the same for its latest as a subject.
	seen, led int
	// seenIn and namedIn number the latest sentence that mentioned it, and the latest that did so by name.
	seenIn, namedIn int
}

// Finder follows one document at a time, on one thread.
type Finder struct {
	lexicon  *lexicon.Lexicon
	sentence *phrase.Sentence
	mentions []Mention
	// covered marks the sentence's tokens that are in a mention.
	covered []bool
	cast
}

// NewFinder makes a finder that links names to an ontology's terms.
func NewFinder(s *scope.Scope) *Finder {
	f := &Finder{lexicon: s.Lexicon}
	f.Reset()
	return f
}

// Mentions gives those of the document's next sentence, in order. They are valid until the next call.
func (f *Finder) Mentions(s *phrase.Sentence) []Mention { return f.MentionsWith(s) }

// MentionsWith is Mentions for a sentence in which some are marked already, each by its first and last token.
func (f *Finder) MentionsWith(s *phrase.Sentence, marked ...[2]int) []Mention {
	f.sentence, f.mentions = s, f.mentions[:0]
	f.sentences++
	f.covered = append(f.covered[:0], make([]bool, len(s.Tokens))...)
	for _, span := range marked {
		f.addMarked(span[0], span[1])
	}
	f.findQuoted()
	f.findKinds()
	f.findValues()
	f.findNames()
	f.findNouns()
	slices.SortFunc(f.mentions, func(a, b Mention) int { return a.First - b.First })
	for i := range f.mentions {
		f.resolve(&f.mentions[i])
	}
	f.mentions = slices.DeleteFunc(f.mentions, func(m Mention) bool { return m.Entity == nil && m.Form != Literal })
	return f.mentions
}

func (f *Finder) addMarked(first, last int) {
	s := f.sentence
	found, isValue := value.At(&s.Tree, first)
	switch {
	case slices.Contains(f.covered[first:last+1], true):
	case isValue && found.Last >= last:
		f.add(first, last, Literal).Value = found
	case first == last && pronouns[s.Word(first)] != unknown:
		f.add(first, last, Pronoun)
	case slices.ContainsFunc(s.Tokens[first:last+1], func(t lang.Token) bool { return t.Tag.IsProper() || lang.IsCapitalised(t.Form) }):
		f.addName(first, last)
	default:
		f.add(first, last, Noun)
	}
}

func (f *Finder) add(first, last int, form Form) *Mention {
	for i := first; i <= last; i++ {
		f.covered[i] = true
	}
	f.mentions = append(f.mentions, Mention{First: first, Last: last, Head: f.headOf(first, last), Form: form})
	return &f.mentions[len(f.mentions)-1]
}

// headOf gives the token of a span that is nearest the root.
func (f *Finder) headOf(first, last int) int {
	head, least := last, len(f.covered)+1
	for i := first; i <= last; i++ {
		depth := 0
		for above := i; above != lang.None && depth <= least; above = f.sentence.Head(above) {
			depth++
		}
		if depth < least {
			head, least = i, depth
		}
	}
	return head
}

func (f *Finder) isFree(i int) bool { return i >= 0 && i < len(f.covered) && !f.covered[i] }

// findKinds takes whole the common nouns that have a name in them: "Crohn's disease", "vitamin B12", and any class of the ontology.
func (f *Finder) findKinds() {
	s := f.sentence
	for _, p := range s.Phrases {
		if p.Start == p.Last || !s.Tag(p.Head).IsNoun() || lang.IsCapitalised(s.Tokens[p.Head].Form) && p.Head > 0 {
			continue
		}
		name := s.Name(p)
		if name.Proper || name.From >= p.Last || slices.Contains(f.covered[name.From:p.Last+1], true) {
			continue
		}
		isEponym := slices.ContainsFunc(s.Tokens[name.From:p.Last], func(t lang.Token) bool { return t.Tag == lang.POS })
		isIndexed := p.Last > p.Head && lang.IsIndex(s.Tokens[p.Last].Form) && !lang.IsDigits(s.Word(p.Last))
		if name.Term != 0 || isEponym && name.Whole || isIndexed {
			f.add(name.From, p.Last, Noun).Head = p.Head
		}
	}
}

func (f *Finder) findValues() {
	for i := range f.sentence.Tokens {
		if !f.isFree(i) {
			continue
		}
		found, ok := value.At(&f.sentence.Tree, i)
		if ok && !f.isInName(found) && !slices.Contains(f.covered[i:found.Last+1], true) {
			f.add(i, found.Last, Literal).Value = found
		}
	}
}

func (f *Finder) findNouns() {
	s := f.sentence
	for i := range s.Tokens {
		if f.isFree(i) && pronouns[s.Word(i)] != unknown && s.Tokens[i].Dep != lang.DepExpl {
			f.add(i, i, Pronoun)
		}
	}
	for _, p := range s.Phrases {
		if !f.isFree(p.Head) || !s.Tag(p.Head).IsNoun() || s.Tokens[p.Head].Entity == lang.Date {
			continue
		}
		first, last := p.Head, p.Head
		for from := s.Name(p).From; first > from && f.isFree(first-1); {
			first--
		}
		for last < p.Last && f.isFree(last+1) {
			last++
		}
		for first < p.Head && s.Tokens[first].Dep == lang.DepPunct {
			first++
		}
		f.add(first, last, Noun).Head = p.Head
	}
}

// Spell gives tokens as the sentence has them, with single spaces.
func Spell(tree *lang.Tree, first, last int) string {
	if first == last {
		return tree.Tokens[first].Form
	}
	var text strings.Builder
	for i := first; i <= last; i++ {
		if text.WriteString(tree.Tokens[i].Form); i < last && !tree.Touches(i) {
			text.WriteByte(' ')
		}
	}
	return strings.ReplaceAll(text.String(), "’", "'")
}

// TypeOfNoun gives the type of entity that a noun most often stands for.
func TypeOfNoun(noun string) lang.Entity {
	senses := wordnet.Senses(noun)
	if len(senses) == 0 {
		return lang.NoEntity
	}
	return typeOfSense(noun, senses[0])
}

// MayStandFor reports whether a noun is of a type in one of its commoner senses, as "subsidiary" is both a person and a firm.
func MayStandFor(noun string, kind lang.Entity) bool {
	const commonSenses = 2
	senses := wordnet.Senses(noun)
	return slices.ContainsFunc(senses[:min(len(senses), commonSenses)], func(s wordnet.Synset) bool { return typeOfSense(noun, s) == kind })
}

func typeOfSense(noun string, sense wordnet.Synset) lang.Entity {
	switch field := sense.Lexname(); {
	case field == "noun.person" || noun == "person":
		return lang.Person
	case field == "noun.location" || field == "noun.object" || noun == "country":
		return lang.Location
	case field == "noun.group":
		return lang.Organization
	}
	return lang.Miscellaneous
}
