package lexicon

import (
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
)

// IsClass reports whether text can put things under a term. It cannot under an individual, under a thesaurus's
// concept for one thing ("The Moon"), under a namesake, or under an outside class for which the ontology has its own.
func (l *Lexicon) IsClass(id ontology.TermID) bool {
	return !isOneThing(&l.ontology.Terms[id]) && !l.namesakes[id] && l.ownTwin(id) == id
}

// ownTwin gives the ontology's own class for an outside one that it is declared equivalent to, and else the term itself.
func (l *Lexicon) ownTwin(id ontology.TermID) ontology.TermID {
	terms := l.ontology.Terms
	isOwn := func(id ontology.TermID) bool { return strings.HasPrefix(terms[id].IRI, l.ontology.Namespace) }
	if !isOwn(id) {
		for _, parent := range terms[id].Parents {
			if isOwn(parent) && slices.Contains(terms[parent].Parents, id) {
				return parent
			}
		}
	}
	return id
}

// IsExampleOf reports whether a proper name leads to a concept only as a thesaurus sends a member to its class:
// "Phobos" to "Martian satellites".
func (l *Lexicon) IsExampleOf(id ontology.TermID, name string) bool {
	term := &l.ontology.Terms[id]
	hasCapital := LastWord(name) != strings.ToLower(LastWord(name))
	return term.Concept && hasCapital && IsPlural(term.Label) && !IsAbbreviation(name) && !IsPlural(name)
}

// IsNamesake reports whether a term only borrows its word, as a pizza called Mushroom does. Text hardly ever means it.
func (l *Lexicon) IsNamesake(id ontology.TermID) bool { return l.namesakes[id] }

func isOneThing(term *ontology.Term) bool {
	if term.Individual || !term.Concept {
		return term.Individual
	}
	senses := WordNetSenses(term.Label)
	return strings.HasPrefix(term.Label, "The ") || len(senses) > 0 && senses[0].IsInstance() && !IsPlural(term.Label)
}

// IsPlural reports whether a label ends in a plural.
func IsPlural(label string) bool {
	bare, _ := splitQualifier(label)
	return SingularKey(bare) != Key(bare)
}

// Kind is Term for a common noun: of "The Moon" and "Moons", it gives the second.
func (l *Lexicon) Kind(key string) (ontology.TermID, bool) {
	id, found := l.Term(key)
	if kind, differs := l.kinds[key]; differs {
		id = kind
	}
	return id, found
}

// splitQualifier parts "date (fruit)".
func splitQualifier(name string) (bare, qualifier string) {
	if bare, rest, found := strings.Cut(name, " ("); found && strings.HasSuffix(rest, ")") {
		return bare, strings.TrimSuffix(rest, ")")
	}
	return name, ""
}

// IsShortened reports whether a key leaves out words that narrow a term: "debris" for "Space debris", or "herb" for
// "herb (ground)". A qualifier that only picks a sense, as in "date (fruit)", narrows nothing.
func (l *Lexicon) IsShortened(id ontology.TermID, key string) bool {
	return isShortened(l.ontology.Terms[id].Label, key)
}

func isShortened(label, key string) bool {
	whole := SingularKey(label)
	if _, qualifier := splitQualifier(label); qualifier != "" && whole == key {
		kinds := WordNetSenses(SingularKey(qualifier))
		return !slices.ContainsFunc(WordNetSenses(key), func(sense wordnet.Synset) bool { return slices.ContainsFunc(kinds, sense.IsA) })
	}
	return strings.HasSuffix(whole, " "+key)
}

// HeadSenses gives WordNet's senses of the noun that a label is built on: "disease" in "disease by infectious agent".
func HeadSenses(label string) []wordnet.Synset {
	for ending := range Endings(SingularKey(BeforeLink(label))) {
		if senses := WordNetSenses(ending); len(senses) > 0 {
			return senses
		}
	}
	return nil
}

// BeforeLink gives the words of a name up to its first preposition, which end in its head.
func BeforeLink(name string) string {
	if strings.Count(name, " ") > 1 {
		for _, link := range [...]string{" of ", " by ", " with ", " without ", " in ", " for ", " due "} {
			name, _, _ = strings.Cut(name, link)
		}
	}
	return name
}

// HeadEndings is Endings for a name whose head may not be last. "Rare disease of bone" ends in "disease of bone",
// then in "rare disease" and "disease", and never in "bone".
func HeadEndings(name string) func(func(string) bool) {
	return func(yield func(string) bool) {
		before := BeforeLink(name)
		// The Republic of Serbia need be no republic in WordNet's sense.
		if language.IsCapitalised(LastWord(before)) && language.IsCapitalised(LastWord(name)) {
			before = name
		}
		for ending := range Endings(before) {
			if !yield(name[len(before)-len(ending):]) {
				return
			}
		}
		if before != name {
			Endings(before)(yield)
		}
	}
}

// namesCause is true of the germ or the organ that an ontology lists among the synonyms of an illness.
// Text that has that name means the germ or the organ.
func namesCause(label, synonym string) bool {
	isState := func(sense wordnet.Synset) bool { return sense.Lexname() == "noun.state" }
	senses := WordNetSenses(synonym)
	if len(senses) == 0 && strings.HasSuffix(synonym, "s") {
		senses = WordNetSenses(SingularKey(synonym))
	}
	genus, epithet, _ := strings.Cut(strings.ToLower(synonym), " ")
	if len(senses) == 0 && epithet != "" && !strings.Contains(epithet, " ") && !IsEnglish(epithet) {
		senses = slices.Concat(wordnet.Senses("genus "+genus), wordnet.Senses(genus))
	}
	isOther := func(sense wordnet.Synset) bool { return !IsLiving(sense) && sense.Lexname() != "noun.body" }
	if len(senses) == 0 || slices.ContainsFunc(senses, isOther) {
		return false
	}
	heads := HeadSenses(label)
	return len(heads) > 0 && isState(heads[0])
}
