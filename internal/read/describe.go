package read

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/pattern"
	"espalier/internal/read/phrase"
	bg "espalier/internal/read/predicate"
)

// Values that several attributes take.
const (
	none     = "none"
	direct   = "direct"
	only     = "only"
	middle   = "middle"
	adjacent = "nothing"
)

func describeMember(d *bg.Description, s *phrase.Sentence, member pattern.Member, name *phrase.Name) {
	const longestWord, mostWords = 15, 5
	head := &s.Tokens[member.Head]
	d[bg.MemberPOS], d[bg.MemberType] = posAndType(s, member.Head)
	d[bg.PreviousPOS], d[bg.PreviousType] = posAndType(s, member.First-1)
	d[bg.NextPOS], d[bg.NextType] = posAndType(s, s.SkipBrackets(member.Last+1))
	d[bg.MemberOrthography] = orthography(name)
	d[bg.MemberLength] = strconv.Itoa(min(utf8.RuneCountInString(head.Form), longestWord))
	d[bg.MemberWords] = strconv.Itoa(min(strings.Count(name.Name, " ")+1, mostWords))
	d[bg.MemberEntity] = entityNames[head.Entity]
	d[bg.MemberDependency] = dependency(head.Dep)
	d[bg.MemberDeterminer] = determiner(s, member.Phrase)
	d[bg.MemberComplement] = complement(s, member.Phrase)
	d[bg.MemberModifier] = modifier(s, member, name)
	d[bg.MemberKnown], d[bg.MemberBreadth] = acquaintance(name)
	d[bg.MemberReference] = referenceNames[name.Reference]
	if name.Reference == phrase.Spelled && s.IsTopic(*name) {
		d[bg.MemberReference] = "title"
	}
}

func describeClass(d *bg.Description, s *phrase.Sentence, class pattern.Class, name *phrase.Name) {
	d[bg.ClassPOS], _ = posAndType(s, class.Head)
	d[bg.ClassDependency] = dependency(s.Tokens[class.Outer.Head].Dep)
	d[bg.ClassDeterminer] = determiner(s, class.Outer)
	d[bg.ClassComplement] = complement(s, class.Phrase)
	switch class.Carrier {
	case "":
		d[bg.ClassCarrier] = none
	case "species", "subspecies", "genus", "family", "subfamily", "breed", "order", "suborder", "superfamily", "tribe", "cultivar", "strain":
		d[bg.ClassCarrier] = "taxon"
	case "one_of", "member", "example":
		d[bg.ClassCarrier] = "one_of"
	case "group", "name", "term":
		d[bg.ClassCarrier] = class.Carrier
	default:
		d[bg.ClassCarrier] = "kind"
	}
	switch {
	case name.Possessed:
		d[bg.ClassModifier] = "owner"
	case name.Term != 0 || name.Whole || name.From >= class.Head:
		d[bg.ClassModifier] = none
	case s.Tag(class.Head - 1).IsNoun():
		d[bg.ClassModifier] = "noun"
	default:
		d[bg.ClassModifier] = "adjective"
	}
}

var (
	entityNames = [lang.EntityCount]string{
		lang.NoEntity: none, lang.Person: "person", lang.Organization: "organization", lang.Location: "location",
		lang.Miscellaneous: "misc", lang.Date: "date", lang.Number: "number",
	}
	referenceNames = [...]string{
		phrase.Spelled: "spelled", phrase.Abbreviated: "abbreviation", phrase.TopicNamed: "topic", phrase.SubjectNamed: "pronoun",
	}
)

// posAndType gives a token's tag as an atom, and whether it is a word, a number or a mark.
func posAndType(s *phrase.Sentence, i int) (pos, kind string) {
	const punctuation = "punctuation"
	switch tag := s.Tag(i); tag {
	case lang.NoTag:
		return none, none
	case lang.Comma:
		return "comma", punctuation
	case lang.Period:
		return "stop", punctuation
	case lang.Colon, lang.OpenBracket, lang.CloseBracket, lang.OpenQuote, lang.CloseQuote, lang.HYPH, lang.NFP, lang.Currency, lang.SYM:
		return "mark", punctuation
	case lang.CD:
		return "cd", "number"
	case lang.PRPS, lang.WPS:
		return "possessive", "word"
	default:
		return strings.ToLower(tag.String()), "word"
	}
}

func dependency(dep lang.Dep) string {
	name, _, _ := strings.Cut(dep.String(), ":")
	return name
}

func orthography(name *phrase.Name) string {
	last := lexicon.LastWord(name.Name)
	first, _ := utf8.DecodeRuneInString(last)
	switch {
	case name.Latin:
		return "latin"
	case !strings.ContainsFunc(name.Name, unicode.IsUpper):
		return "lowercase"
	case !strings.ContainsFunc(name.Name, unicode.IsLower):
		return "allCaps"
	case !unicode.IsUpper(first):
		return "mixedCaps"
	case name.CaseUnsure && last == name.Name:
		return "opensSentence"
	}
	return "upperInitial"
}

