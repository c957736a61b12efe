package definition

import (
	"strings"
	"unicode"

	lang "espalier/internal/language"
)

// fewestWords is what a kind and its difference take, beside the article.
const fewestWords = 3

func hasDifferentia(text string) bool {
	words := strings.Fields(text)
	return len(words) > fewestWords || len(words) == fewestWords && !isArticle(strings.ToLower(words[0]))
}

var (
	// digressions end a definition after a comma, and pointers anywhere.
	digressions = []string{
		"such as", "including", "for example", "for instance", "e.g.", "i.e.", "that is", "like", "as", "see", "but", "while", "whereas", "so",
		"although", "though", "because", "since", "yet", "thus", "hence", "however", "especially", "particularly", "making", "also called",
		"also known", "called", "known as", "namely", "in particular", "and thus", "and so", "and therefore", "meaning",
	}
	pointers = []string{
		"as shown", "as illustrated", "as described in", "as discussed", "as seen in", "as depicted", "shown in figure", "in figure", "in fig.",
		"in table", "see figure", "see table", "see section",
	}
	isRelative = lang.WordSet(`which who where whose`)
)

// clauseEnd gives the last token of the defining words that start at a token.
func (f *Finder) clauseEnd(from int, form string, verb int) int {
	s := f.s
	genus := f.genus(from, len(s.Tokens)-1)
	i := from + 1
	for ; i < len(s.Tokens); i++ {
		if s.Tag(i) == lang.OpenBracket {
			i = max(s.SkipBrackets(i)-1, i)
			continue
		}
		if end := f.dashedEnd(i); end != lang.None && form != apposed {
			i = end
			continue
		}
		word := s.Word(i)
		if _, pointer := f.after(i, pointers...); pointer != "" || word == ";" || word == ":" || s.Tag(i) == lang.CloseBracket || f.isBreak(i) {
			break
		}
		if i > genus && (word == "," && f.endsAtComma(i, from, genus, form) || s.Tag(i) == lang.CC && f.joinsClause(i, from, genus, verb)) {
			break
		}
	}
	return f.trimEnd(from, i-1)
}

func (f *Finder) endsAtComma(comma, from, genus int, form string) bool {
	s := f.s
	isTold := comma > genus+2 // what tells the term from its kind has been said
	if _, digression := f.after(comma+1, digressions...); digression != "" {
		return isTold
	}
	if isRelative(s.Word(comma+1)) && isTold && form != means {
		return true
	}
	if form != apposed {
		return false
	}
	if isTold && s.Tag(comma+1) == lang.IN {
		return true
	}
	// An aside ends where the sentence goes on: at the first word that hangs on something before it.
	for i := comma + 1; i < len(s.Tokens); i = s.Head(i) {
		if s.Head(i) < comma {
			return s.Head(i) < from || f.s.Tag(comma+1).IsFinite()
		}
	}
	return true
}

// joinsClause reports whether a conjunction starts another statement, and not more of the definition.
func (f *Finder) joinsClause(conjunction, from, genus, verb int) bool {
	s := f.s
	second := s.Head(conjunction)
	if second < conjunction {
		return false
	}
	hasSubject := s.Child(second, lang.DepNsubj, lang.DepNsubjPass) != lang.None
	isClause := hasSubject || f.s.Tag(f.skipAdverbs(conjunction+1)).IsFinite()
	first := s.Head(second)
	if isClause && (first < from || first == genus || first == verb) {
		return !f.mayShareRelative(conjunction, from) || hasSubject
	}
	return hasSubject && s.Word(conjunction-1) == "," && s.Tag(conjunction+1) != lang.WDT && s.Word(conjunction+1) != "that"
}

// mayShareRelative is true of the "and" in "a cell that wraps vessels and contracts", whatever the tree says.
func (f *Finder) mayShareRelative(conjunction, from int) bool {
	for i := from; i < conjunction; i++ {
		if f.s.Tag(i) == lang.WDT || f.s.Tag(i) == lang.WP {
			return f.s.Word(conjunction-1) != "," && !isBe(f.s.Word(conjunction+1))
		}
	}
	return false
}

