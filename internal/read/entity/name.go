package entity

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/value"
)

// Closed classes of English words.
var (
	isParticle    = lang.WordSet(`de del della der den di da do dos du la le van von al el bin ibn y am upon &`)
	isLegalSuffix = lang.WordSet(`inc incorporated ltd limited llc llp plc corp corporation co gmbh ag sa s.a nv n.v bv ab oy pty`)
	isJunior      = lang.WordSet(`jr jr. sr sr.`)
	isOfTime      = lang.WordSet(`in since until by from to before after during between and around`)
	isWeekday     = lang.WordSet(`monday tuesday wednesday thursday friday saturday sunday`)
	honorifics    = map[string]gender{
		"mr": male, "sir": male, "mrs": female, "ms": female, "miss": female, "dame": female,
		"dr": unknown, "prof": unknown, "professor": unknown, "mx": unknown, "rev": unknown,
	}
)

func isNameType(e lang.Entity) bool { return e >= lang.Person && e <= lang.Miscellaneous }

// findQuoted takes a few words in quotation marks for a title.
func (f *Finder) findQuoted() {
	const longestTitle = 9
	s := f.sentence
	for i := 0; i+2 < len(s.Tokens); i++ {
		opens := s.IsQuote(i) && s.Touches(i) && (i == 0 || !s.Touches(i-1))
		if !opens || !lang.IsCapitalised(s.Tokens[i+1].Form) || i > 0 && s.Tokens[i-1].Entity == lang.Person {
			continue
		}
		last := i
		for f.isFree(last+1) && !s.IsQuote(last+1) && last-i < longestTitle {
			last++
		}
		if last == i || !f.isFree(last+1) || !s.IsQuote(last+1) {
			continue
		}
		if s.Word(last) == "," || s.Word(last) == "." {
			last--
		}
		if last == i+1 || !s.Tag(last).IsNoun() && last-i < 4 || lang.IsCapitalised(s.Tokens[last].Form) && !isSpeech(s.Tokens[i+1:last]) {
			f.add(i+1, last, Named)
		}
		i = last + 1
	}
}

// isSpeech is true of words among which a verb has no capital, as it would in a title.
func isSpeech(tokens []lang.Token) bool {
	return slices.ContainsFunc(tokens, func(t lang.Token) bool { return t.Tag.IsVerb() && !lang.IsCapitalised(t.Form) })
}

// isNameWord reports whether a token is part of some name.
func (f *Finder) isNameWord(i int) bool {
	if !f.isFree(i) {
		return false
	}
	t, word := &f.sentence.Tokens[i], f.sentence.Word(i)
	switch {
	case word == "(" || word == ")", isWeekday(word) && (t.Entity == lang.Date || f.sentence.Word(i-1) == "on"):
		return false
	case isNameType(t.Entity) && (!t.BeginsEntity || word != t.Form || t.Tag.IsProper()):
		return true
	case !lang.IsCapitalised(t.Form) || word == "i" || t.Entity == lang.Date && !t.Tag.IsProper():
		return false
	case i == 0 || i == 1 && f.sentence.IsQuote(0):
		// An acronym that ends in S, or a surname, may look like a plural.
		isKnown := f.byName[t.Form] != nil && (lexicon.IsAbbreviation(t.Form) || !lexicon.IsCommonWord(t.Lemma))
		return t.Tag.IsProper() || t.Tag.IsNoun() && (isKnown || !t.Tag.IsPlural() && !lexicon.IsEnglish(word))
	}
	return t.Tag.IsNoun() || t.Tag.IsAdjective() || t.Tag == lang.FW || t.Tag.IsVerb() || t.Tag == lang.CD
}

// isInName is true of the numbers in "Apollo 12", "103 Hera" and "the 1998 World Cup".
func (f *Finder) isInName(v value.Value) bool {
	s := f.sentence
	if token := &s.Tokens[v.First]; isNameType(token.Entity) {
		return v.First == v.Last || !token.BeginsEntity
	}
	if v.First != v.Last || v.Kind == value.Date || v.Kind == value.Unusable || v.Unit != nil || len(s.Word(v.First)) > 6 {
		return false
	}
	isHyphenated := v.First > 1 && s.Word(v.First-1) == "-" && s.Touches(v.First-2) && s.Touches(v.First-1) && f.isNameWord(v.First-2)
	return isHyphenated || f.numberOpensName(v.First) || f.numberEndsName(v.First)
}

func (f *Finder) numberOpensName(i int) bool {
	s := f.sentence
	if !lang.IsDigits(s.Word(i)) || !f.isNameWord(i+1) || !s.Tag(i+1).IsProper() || s.Tag(i+1).IsPlural() {
		return false
	}
	return len(s.Word(i)) != 4 || !isOfTime(s.Word(i-1))
}

func (f *Finder) numberEndsName(i int) bool {
	s := f.sentence
	if i == 0 || !lang.IsDigits(s.Word(i)) || len(s.Word(i)) > 3 || !f.isNameWord(i-1) {
		return false
	}
	return s.Head(i) < i && s.Head(i) >= i-3 && !lexicon.IsAbbreviation(s.Tokens[i-1].Form)
}

