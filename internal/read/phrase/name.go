package phrase

import (
	"slices"
	"strings"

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
		return s.build(p)
	}
	if !s.named[n] {
		s.names[n], s.named[n] = s.refer(p, s.build(p)), true
	}
	return s.names[n]
}

func (s *Sentence) build(p Phrase) Name {
	name := Name{From: p.Start, Entity: s.Tokens[p.Head].Entity}
	s.trim(p, &name)
	name.Start, name.End = s.Tokens[name.From].Start-s.Tokens[0].Start, s.Tokens[p.Last].End-s.Tokens[0].Start
	name.Latin = p.Last > name.From && (s.isEpithet(name.From+1) || s.isLatinPlural(name.From+1)) && (p.Last == name.From+1 || !lexicon.IsEnglish(s.Word(p.Last)))

	written := s.spell(name.From, p, false)
	name.Name = written
	if singular := s.spell(name.From, p, true); !name.Latin && singular != written && !s.isParticle(p.Head-1) && !s.keepsPlural(p, written, singular) {
		name.Name, name.AsWritten = singular, written
	}
	head := s.cased(p.Head)
	name.Proper = lang.IsCapitalised(head) && !name.Latin && name.AsWritten == "" && s.Tag(p.Head) != lang.NNS &&
		(lang.IsCapitalised(name.Name) || isDigits(s.Word(name.From)) || lexicon.IsGreekLetter(s.Word(name.From)))
	name.CaseUnsure = lang.IsCapitalised(name.Name) && (s.shouts || s.opensSentence(name.From)) && !s.document.capitalises(s.Word(name.From))
	short := lexicon.LastWord(name.Name)
	if long, found := s.document.longForm(short, s.Tokens[p.Head].Start); found && !s.document.knowsLonger(name.Name) {
		if short == name.Name {
			name.Reference = Abbreviated
		}
		name.Name = strings.TrimSuffix(name.Name, short) + long
		name.Proper = lang.IsCapitalised(name.Name) && lang.IsCapitalised(lexicon.LastWord(long))
	}
	if long, found := s.abbreviated(p, &name); found {
		name.Name, name.Trimmed = long, false
	}
	if noun, shared := s.sharedNoun(p); shared {
		name.Name, p.Last = name.Name+" "+s.singular(noun), noun
	}
	s.Link(&name, p)
	return name
}

// Link is Document.Link with the sense that a phrase has in this sentence.
func (s *Sentence) Link(name *Name, p Phrase) {
	s.document.Link(name, func() wordnet.Synset { return s.senses.At(p.Last) })
}

// trim moves a name's start past owners and loose modifiers, but never into a name that is known.
func (s *Sentence) trim(p Phrase, name *Name) {
	name.Possessed = s.Determiner(p) == "'s"
	name.Trimmed = slices.ContainsFunc(s.Tokens[p.First:p.Start], func(token lang.Token) bool { return token.Tag.IsAdjective() })
	for i := p.Head - 1; i >= p.Start; i-- {
		if s.Word(i) == ")" {
			i = max(s.SkipBracketsBack(i), p.Start)
		}
		// A heading that ran into its sentence says the name twice.
		if s.Word(i) == s.Word(p.Head) && i+1 < p.Head && lang.IsCapitalised(s.Tokens[i+1].Form) {
			name.From = i + 1
			return
		}
		owned := s.Tag(i) == lang.POS && !s.isEponym(p, i-1)
		if !owned && !s.isLooseAt(p, i) {
			continue
		}
		for from := p.Start; from <= i; from++ {
			if !s.isHyphen(from-1) && s.document.knows(s.spell(from, p, true)) {
				name.From, name.Trimmed = from, from > p.Start
				return
			}
		}
		name.From = i + 1
		name.Possessed, name.Trimmed = name.Possessed || owned, name.Trimmed || !owned
		return
	}
}

// isLooseAt reports whether the modifier that ends at a token is no part of a name.
func (s *Sentence) isLooseAt(p Phrase, i int) bool {
	word, tag := s.Word(i), s.Tag(i)
	switch {
	case s.isHyphen(i) || s.isHyphen(i+1):
		return false
	case s.isHyphen(i - 1):
		return endsLooseCompound(word)
	case lang.IsCapitalised(s.cased(i)) && !s.opensSentence(i):
		return false
	case s.opensSentence(i) && s.Tag(i+1).IsProper() && tag.IsProper():
		return false
	case opensSpeciesName(word):
		senses := wordnet.Senses(strings.ToLower(s.Tokens[p.Head].Lemma))
		return s.Word(i-1) == "most" || len(senses) > 0 && !slices.ContainsFunc(senses, lexicon.IsLiving)
	case tag == lang.CD:
		return (i == p.Start || !s.Tag(i-1).IsNoun()) && !s.opensDesignation(p, i)
	}
	return isLoose(word) || tag == lang.JJR || tag == lang.JJS || tag == lang.RBS || tag == lang.RBR ||
		s.Tag(i-1).IsAdverb() && i > p.Start && !s.isHyphen(i-2) && (tag != lang.VBN || !isManner(s.Word(i-1)))
}