func determiner(s *phrase.Sentence, p phrase.Phrase) string {
	switch word := s.Determiner(p); word {
	case "":
		if s.Tag(p.First) == lang.CD {
			return "number"
		}
		return none
	case "a", "an":
		return "a"
	case "the":
		return word
	case "this", "that", "these", "those":
		return "this"
	case "'s":
		return "possessive"
	default:
		return "quantifier"
	}
}

// complement says what narrows a phrase from behind.
func complement(s *phrase.Sentence, p phrase.Phrase) string {
	next := p.Last + 1
	switch tag := s.Tag(next); {
	case s.Word(next) == "of":
		return "of"
	case s.Word(next) == "as" || s.Word(next) == "like" || s.Word(next) == "including":
		return none
	case tag == lang.WDT || tag == lang.WP || s.Word(next) == "that" || (tag == lang.VBN || tag == lang.VBG) && s.Head(next) == p.Head:
		return "clause"
	case (tag == lang.IN || tag == lang.TO) && s.Head(next) > next && s.Head(s.Head(next)) == p.Head:
		return "preposition"
	case tag.IsNoun() || tag == lang.POS || tag == lang.CD || s.Touches(p.Last) && (tag == lang.HYPH || tag == lang.SYM):
		return "more_name"
	}
	return none
}

// acquaintance says how much of a name WordNet has, and how broad a thing that is.
func acquaintance(name *phrase.Name) (known, breadth string) {
	switch {
	case name.Whole:
		known = "whole"
	case len(name.Senses) > 0:
		known = "ending"
	default:
		return none, none
	}
	const general, manyKinds = 5, 12
	switch sense := name.Sense; {
	case sense.IsInstance():
		return known, "instance"
	case isVague(sense) || lexicon.IsCarrier(name.Ending):
		return known, "vague"
	case sense.Depth() <= general || len(sense.Children()) >= manyKinds:
		return known, "broad"
	}
	return known, "narrow"
}

// isVague is true of the senses that text uses for anything: amounts, relations, times, and the top of the hierarchy.
func isVague(sense wordnet.Synset) bool {
	switch sense.Lexname() {
	case "noun.Tops", "noun.quantity", "noun.relation", "noun.time", "noun.motive":
		return true
	}
	return false
}

// link says how the tree ties a member to its class.
func link(s *phrase.Sentence, match *pattern.Match, m int, class pattern.Class) string {
	top := func(i int) int {
		for s.Tokens[i].Dep == lang.DepConj || s.Tokens[i].Dep == lang.DepCompound || s.Tokens[i].Dep == lang.DepFlat ||
			s.Tokens[i].Dep == lang.DepList {
			i = s.Head(i)
		}
		return i
	}
	within := func(i int) bool {
		return i >= class.First && i <= class.Last || i >= class.Outer.First && i <= class.Outer.Last
	}
	member := match.Members[m].Head
	first := top(member)
	switch {
	case within(s.Head(first)) || within(s.Head(member)) || s.Head(class.Outer.Head) == first || top(class.Outer.Head) == first:
		return direct
	case match.Verb != lang.None && s.Head(first) == s.Head(class.Outer.Head):
		return direct
	case s.Head(class.Outer.Head) != lang.None && s.Head(s.Head(class.Outer.Head)) == member:
		return direct
	case m > 0 && first == top(match.Members[0].Head):
		return "list"
	}
	return none
}

func place(match *pattern.Match, m int) string {
	switch {
	case match.Members[m].Detached:
		return "detached"
	case len(match.Members) == 1:
		return only
	case m == 0:
		return "first"
	case !match.Closed:
		return "unclosed"
	case m == len(match.Members)-1:
		return "last"
	}
	return middle
}

func tense(s *phrase.Sentence, verb int) string {
	switch s.Tag(verb) {
	case lang.NoTag:
		return none
	case lang.VBZ, lang.VBP:
		return "present"
	default:
		return "past"
	}
}

// reach says what stands between a pattern's words and the phrase before them, which may be the class or the subject.
func reach(s *phrase.Sentence, match *pattern.Match, class pattern.Class) string {
	last := match.Members[len(match.Members)-1].Last
	switch {
	case match.Cue > class.Last:
		return between(s, max(class.Last, class.Outer.Last), match.Cue)
	case match.Verb > last && s.Tag(match.Verb-1) == lang.WDT && s.SkipBrackets(last+1) == match.Verb-2:
		return adjacent
	case match.Verb > last:
		return between(s, last, match.Verb)
	}
	return adjacent
}

func between(s *phrase.Sentence, from, to int) string {
	found := adjacent
	for i := s.SkipBrackets(from + 1); i < to; i = s.SkipBrackets(i + 1) {
		switch tag := s.Tag(i); {
		case found != adjacent:
			if tag.IsVerb() && found != "aside" {
				return "verb"
			}
		case tag == lang.Comma && i+2 < to && s.Tag(to-1) == lang.Comma:
			found = "aside"
		case tag == lang.CC:
			found = "conjunct"
		case tag == lang.IN || tag == lang.TO:
			found = "preposition"
		case tag.IsVerb() || tag == lang.WDT || tag == lang.WP:
			return "verb"
		}
	}
	return found
}
