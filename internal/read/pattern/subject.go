package pattern

import (
	lang "espalier/internal/language"
	"espalier/internal/read/phrase"
)

// subjectOf finds a verb's subject. The phrase that opens the sentence wins where only asides stand between them.
func (f *finder) subjectOf(verb, predicate int) (Member, bool) {
	if opening, found := f.subjectAt(0); found && f.reaches(opening.Phrase, verb) {
		return opening, true
	}
	if isRelative(f.Word(verb - 1)) {
		return f.antecedent(verb - 1)
	}
	for _, clause := range [...]int{f.Head(verb), verb, predicate} {
		if clause == lang.None || clause == f.Head(verb) && f.Tokens[verb].Dep != lang.DepCop && f.Tokens[verb].Dep != lang.DepAuxPass {
			continue
		}
		subject := f.Child(clause, lang.DepNsubj, lang.DepNsubjPass)
		if subject == lang.None && f.Tokens[clause].Dep == lang.DepConj && f.Tag(verb-1) == lang.CC {
			subject = f.Child(f.Head(clause), lang.DepNsubj, lang.DepNsubjPass)
		}
		if subject != lang.None && subject < verb && f.Child(clause, lang.DepExpl) == lang.None {
			if isRelative(f.Word(subject)) {
				return f.antecedent(subject)
			}
			if p, found := f.At(subject); found {
				return Member{Phrase: p}, true
			}
			return f.subjectAt(subject)
		}
	}
	return Member{}, false
}

// antecedent gives the phrase before ", which". After "that" a clause narrows its noun, and says nothing of the kind.
func (f *finder) antecedent(relative int) (Member, bool) {
	if f.Word(relative-1) != "," && f.Word(relative-1) != "(" {
		return Member{}, false
	}
	p, found := f.endingAt(relative - 2)
	return Member{Phrase: p, Detached: f.followsNoun(p)}, found
}

// subjectAt gives the phrase or pronoun at a token.
func (f *finder) subjectAt(i int) (Member, bool) {
	if p, found := f.startingAt(i); found {
		if name, introduced := f.nameAfter(p); introduced {
			p = name
		}
		return Member{Phrase: p}, true
	}
	if _, found := f.NameAt(i); found {
		return Member{Phrase: phrase.Phrase{First: i, Start: i, Head: i, Last: i}}, true
	}
	// A rare word that opens a sentence is often tagged as something else.
	if i == 0 && f.Word(1) == "is" && !f.Tag(0).IsNoun() && f.mayBeNominal(0) {
		return Member{}, true
	}
	return Member{}, false
}

// reaches reports whether only brackets, other names and asides between commas stand between a phrase and a verb.
func (f *finder) reaches(p phrase.Phrase, verb int) bool {
	i := f.after(p)
	for f.Word(i) == "or" || f.Word(i) == "and" && f.Word(verb) == "is" {
		other, found := f.startingAt(i + 1)
		if !found {
			return false
		}
		i = f.after(other)
	}
	if i == verb || f.Tag(i).IsAdverb() && i+1 == verb {
		return true
	}
	end := f.SkipBracketsBack(verb - 1)
	if f.Word(i) != "," || f.Word(end) != "," && !isAlsoKnown(f.Word(i+1)) && !isNaming(f.Word(i+1)) && f.Word(i+1) != "or" {
		return false
	}
	for ; i < end; i = f.SkipBrackets(i + 1) {
		if f.Tag(i).IsFinite() && f.Tag(i) != lang.VBD && !f.inRelativeClause(i) || f.Tag(i) == lang.VBD && f.Tokens[i].Dep == lang.DepRoot {
			return false
		}
	}
	return !isRelative(f.Word(verb - 1))
}

// subjectList reads the other subjects of a plural verb. With a singular verb, "X or Y" are two names of one thing.
func (f *finder) subjectList(subject Member, verb int) list {
	alone := list{members: []Member{subject}}
	if !f.inPhrase(subject.Head) {
		return alone
	}
	all := f.listFrom(subject.First)
	if len(all.members) < 2 || !all.closed || all.end > verb || all.members[0].Head != subject.Head {
		return alone
	}
	joint := f.Word(all.members[len(all.members)-1].First - 1)
	if joint == "or" && subject.First == 0 {
		for _, other := range all.members[1:] {
			f.addAlias(subject.Phrase, other)
		}
		return alone
	}
	if word := f.Word(verb); word == "is" || word == "was" {
		// "Saint Orlan and Brey is a country."
		if second := all.members[1]; len(all.members) == 2 && joint == "and" && second.First == subject.Last+2 {
			if alone.members[0].Last = second.Last; !f.Tag(second.Head).IsProper() {
				alone.members[0].Head = second.Head
			}
		}
		if joint != "nor" {
			return alone
		}
	}
	return all
}

// followsNoun is true of "Peru" in "a town in Peru", where what comes next may be about either.
func (f *finder) followsNoun(p phrase.Phrase) bool {
	_, found := f.endingAt(p.First - 2)
	return found && f.Tag(p.First-1) == lang.IN
}
