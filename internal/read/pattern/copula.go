package pattern

import (
	"slices"

	lang "espalier/internal/language"
	"espalier/internal/language/stance"
	"espalier/internal/language/wordnet"
	"espalier/internal/read/phrase"
	bg "espalier/internal/read/predicate"
)

// findCopula reads "X is a C", "X is classified as a C" and "the largest C is X".
func (f *finder) findCopula(be int) {
	if tag := f.Tag(be); tag == lang.VBG || f.Word(be-1) == "there" {
		return
	}
	next := f.skipAdverbs(be + 1)
	if f.Tag(next) == lang.VBN && isClassing(f.Tokens[next].Lemma) {
		start := f.skipAdverbs(next + 1)
		if f.Word(start) == "as" || f.Word(start) == "among" {
			start++
		} else if f.Tokens[next].Lemma != "consider" {
			return
		}
		f.statement(bg.ClassedAs, be, start)
		return
	}
	if f.Word(next) == ":" {
		next++
	}
	f.statement(bg.IsA, be, next)
}

func (f *finder) skipAdverbs(i int) int {
	for f.Tag(i).IsAdverb() && !f.inPhrase(i) || f.Word(i) == "both" || f.Word(i) == "neither" {
		i++
	}
	return i
}

func (f *finder) inPhrase(i int) bool {
	_, found := f.At(i)
	return found
}

// statement reads a clause whose verb ties its subject to the nouns from start on.
func (f *finder) statement(pattern string, verb, start int) {
	predicate, carrier, found := f.predicateAt(start)
	if !found {
		return
	}
	subject, found := f.subjectOf(verb, predicate.Head)
	if !found {
		return
	}
	clause := verb
	if dep := f.Tokens[verb].Dep; dep == lang.DepCop || dep == lang.DepAuxPass || dep == lang.DepAux {
		clause = f.Head(verb)
	}
	match := Match{Pattern: pattern, Marks: stance.Of(&f.Tree, clause) | f.marksBetween(verb, predicate), Verb: verb}
	if pattern == bg.IsA && carrier == "" && f.singlesOut(subject.Phrase, predicate) {
		members := f.listFrom(start)
		// "Another name for shingles is herpes zoster."
		if class := f.classOf(subject.Phrase); isNamingNoun(class.Carrier) {
			for _, member := range members.members {
				f.aliases = append(f.aliases, Alias{class.Phrase, member.Phrase})
			}
			return
		}
		match.Cue = verb
		match.Pattern, match.Classes = bg.Reversed, []Class{f.classOf(subject.Phrase)}
		match.Members, match.Closed = members.members, members.closed
		f.add(match)
		return
	}
	subjects := f.subjectList(subject, verb)
	match.Closed = subjects.closed
	if stance.Denies(&f.Tree, subject.Head) || f.Word(subjects.members[0].First-1) == "neither" {
		match.Marks |= stance.Negated
	}
	predicates, marks := f.predicateList(predicate, match.Marks)
	paired := len(predicates) == len(subjects.members) && slices.Contains(f.Words[predicate.Last:], "respectively")
	for i, p := range predicates {
		class := f.classOf(p)
		if class.Carrier == "" && i == 0 {
			class.Carrier = carrier
		}
		match.Members, match.Classes, match.Marks = subjects.members, []Class{class}, marks[i]
		if f.Has(class.Outer, isNotGenuine) || f.Has(class.Phrase, isNotGenuine) {
			match.Marks |= stance.Attributed
		}
		if paired {
			match.Members = subjects.members[i : i+1]
		}
		f.add(match)
	}
}

// marksBetween reads "not" and "may be" from the words, in case the tree has them elsewhere.
func (f *finder) marksBetween(verb int, predicate phrase.Phrase) stance.Marks {
	var marks stance.Marks
	if f.Tag(verb) == lang.VB && f.Word(verb-1) != "to" {
		marks |= stance.Modal
	}
	for i := verb + 1; i < predicate.Start; i++ {
		if stance.Negates(&f.Tree, i) {
			marks |= stance.Negated
		}
	}
	return marks
}