// trimEnd drops closing marks and a conjunction that leads nowhere.
func (f *Finder) trimEnd(from, to int) int {
	for ; to > from; to-- {
		if tag := f.s.Tag(to); tag != lang.Period && tag != lang.Comma && tag != lang.Colon && tag != lang.CC && tag != lang.OpenBracket {
			break
		}
	}
	return to
}

// genus gives the head of the noun phrase that opens the defining words, or None.
func (f *Finder) genus(from, to int) int {
	const reach = 8
	for i := from; i <= min(to, from+reach); i++ {
		if p, found := f.s.At(i); found && p.Head >= from && p.Head <= to {
			return p.Head
		}
		if tag := f.s.Tag(i); tag == lang.IN || tag == lang.TO || tag == lang.WDT || tag == lang.WRB || tag.IsFinite() {
			break
		}
	}
	return lang.None
}

// text writes the defining words, less what stands in brackets: citations, figures, examples and abbreviations.
func (f *Finder) text(m *match) string {
	s := f.s
	var text strings.Builder
	last := lang.None
	for i := m.from; i <= m.to; i++ {
		if m.skipTo > 0 && i >= m.skipFrom && i <= m.skipTo {
			continue
		}
		if end := f.asideEnd(i); end != lang.None && (end <= m.to || !f.isBreak(i)) {
			i = end
			continue
		}
		// A gap may be a citation's number that the tokens have lost.
		if tag := s.Tag(i); last != lang.None && (last < i-1 || !s.Touches(last)) && tag != lang.Comma && tag != lang.CloseBracket {
			text.WriteByte(' ')
		}
		last = i
		text.WriteString(f.cased(i, m))
	}
	return unquoted(strings.TrimRight(text.String(), ", "))
}

const quotes = `"“”`

// unquoted takes off the quotation marks that stand around all the words, or that have lost their partner.
func unquoted(text string) string {
	inner := strings.Trim(text, quotes)
	if inner != text && !strings.ContainsAny(inner, quotes) {
		return strings.TrimRight(inner, ".,")
	}
	return text
}

// dashedEnd gives the second of a pair of dashes, if the first stands at a token, or None.
func (f *Finder) dashedEnd(open int) int {
	for i := open + 1; i < len(f.s.Tokens) && f.isBreak(open); i++ {
		if f.isBreak(i) {
			return i
		}
	}
	return lang.None
}

// breaksOff is true of "a disease in which red cells": its last relative clause has lost its verb.
func (f *Finder) breaksOff(from, to int) bool {
	for i := to; i > from; i-- {
		if tag := f.s.Tag(i); tag.IsVerb() || tag == lang.MD {
			return false
		} else if tag == lang.WDT || tag == lang.WP || tag == lang.WPS {
			// Where the sentence ends, its verb was only taken for a noun.
			return f.s.Tag(to+1) != lang.Period
		}
	}
	return false
}

// asideEnd gives the bracket or dash that closes an aside which opens at a token, or None. "Poly(A)" and "(n+1)th" hold none.
func (f *Finder) asideEnd(open int) int {
	s := f.s
	if f.isBreak(open) {
		return f.dashedEnd(open)
	}
	if s.Tag(open) != lang.OpenBracket || open > 0 && s.Touches(open-1) && (s.Word(open) != "[" || s.Tag(open+1) != lang.CD) {
		return lang.None
	}
	depth := 0
	for i := open; i < len(s.Tokens); i++ {
		if s.Tag(i) == lang.OpenBracket {
			depth++
		} else if s.Tag(i) == lang.CloseBracket {
			depth--
		}
		if depth == 0 {
			if i+1 < len(s.Tokens) && s.Touches(i) && strings.ContainsFunc(s.Word(i+1), unicode.IsLetter) {
				break
			}
			return i
		}
	}
	return lang.None
}

// cased undoes the capital that a word has only for opening a sentence or a gloss.
func (f *Finder) cased(i int, m *match) string {
	form := f.s.Tokens[i].Form
	if i == m.from && (i == 0 || m.form == gloss) && !f.s.Tag(i).IsProper() && !strings.ContainsFunc(form[1:], unicode.IsUpper) {
		if !lang.IsCapitalised(f.s.Tokens[i].Lemma) || isArticle(f.s.Word(i)) {
			return f.s.Word(i)
		}
	}
	return form
}
