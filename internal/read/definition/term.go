package definition

import (
	"slices"
	"strings"
	"unicode"

	lang "espalier/internal/language"
	"espalier/internal/read/phrase"
)

// term is the words that a match defines.
type term struct {
	phrase.Phrase
	// joined says that "of" joins two phrases in it, and quoted that it is spoken of as a word.
	joined, quoted bool
	// above is the name of a headword, which stands in the sentence before.
	above *phrase.Name
}

const longestTerm = 6

var isIdea = lang.WordSet(`concept notion definition`)

// termFrom reads a term from a phrase on, through "the term", "the concept of" and one "of". It gives the token after it and its brackets.
func (f *Finder) termFrom(p phrase.Phrase) (t term, next int) {
	s := f.s
	for i := p.Start; i <= p.Head; i++ {
		if word := s.Word(i); (word == "term" || word == "word") && s.Word(i-1) == "the" {
			if i < p.Head {
				p.First, p.Start, t.quoted = i+1, i+1, true
			} else if inner, found := f.phraseAt(i + 1); found {
				p, t.quoted = inner, true
			}
			break
		}
	}
	if second, found := f.phraseAt(p.Last + 2); s.Word(p.Last+1) == "of" && found && second.First == second.Start {
		if p.Start == p.Last && isIdea(s.Word(p.Head)) {
			p = second
		} else {
			p.Last, t.joined = second.Last, true
		}
	}
	t.Phrase, t.quoted = p, t.quoted || s.IsQuote(p.Start-1)
	return t, s.SkipBrackets(p.Last + 1)
}

// phraseAt gives the phrase that starts at a token, past an article and an opening quote.
func (f *Finder) phraseAt(i int) (phrase.Phrase, bool) {
	if _, inside := f.s.At(i); !inside && isArticle(f.s.Word(i)) {
		i++
	}
	if _, inside := f.s.At(i); !inside && f.s.IsQuote(i) {
		i++
	}
	p, found := f.s.At(i)
	return p, found && i <= p.Start
}

// wholeTerm takes the tokens before end as a term, however they were tagged: a glossary's headword has no context.
func (f *Finder) wholeTerm(end int) (term, bool) {
	s := f.s
	first, last := 0, s.SkipBracketsBack(end-1)
	for first < last && (s.IsQuote(first) || !strings.ContainsFunc(s.Word(first), unicode.IsLetter)) {
		first++
	}
	if last < first || last-first >= longestTerm {
		return term{}, false
	}
	t := term{Phrase: phrase.Phrase{First: first, Start: first, Head: last, Last: last}, quoted: s.IsQuote(first - 1)}
	if isArticle(s.Word(first)) && first < last {
		t.Start++
	}
	for i := t.Start; i <= last; i++ {
		if s.Word(i) == "of" && i > t.Start && i < last && !t.joined {
			t.Head, t.joined = i-1, true
		} else if f.partsTerms(i) {
			return term{}, false
		}
	}
	return t, !lang.IsFunctionWord(s.Word(last))
}

// partsTerms is true of a word that no term holds, unless between hyphens.
func (f *Finder) partsTerms(i int) bool {
	s := f.s
	isGrammar := lang.IsFunctionWord(s.Word(i)) || s.Tag(i) == lang.PRP || s.Tag(i) == lang.WDT
	return s.Word(i) == "," || isGrammar && s.Word(i-1) != "-" && s.Word(i+1) != "-"
}

var isPointing = lang.WordSet(`this these that those such another other some no one both its their our his her my your which what
	following`)

// name names a term whole. What is said of "a young star" does not define "star", so no modifier is left out.
func (f *Finder) name(t *term) (phrase.Name, bool) {
	if t.above != nil {
		return *t.above, true
	}
	s := f.s
	counted := slices.ContainsFunc(s.Tokens[t.First:t.Start], func(token lang.Token) bool { return token.Tag == lang.CD })
	if counted || s.Has(t.Phrase, isPointing) || s.Has(t.Phrase, phrase.IsPossessive) && s.Determiner(t.Phrase) != "" {
		return phrase.Name{}, false
	}
	name := s.Name(t.Phrase)
	if name.From > t.Start {
		if name = s.NameFrom(t.Phrase, t.Start); name.Trimmed {
			return name, false
		}
		name.Trimmed = true
	} else if name.Trimmed {
		return name, false
	}
	const longest = 80
	isWords := len(name.Name) > 1 && len(name.Name) <= longest && strings.ContainsFunc(name.Name, unicode.IsLetter)
	isEmpty := phrase.IsEmptyNoun(name.Name) || isPointing(name.Name) || t.joined && phrase.IsEmptyNoun(s.Tokens[t.Head].Lemma)
	return name, isWords && !isEmpty && name.Reference <= phrase.Abbreviated && phrase.IsWellFormed(name.Name)
}
