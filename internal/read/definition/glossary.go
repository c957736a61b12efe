package definition

import (
	"slices"

	"espalier/internal/document"
	lang "espalier/internal/language"
)

// takeHeadword reports whether the sentence is a paragraph of one name, and keeps that for the next sentence.
func (f *Finder) takeHeadword() bool {
	s := f.s
	end := len(s.Tokens)
	if end > longestTerm*2 || !f.opensParagraph() {
		return false
	}
	isMarked := f.source.MarkAt(int(s.Tokens[0].Start), int(s.Tokens[0].End)) == document.Term
	if s.Word(end-1) == ":" && isMarked {
		end--
	} else if s.Tag(end-1) == lang.Period || s.Word(end-1) == ":" {
		return false
	}
	t, found := f.wholeTerm(end)
	if !found {
		return false
	}
	name, isName := f.name(&t)
	if isName {
		name.Start, name.End = 0, 0
		t.above, t.quoted = &name, isMarked
		f.headword, f.headwordAt = t, f.at
	}
	return isName
}

func (f *Finder) opensParagraph() bool {
	return f.at == 0 || f.doc.Sentences[f.at-1].Paragraph != f.doc.Sentences[f.at].Paragraph
}

// findGloss reads "X: a G that…", and a noun phrase that stands under a headword.
func (f *Finder) findGloss() {
	s := f.s
	if f.at > 0 && f.headwordAt == f.at-1 && f.opensNoun(0) && (isArticle(s.Word(0)) || f.headword.quoted) {
		if end := f.clauseEnd(0, gloss, lang.None); !f.hasMainVerb(0, end) && !f.goesOnAfterRelative(end) {
			f.addFrom(match{form: gloss, link: ":", term: f.headword, verb: lang.None}, 0)
		}
	}
	for mark := 1; mark < min(len(s.Tokens)-1, longestTerm*2); mark++ {
		if s.Word(mark) != ":" && !f.isBreak(mark) {
			continue
		}
		if t, found := f.wholeTerm(mark); found && (f.opensParagraph() || f.doc.Sentences[f.at].Block == lang.ListItem) {
			f.addFrom(match{form: gloss, link: ":", term: t, verb: lang.None}, mark+1)
		}
		return
	}
}

// hasMainVerb reports whether some words are a clause: they have a finite verb before any word that opens a lesser one.
func (f *Finder) hasMainVerb(from, to int) bool {
	for i := from; i <= to; i = f.s.SkipBrackets(i + 1) {
		if tag := f.s.Tag(i); tag == lang.WDT || tag == lang.WP || tag == lang.WPS || tag == lang.WRB || f.s.Word(i) == "that" {
			return false
		}
		if f.s.Tag(i).IsFinite() && f.s.Tag(i) != lang.VBD && !f.inRelativeClause(i) {
			return true
		}
	}
	return false
}

// goesOnAfterRelative is true of "A cover that has holes is useless", where the opening phrase is only a subject.
func (f *Finder) goesOnAfterRelative(end int) bool {
	genus := f.genus(0, end)
	if genus == lang.None || f.s.Tokens[genus].Dep != lang.DepNsubj && f.s.Tokens[genus].Dep != lang.DepNsubjPass {
		return false
	}
	verb := f.s.Head(genus)
	return genus < verb && verb <= end &&
		slices.ContainsFunc(f.s.Tokens[genus:verb], func(token lang.Token) bool { return token.Dep == lang.DepAclRelcl })
}

func (f *Finder) inRelativeClause(verb int) bool {
	if dep := f.s.Tokens[verb].Dep; dep == lang.DepAux || dep == lang.DepAuxPass || dep == lang.DepCop {
		verb = f.s.Head(verb)
	}
	return verb != lang.None && f.s.Tokens[verb].Dep == lang.DepAclRelcl
}