// predicateAt reads the noun after a copula, through "one of" and "among".
func (f *finder) predicateAt(i int) (p phrase.Phrase, carrier string, found bool) {
	switch {
	case isManyOf(f.Word(i)) && f.Word(i+1) == "of":
		i, carrier = i+2, "one_of"
	case f.Word(i) == "among":
		i, carrier = i+1, "one_of"
	}
	p, found = f.nounFrom(i)
	if found && carrier == "" && f.isMeasure(p) {
		return p, "", false
	}
	if found && (f.Tag(i) == lang.VBG && f.Tokens[i].Dep != lang.DepAmod || f.Tag(i) == lang.VBN && f.Head(i) != p.Head) {
		return p, "", false
	}
	return p, carrier, found
}

// predicateList reads "a drug and a toxin" and "not a fish but a mammal", with the stance of each.
func (f *finder) predicateList(first phrase.Phrase, marks stance.Marks) ([]phrase.Phrase, []stance.Marks) {
	predicates, stances := []phrase.Phrase{first}, []stance.Marks{marks}
	for p := first; ; {
		i := f.after(p)
		if f.Word(i) == "," {
			i++
		}
		word := f.Word(i)
		if word != "and" && word != "but" && word != "nor" {
			return predicates, stances
		}
		if word == "but" {
			marks &^= stance.Negated
		}
		for i++; f.Tag(i).IsAdverb() && !f.inPhrase(i); i++ {
			if stance.Negates(&f.Tree, i) {
				marks |= stance.Negated
			}
		}
		next, found := f.startingAt(i)
		if !found || f.Tag(f.skipAdverbs(f.after(next))).IsFinite() || f.Tokens[next.Head].Dep == lang.DepNsubj ||
			f.Tokens[next.Head].Dep == lang.DepNsubjPass {
			return predicates, stances
		}
		predicates, stances, p = append(predicates, next), append(stances, marks), next
	}
}

// singlesOut reports whether a subject describes and its predicate names: "the largest bird is the ostrich".
func (f *finder) singlesOut(subject, predicate phrase.Phrase) bool {
	if !f.inPhrase(subject.Head) || f.Tag(subject.Head).IsProper() || f.isSuperlative(predicate) {
		return false
	}
	if f.says(subject.First-2, "one", "such") || f.says(subject.First, "one", "such") {
		return true
	}
	if f.lemma(subject) == "example" || f.Has(subject, isOther) || f.Has(subject, func(word string) bool { return word == "another" }) {
		return !f.isIndefinite(predicate) || f.lemma(subject) == "example"
	}
	if f.isIndefinite(predicate) {
		return false
	}
	described := f.isSuperlative(subject) || (f.Has(subject, isSingling) || f.isCounted(subject)) && f.Name(subject).Trimmed
	// In "the fruits that we grow are quince and medlar" the numbers would not agree the other way round.
	isThePlural := f.Determiner(subject) == "the" && f.Tag(subject.Head) == lang.NNS
	disagree := isThePlural && f.Tag(predicate.Head) == lang.NN && f.Determiner(predicate) == "" && !isUncounted(f.lemma(predicate))
	return described || f.Tag(predicate.Head).IsProper() ||
		(f.classOf(subject).Carrier != "" || disagree) && len(f.listFrom(predicate.First).members) > 1
}

func (f *finder) isSuperlative(p phrase.Phrase) bool {
	return slices.ContainsFunc(f.Tokens[p.First:p.Head], func(token lang.Token) bool { return token.Tag == lang.JJS || token.Tag == lang.RBS })
}

// isMeasure is true of "about 1 mm" in "it is about 1 mm long", and of "12 million light years".
func (f *finder) isMeasure(p phrase.Phrase) bool {
	isFew := f.Word(p.First-1) == "are" && isManyOf(f.Word(p.First))
	if f.Tag(p.Head-1) == lang.CD && !isFew {
		return !f.isIndefinite(p) && f.Determiner(p) != "the" || f.Tag(p.Last+1).IsAdjective()
	}
	return f.isCounted(p) && f.Name(p).Sense.IsA(wordnet.ByName("measure.n.02"))
}

func (f *finder) isCounted(p phrase.Phrase) bool {
	return slices.ContainsFunc(f.Tokens[p.First:p.Head], func(token lang.Token) bool { return token.Tag == lang.CD })
}