// isEponym tells "Crohn's disease" from "Kenya's lakes" and "the patient's illness".
func (s *Sentence) isEponym(p Phrase, owner int) bool {
	if owner < p.Start || !lang.IsCapitalised(s.Tokens[owner].Form) || s.opensSentence(owner) && !s.Tag(owner).IsProper() {
		return false
	}
	if senses := wordnet.Senses(s.Word(owner)); len(senses) > 0 && senses[0].IsInstance() && senses[0].Lexname() != "noun.person" {
		return false
	}
	senses := wordnet.Senses(strings.ToLower(s.Tokens[p.Head].Lemma))
	return len(senses) == 0 || s.Tag(p.Head).IsProper() || slices.ContainsFunc(senses[:min(len(senses), 2)], func(sense wordnet.Synset) bool {
		return lexicon.IsLiving(sense) || sense.Lexname() == "noun.state" || sense.Lexname() == "noun.cognition"
	})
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
		if s.Word(i) == "(" {
			i = min(s.SkipBrackets(i), p.Last)
		}
		name.WriteString(strings.ReplaceAll(word(i), "’", "'"))
		if i < p.Last && !s.Touches(i) {
			name.WriteByte(' ')
		}
	}
	return name.String()
}

func (s *Sentence) singular(i int) string {
	word, token := s.cased(i), &s.Tokens[i]
	lower := s.Word(i)
	if short, found := strings.CutSuffix(word, "s"); found && isAllCapitals(short) && len(short) > 1 {
		return short
	}
	if strings.HasSuffix(lower, "is") && !token.Tag.IsPlural() || strings.HasSuffix(lower, "species") || strings.HasSuffix(lower, "series") || strings.HasSuffix(lower, "itis") || strings.HasSuffix(lower, "osis") ||
		strings.HasSuffix(lower, "a") && strings.HasSuffix(s.Word(i-1), "is") && s.Tag(i-1).IsNoun() {
		return word
	}
	plural := token.Tag.IsPlural() || isPluralVerb(s.Word(i+1)) && s.opensSentence(i) || !token.Tag.IsNoun()
	// Plurals such as "bacteria" and "Nightjars" are often tagged as singulars.
	if base := lexicon.Singular(lower); !plural && base != lower && token.Entity != lang.Organization && token.Entity != lang.Person &&
		(!strings.HasSuffix(lower, "s") && !token.Tag.IsProper() || !wordnet.Has(lower, wordnet.Noun)) {
		plural = slices.ContainsFunc(wordnet.Senses(base), lexicon.IsLiving)
	}
	if !plural && (token.Tag.IsProper() && lang.IsCapitalised(word) || wordnet.Has(lower, wordnet.Noun) || !lexicon.IsEnglish(lower)) {
		return word
	}
	base := strings.ToLower(token.Lemma)
	if base == lower || !wordnet.Has(base, wordnet.Noun) && lexicon.IsEnglish(lower) {
		if wordnet.Has(lower, wordnet.Noun) && strings.HasSuffix(lower, "s") && (base == lower || len(wordnet.Bases(lower, wordnet.Noun)) == 1) {
			return word
		}
		base = lexicon.Singular(lower)
	}
	if strings.HasSuffix(lower, "ves") && lexicon.IsEnglish(lower) || (strings.HasSuffix(lower, "ia") || strings.HasSuffix(lower, "ses")) && !lexicon.IsEnglish(base) {
		base = lexicon.Singular(lower)
	}
	// An unknown word only ever loses an ending: "tucuxi" is no plural of "tucuxus".
	if !strings.HasSuffix(lower, "s") && !lexicon.IsEnglish(base) {
		return word
	}
	return lang.InCaseOf(word, base)
}

var isPluralVerb = lang.WordSet(`are were have`)

// keepsPlural is true of names that only look plural: "shingles is", "the United States", "the Alps".
func (s *Sentence) keepsPlural(p Phrase, written, singular string) bool {
	if _, found := s.document.lexicon.Term(lexicon.Key(singular)); found {
		return false
	}
	if _, found := s.document.lexicon.Term(lexicon.Key(written)); found {
		return true
	}
	senses := lexicon.WordNetSenses(written)
	if lang.IsCapitalised(s.cased(p.Head)) && (s.Tag(p.Head).IsProper() || !lexicon.IsEnglish(s.Word(p.Head))) {
		return !slices.ContainsFunc(wordnet.Senses(strings.ToLower(s.singular(p.Head))), lexicon.IsLiving) || len(senses) > 0 && senses[0].IsInstance()
	}
	return len(senses) > 0 && (s.Word(p.Last+1) == "is" && s.opensSentence(p.First) || len(lexicon.WordNetSenses(singular)) == 0)
}

// NameOf names a phrase, or the pronoun that stands in its place.
func (s *Sentence) NameOf(p Phrase) Name {
	if name, found := s.pronoun(p.Head); found {
		return name
	}
	return s.Name(p)
}

// isLatinPlural is true of an epithet that looks like an English plural: "Anser albifrons".
func (s *Sentence) isLatinPlural(i int) bool {
	word := s.Word(i)
	return strings.HasSuffix(word, "s") && s.Tokens[i].Form == word && !lexicon.IsEnglish(word) && lang.IsCapitalised(s.Tokens[i-1].Form) &&
		(s.IsQuote(i+1) || strings.HasSuffix(s.Word(i-1), ".") || isGenus(s.Word(i-1)) && looksLatin(s.Word(i-1)))
}