func (f *Finder) findNames() {
	for first := 0; first < len(f.covered); first++ {
		if !f.isNameWord(first) && (!f.isFree(first) || !f.numberOpensName(first)) {
			continue
		}
		last := first
		for next := f.goesOn(first, last); next > last; next = f.goesOn(first, last) {
			last = next
		}
		end := last
		for last > first && (f.sentence.Tokens[last].Dep == lang.DepPunct && f.sentence.Word(last) != ")" || f.sentence.Tag(last) == lang.POS) {
			last--
		}
		if f.sentence.Tokens[first].Dep != lang.DepPunct {
			f.addName(f.withArticle(first, last), f.withEnding(first, last))
		}
		first = end
	}
}

// withArticle takes in an article that has a capital inside a sentence, as that of a title does, and the first of
// "A Winter Journey is", as a name needs none.
func (f *Finder) withArticle(first, last int) int {
	s := f.sentence
	if first == 1 && s.Tokens[0].Form == "A" && f.isFree(0) && last > first && s.Tag(last+1).IsVerb() && s.Tag(last).IsProper() {
		return 0
	}
	if before := first - 1; before > 0 && f.isFree(before) && s.Tag(before) == lang.DT && lang.IsCapitalised(s.Tokens[before].Form) {
		return before
	}
	return first
}

// withEnding takes in the full stop of "D.C.", and the common noun of "Bakewell tart" where no article sets it apart.
func (f *Finder) withEnding(first, last int) int {
	s, next := f.sentence, last+1
	word := s.Word(last)
	isShortened := strings.Contains(word, ".") || isLegalSuffix(word) && len(word) <= 4 && s.Tokens[last].Form[1:] == word[1:] ||
		isJunior(word)
	switch {
	case !f.isFree(next):
	case s.Word(next) == "." && s.Touches(last) && isShortened && !strings.HasSuffix(word, "."):
		return next
	case s.Tag(next) != lang.NN && s.Word(next) != "people", s.Head(last) != next && s.Head(first) != next, s.Tag(next + 1).IsNoun():
	case first > 0 && s.Head(first-1) == next && s.Tag(first-1) != lang.IN, s.Child(next, lang.DepDet, lang.DepNmodPoss) != lang.None:
	case s.Word(next) == "people" || TypeOfNoun(s.Word(next)) != lang.Person && !s.Tag(last).IsAdjective():
		return next
	}
	return last
}

func (f *Finder) addName(first, last int) {
	s := f.sentence
	m := f.add(first, last, Named)
	if t := &s.Tokens[last]; t.Entity == lang.Miscellaneous && !strings.HasPrefix(s.Word(s.Head(last)), "language") {
		isNational := first == last && lang.Article(t.Form) == s.Word(first-1) && countryOf(t.Form) != ""
		if t.Tag.IsAdjective() && t.Dep == lang.DepAmod || isNational || t.Tag.IsAdjective() && s.Child(last, lang.DepCop) != lang.None {
			m.Form = Adjective
		}
	}
}

// goesOn gives the next token of a name, or last if it ends there.
func (f *Finder) goesOn(first, last int) int {
	s, next := f.sentence, last+1
	if !f.isFree(next) {
		return last
	}
	this, that, word := &s.Tokens[last], &s.Tokens[next], s.Word(next)
	_, isTitle := honorifics[strings.TrimSuffix(s.Word(last), ".")]
	switch {
	case word == "(" || word == ")" || word == "/" && !s.Touches(last):
	case isNameType(that.Entity) && !that.BeginsEntity, f.numberEndsName(next), lang.IsIndex(that.Form) && !lang.IsDigits(word) && word != "i":
		return next
	case word == "-" && s.Touches(last) && s.Touches(next) && f.isFree(next+1) && lang.IsDigits(s.Word(next+1)) && !lang.IsDigits(this.Form):
		return next + 1
	case word == "," && f.isFree(next+1) && (isJunior(s.Word(next+1)) || strings.TrimSuffix(s.Word(next+1), ".") == "d.c"):
		return next + 1
	case f.isNameWord(next):
		describes := this.Tag.IsAdjective() && this.Entity == lang.Miscellaneous && that.Entity != lang.NoEntity
		startsPerson := that.Entity == lang.Person && (this.Entity != lang.NoEntity || TypeOfNoun(s.Word(last)) == lang.Person)
		startsTitle := this.Entity != lang.NoEntity && that.Entity == lang.NoEntity && TypeOfNoun(word) == lang.Person
		if isTitle || lang.IsDigits(this.Form) || !describes && !startsTitle && (!startsPerson || this.Entity == lang.Person) {
			return next
		}
	case !f.isNameWord(next + 1):
	case isParticle(word), s.Touches(last) && s.Touches(next) && (word == "-" || word == "–" || word == "/" || word == "."):
		return next + 1
	case word == "," && isLegalSuffix(strings.TrimSuffix(s.Word(next+1), ".")):
		return next + 1
	case word == "of" && (first == last || this.Entity == lang.NoEntity) && lexicon.IsCommonWord(s.Word(last)):
		if TypeOfNoun(s.Word(last)) != lang.Person && this.Entity != lang.Person {
			return next + 1
		}
	}
	return last
}
