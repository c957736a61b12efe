package phrase

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
)

// Name is what a phrase names, and how the sentence puts it.
type Name struct {
	observation.Mention
	// From is the name's first token.
	From int
	// Senses holds all WordNet's senses of the name's longest known ending, which is Ending.
	Senses []wordnet.Synset
	Ending string
	// AsWritten is the name before it was made singular, if it was.
	AsWritten string
	// Trimmed says that modifiers were left out ("young"), and Possessed that an owner was ("the lake's").
	Trimmed, Possessed bool
	// Latin says that it is a species' scientific name.
	Latin bool
	// CaseUnsure says that its capital may come only from its place in the sentence.
	CaseUnsure bool
	Reference  Reference
	Entity     lang.Entity
}

// Reference says how a name was found that the sentence does not spell out.
type Reference uint8

// The ways of reference.
const (
	Spelled      Reference = iota
	Abbreviated            // the long form of an abbreviation
	TopicNamed             // a pronoun or short name for what the document is about
	SubjectNamed           // a pronoun for the subject of the sentence before
)

// NameAt names the phrase that holds a token, or what a pronoun there stands for.
func (s *Sentence) NameAt(token int) (Name, bool) {
	if p, found := s.At(token); found {
		return s.Name(p), true
	}
	return s.pronoun(token)
}

// Name names a phrase, which need not be one of Phrases.
func (s *Sentence) Name(p Phrase) Name {
	n := s.phraseOf[p.Head]
	if n == lang.None || s.Phrases[n] != p {
		return s.NameFrom(p, s.start(p))
	}
	if !s.named[n] {
		s.names[n], s.named[n] = s.refer(p, s.NameFrom(p, s.start(p))), true
	}
	return s.names[n]
}

// NameFrom gives the name that a phrase has if it starts at a token, which is one of Starts.
func (s *Sentence) NameFrom(p Phrase, from int) Name {
	name := Name{From: from, Entity: s.Tokens[p.Head].Entity, Latin: s.isLatin(from, p)}
	name.Start, name.End = s.Tokens[from].Start-s.Tokens[0].Start, s.Tokens[p.Last].End-s.Tokens[0].Start
	owned := from > p.Start && s.Tag(from-1) == lang.POS
	isAdjective := func(token lang.Token) bool { return token.Tag.IsAdjective() }
	name.Possessed = owned || s.Determiner(p) == "'s"
	name.Trimmed = from > p.Start && !owned || slices.ContainsFunc(s.Tokens[p.First:p.Start], isAdjective)

	name.Name = s.spell(from, p, false)
	if !name.Latin && !s.isParticle(p.Head-1) {
		if singular := s.spell(from, p, true); singular != name.Name && !s.keepsPlural(name.Name, singular) {
			name.Name, name.AsWritten = singular, name.Name
		}
	}
	opensName := lang.IsCapitalised(name.Name) || lang.IsDigits(s.Word(from)) || lexicon.IsGreekLetter(s.Word(from))
	name.Proper = opensName && lang.IsCapitalised(s.cased(p.Head)) && !name.Latin && name.AsWritten == "" && s.Tag(p.Head) != lang.NNS
	mayBeStyle := lang.IsCapitalised(name.Name) && (s.shouts || s.opensSentence(from)) && !strings.ContainsAny(s.Word(from), "0123456789")
	name.CaseUnsure = mayBeStyle && !s.document.capitalises(s.Word(from))
	s.spellOut(p, &name)
	if noun, shared := s.sharedNoun(p); shared {
		name.Name, p.Last = name.Name+" "+s.singular(noun), noun
	}
	s.Link(&name, p)
	return name
}

// spellOut puts in the long forms that the document gives for a name, or for words of it.
func (s *Sentence) spellOut(p Phrase, name *Name) {
	d, offset := s.document, s.Tokens[p.Head].Start
	if s.isEpithet(name.From + 1) {
		name.Name = d.spellGenus(name.Name)
	}
	if name.Proper && (name.Entity == lang.Person || isHonorific(s.Tokens[name.From].Form)) {
		name.Name = d.spellPerson(name.Name)
	}
	short := lexicon.LastWord(name.Name)
	if long, found := d.longForm(short, offset); found && !d.knowsLonger(name.Name) {
		if short == name.Name {
			name.Reference = Abbreviated
		}
		name.Name = withLongForm(strings.TrimSuffix(name.Name, short), long)
		name.Proper = lang.IsCapitalised(name.Name) && lang.IsCapitalised(lexicon.LastWord(long))
	}
	name.Name = d.spellInner(name.Name, offset)
	if long, found := s.abbreviated(p, name); found {
		name.Name, name.Trimmed = long, false
	}
}

// Link is Document.Link with the sense that a phrase has in this sentence.
func (s *Sentence) Link(name *Name, p Phrase) {
	s.document.Link(name, func() wordnet.Synset { return s.senses.At(p.Last) })
}

// spell writes a phrase from a token on, in natural case and with single spaces.
func (s *Sentence) spell(from int, p Phrase, singular bool) string {
	word := func(i int) string {
		if singular && i == p.Head {
			return s.singular(i)
		}
		return s.cased(i)
	}
	if from == p.Last {
		return word(from)
	}
	var name strings.Builder
	for i := from; i <= p.Last; i++ {
		if s.Word(i) == "(" && i > from {
			i = min(s.SkipBrackets(i), p.Last)
		}
		name.WriteString(strings.ReplaceAll(word(i), "’", "'"))
		if i < p.Last && (!s.Touches(i) || s.Word(i+1) == "(") {
			name.WriteByte(' ')
		}
	}
	return name.String()
}

// NameOf names a phrase, or the pronoun that stands in its place.
func (s *Sentence) NameOf(p Phrase) Name {
	if name, found := s.pronoun(p.Head); found {
		return name
	}
	return s.Name(p)
}

var allele = regexp.MustCompile(`^[^*]*[A-Z][A-Z\d-]{3,}\*\d[^*]*$`)

// IsWellFormed refuses a name that holds markup, a formula or a stray mark. Brackets may stand inside a word, in pairs.
func IsWellFormed(name string) bool {
	// "w j" is a formula's variable, and "p.i." short for an adverb.
	isVariable := utf8.RuneCountInString(name) == len("w j") && strings.Contains(name, " ")
	if isVariable || len(name) == len("p.i.") && name[1] == '.' && !lang.IsCapitalised(name) {
		return false
	}
	for _, pair := range [...]string{"()", "[]"} {
		if strings.Count(name, pair[:1]) != strings.Count(name, pair[1:]) {
			return false
		}
	}
	if strings.Contains(name, "*") && !allele.MatchString(name) {
		return false
	}
	return !strings.ContainsAny(name, "=<>{}|\\@\"") && strings.Trim(name, "-_") == name && !strings.HasPrefix(name, "'")
}
